// What a control says to the library: its action and value, and its form.

import { isSecondTap } from "../cells/dom.js";

/** @typedef {Record<string, string>} Input */

/** A box takes effect once the typing has paused for this many milliseconds. */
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
    // It is awaited in its turn, which may come after it has failed.
    input.catch(() => {});
    send(input, control.closest(".settings, .question") !== null);
  };
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !button.dataset.do) return;
    // It would be a second move, or would undo the first.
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
      // An empty box is on its way to something else.
      if (target.value.trim()) timer = setTimeout(() => use(target), PAUSE);
    }
  });
}

/**
 * Everything is read at once, so later typing cannot change it. A field with
 * no action of its own has its form's.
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
 * The bytes as they are, since it is the library that knows the encodings.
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
