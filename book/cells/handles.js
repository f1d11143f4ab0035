// A layer over an editor that marks its values. Tap one to type over it, or
// step it by dragging sideways, or with the arrow keys once it is selected.

import { make } from "./dom.js";
import { step } from "./values.js";

/** @import { Value } from "./values.js" */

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

export class Handles {
  element = make("div", { className: "values", ariaHidden: "true" });
  #box;
  #onStep;
  /** @type {Value[]} */
  #values = [];

  /**
   * @param {HTMLTextAreaElement} box
   * @param {() => void} onStep
   */
  constructor(box, onStep) {
    this.#box = box;
    this.#onStep = onStep;
    box.addEventListener("keydown", (event) => this.#press(event));
    // Otherwise the text box would lose the focus that a tap gives it.
    this.element.onmousedown = (event) => event.preventDefault();
    // Otherwise mdBook would treat a drag as a swipe that opens its sidebar.
    this.element.addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
  }

  /** @param {Value[]} values */
  show(values) {
    this.#values = values;
    // Do not replace the handle that is being dragged.
    if (this.element.querySelector(".held")) return;
    const [text, parts] = [this.#box.value, document.createDocumentFragment()];
    let done = 0;
    for (const value of values) {
      const className = value.kind === "s" ? "string" : "number";
      const handle = make("span", { className }, text.slice(value.start, value.end));
      handle.onpointerdown = (event) => event.button === 0 && this.#hold(handle, value, event);
      parts.append(text.slice(done, value.start), handle);
      done = value.end;
    }
    this.element.replaceChildren(parts);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { selectionStart: from, selectionEnd: to, value: text } = this.#box;
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const value = this.#values.find(({ start, end }) =>
      event.altKey ? start <= from && to <= end : start === from && end === to,
    );
    if (!sign || !value || value.kind === "s") return;
    event.preventDefault();
    const next = step(text.slice(value.start, value.end), sign * (event.shiftKey ? 10 : 1), false);
    this.#box.setRangeText(next, value.start, value.end, "select");
    this.#onStep();
  }

  /**
   * @param {HTMLElement} handle
   * @param {Value} value
   * @param {PointerEvent} down
   */
  #hold(handle, { start, end }, down) {
    const first = this.#box.value.slice(start, end);
    let [now, hasMoved] = [first, false];
    handle.classList.add("held");
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX }) => {
      hasMoved ||= Math.abs(clientX - down.clientX) > SLACK;
      const next = hasMoved ? step(first, stepsFor(clientX - down.clientX), true) : now;
      if (next === now) return;
      this.#box.setRangeText(next, start, start + now.length);
      handle.textContent = now = next;
      this.#onStep();
    };
    handle.onpointerup = handle.onpointercancel = ({ type }) => {
      handle.onpointermove = null;
      handle.classList.remove("held");
      if (hasMoved) this.show(this.#values);
      else if (type === "pointerup") {
        this.#box.focus({ preventScroll: true });
        this.#box.setSelectionRange(start, end);
      }
    };
  }
}
