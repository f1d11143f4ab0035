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

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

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
  const lines = text.split(/(?<=\n)/).map(line);
  return make("pre", { className: "printed refusal", tabIndex: 0 }, ...lines);
}
