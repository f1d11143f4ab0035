// Draws code as the editor will, for a cell that the reader has not touched.

import { make } from "./dom.js";

/** @import { Fault } from "./editor.js" */
/** @import { Value } from "./values.js" */

/** @type {{highlight(language: string, code: string, lenient: boolean): {value: string}}} mdBook's. */
const highlighter = Reflect.get(window, "hljs");

/**
 * The attributes of a value's element, by which handles.js finds it.
 * @param {Value} value
 * @param {number} index
 */
export const valueAttributes = ({ kind }, index) => ({ class: kind === "s" ? "string" : "number", "data-value": String(index) });

/** @param {string} line A style that makes its wrapped part hang under its start. */
export const hanging = (line) => `--indent: ${Math.min(line.search(/\S|$/), 16) + 2}ch`;

/** @param {string} text Finds each sign of two letters that a browser might split at a line's end. */
export const unbreakable = (text) => [...text.matchAll(/-[>=]|\|\|/g)].map(({ index }) => index);

/**
 * The highlighter's class for each UTF-16 unit of the text.
 * @param {string} text
 */
function colours(text) {
  // The highlighter escapes the text.
  const root = make("div", { innerHTML: highlighter.highlight("rust", text, true).value });
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const classes = [];
  for (let node; (node = walker.nextNode()); ) classes.push(Array(node.textContent?.length).fill(node.parentElement?.className));
  return classes.flat();
}

/**
 * One element for each line. Together, their text is exactly `text`.
 * @param {string} text
 * @param {Value[]} values
 * @param {Fault[]} faults
 */
export function listing(text, values, faults) {
  const [classes, owners] = [colours(text), Array(text.length).fill(-1)];
  values.forEach(({ start, end }, index) => owners.fill(index, start, end));
  for (const at of unbreakable(text)) classes.fill(`${classes[at]} unbroken`, at, at + 2);
  for (const { from, to } of faults) for (let at = from; at < to; at++) classes[at] += " fault";
  let at = 0;
  return text.split("\n").map((row) => {
    const line = make("div", { className: "line", style: hanging(row) });
    const end = at + row.length;
    while (at < end) {
      const start = at;
      while (at < end && owners[at] === owners[start] && (owners[at] >= 0 || classes[at] === classes[start])) at++;
      const run = make("span", { className: classes[at - 1] }, text.slice(start, at));
      const value = values[owners[start]];
      const handle = value && make("span", {}, run);
      Object.entries(value ? valueAttributes(value, owners[start]) : {}).forEach(([name, it]) => handle.setAttribute(name, it));
      line.append(handle ?? run);
    }
    if (at++ < text.length) line.append("\n");
    return line;
  });
}
