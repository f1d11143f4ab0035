// Elements, made with text that stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(name, properties, ...children) {
  const element = document.createElement(name);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/**
 * Whether a click is the second half of a double tap. Ask once for each.
 * @param {MouseEvent} event
 */
export function isSecondTap(event) {
  const { timeStamp, clientX, clientY } = event;
  const isNear = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < 20;
  const isRepeat = event.detail > 1 || (isNear && timeStamp - lastTap.timeStamp < 500);
  if ("pointerType" in event && event.pointerType === "touch") lastTap = { timeStamp, clientX, clientY };
  return isRepeat;
}

/**
 * A click handler that ignores a second tap. That would undo a Reset, or land
 * on whatever has slid under the finger.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
export const once = (act) => (event) => {
  if (!isSecondTap(event)) act();
};

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick) => make("button", { type: "button", onclick: once(onclick) }, label);

/** @param {(Node | string)[]} children */
export const tools = (...children) => make("div", { className: "tools" }, ...children);

/** @param {string} text */
export const listing = (text) => make("pre", { className: "printed", tabIndex: 0 }, text);

/**
 * A message whose sentences wrap, while quoted code and its carets scroll.
 * @param {string} text
 */
export function report(text) {
  const line = (/** @type {string} */ words) =>
    make("span", { className: /^ *(\d*|↑) \|/.test(words) ? "quoted" : "said" }, words);
  const lines = (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map(line);
  return make("pre", { className: "printed refusal", tabIndex: 0 }, ...lines);
}

/**
 * Hands the reader a file. With no type, the browser neither opens nor renames it.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Changes the page, but keeps the editor that is in use where it is on the screen.
 * @param {() => void} change
 */
export function holdingStill(change) {
  const editor = document.querySelector(".editor:has(.held)") ?? document.querySelector(".editor:focus-within");
  const before = editor?.getBoundingClientRect().top;
  change();
  if (editor && before !== undefined) {
    scrollBy({ top: editor.getBoundingClientRect().top - before, behavior: "instant" });
  }
}
