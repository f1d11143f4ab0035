// Turns a control's action, value and form fields into input for the library.

import { isSecondTap } from "../cells/dom.js";

/** @typedef {Record<string, string>} Input */

/** A text field is submitted once typing pauses for this many milliseconds. */
const PAUSE = 800;

/**
 * @param {HTMLElement} root
 * @param {(input: Promise<Input>, isAfresh: boolean) => void} send
 */
export function listen(root, send) {
  let timer = 0;
  /** @param {HTMLButtonElement | HTMLInputElement | HTMLSelectElement} control */
  const use = (control) => {
    clearTimeout(timer);
    const input = readInput(control);
    // Avoid an unhandled rejection: it may fail before the queue awaits it.
    input.catch(() => {});
    send(input, control.closest(".settings, .question") !== null);
  };
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !button.dataset.do) return;
    // Ignore a double tap, which would make a second move or undo the first.
    const mayRepeat = button.closest("[data-repeats]") && button.ariaPressed !== "true";
    const isSlip = isSecondTap(event) && !mayRepeat;
    if (!isSlip && button.ariaDisabled !== "true") use(button);
  });
  root.addEventListener("change", ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && (target.dataset.do || target.form?.dataset.do)) use(target);
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form?.dataset.do) {
      clearTimeout(timer);
      // Do not submit an empty field: the reader is about to type a new value.
      if (target.value.trim()) timer = setTimeout(() => use(target), PAUSE);
    }
  });
}

/**
 * Reads all fields immediately, so later typing cannot change the input. A
 * field without its own action uses its form's.
 * @param {HTMLButtonElement | HTMLInputElement | HTMLSelectElement} control
 * @returns {Promise<Input>}
 */
async function readInput(control) {
  const seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  const form = control.form?.dataset;
  /** @type {Input} */
  const input = { do: control.dataset.do ?? form?.do ?? "", value: form?.value ?? control.value, seed };
  for (const [name, value] of new FormData(control.form ?? undefined)) {
    if (typeof value === "string") input[name] = value;
  }
  if ("clears" in control.dataset) control.form?.reset();
  const file = control instanceof HTMLInputElement && control.files?.[0];
  if (file) {
    control.value = ""; // So that the same file can be opened again.
    // One byte past the limit is enough for the library to refuse it.
    const most = Number(control.dataset.mostBytes) + 1;
    input.title = file.name;
    input.file = await base64(file.slice(0, most));
  }
  return input;
}

/**
 * Encodes the raw bytes, since the library detects the text encoding.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(blob);
  });
}
