// Lets the reader drag a number sideways to step it, or tap it to type over it.

import { step } from "./values.js";

/** @import { Value } from "./values.js" */

/**
 * @typedef {object} Target
 * @property {(index: number) => Value | undefined} value
 * @property {() => string} text
 * @property {(from: number, to: number, insert: string, drag: number) => void} replace
 *   `drag` is the time at which the drag began.
 * @property {(from: number, to: number) => void} select
 */

/** A press that moves no more than this many pixels counts as a tap. */
const SLACK = 5;

/**
 * Converts a drag distance to steps: single steps at first, rising to a
 * thousand within the width of a phone.
 * @param {number} pixels
 */
function stepsFor(pixels) {
  const far = Math.abs(pixels);
  return Math.sign(pixels) * Math.round(far / 9 + (far / 19) ** 3);
}

/**
 * @param {HTMLElement} editor It holds the pointer, since each step redraws the number.
 * @param {Target} target
 */
export function addHandles(editor, target) {
  const valueAt = (/** @type {Event} */ event) => {
    const handle = event.target instanceof Element && event.target.closest(".number[data-value]");
    return handle ? target.value(Number(handle.getAttribute("data-value"))) : undefined;
  };
  // Otherwise mdBook would treat a drag as a swipe that opens its sidebar.
  editor.addEventListener("touchstart", (event) => valueAt(event) && event.stopPropagation(), { passive: true });
  editor.onpointerdown = (down) => {
    const value = down.button === 0 && valueAt(down);
    if (!value) return;
    // Otherwise the press would also place the cursor, or select text.
    down.preventDefault();
    const [{ start }, first, began] = [value, target.text().slice(value.start, value.end), Date.now()];
    let [now, hasMoved] = [first, false];
    editor.classList.add("held");
    editor.setPointerCapture(down.pointerId);
    editor.onpointermove = ({ clientX }) => {
      hasMoved ||= Math.abs(clientX - down.clientX) > SLACK;
      const [last, next] = [now, hasMoved ? step(first, stepsFor(clientX - down.clientX), true) : now];
      if (next !== last) target.replace(start, start + last.length, (now = next), began);
    };
    editor.onpointerup = editor.onpointercancel = ({ type, pointerType }) => {
      editor.onpointermove = editor.onpointerup = editor.onpointercancel = null;
      editor.classList.remove("held");
      // After a drag with a finger, focus would bring up the keyboard.
      if (type === "pointerup" && (!hasMoved || pointerType === "mouse")) target.select(start, start + now.length);
    };
  };
}
