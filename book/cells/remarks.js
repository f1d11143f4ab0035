// Hints under an exercise's output, about mistakes that its checker cannot see.

import { make } from "./dom.js";

/** @import { Cell } from "./cell.js" */

/** @type {typeof doubtfulCalls} All that apply, as HTML. */
export const remarks = (cell, cells, html) => missingChecker(cell) + doubtfulCalls(cell, cells, html);

/**
 * A hint, as HTML, for an exercise that has lost the line that checks it.
 * @param {Cell} cell
 */
function missingChecker({ source, text }) {
  const line = source.exercise && !/\bcheck(::|_\w+\()/.test(text) && source.code.match(/^check[:_].*/m)?.[0];
  return line ? make("p", { className: "hint" }, `For a verdict, put back the last line: ${line}`).outerHTML : "";
}

/**
 * A hint, as HTML, for a wrong answer that may be the fault of a function above.
 * @param {Cell} cell
 * @param {Cell[]} cells
 * @param {string} html The cell's output.
 */
function doubtfulCalls(cell, cells, html) {
  if (!cell.source.exercise || !html.includes("Not yet. ")) return "";
  const defined = (/** @type {Cell} */ { text }) => [...text.matchAll(/\bfn\s+(\w+)/g)].map(([, name]) => name);
  const isCalled = (/** @type {string} */ name) => !defined(cell).includes(name) && new RegExp(`\\b${name}\\(`).test(cell.text);
  const above = cells.slice(0, cells.indexOf(cell));
  const doubtful = above.filter((it) => (it.source.exercise ? !it.outlet.verdict?.isRight : it.isEdited));
  const hint = (/** @type {Cell} */ it) => {
    const why = it.source.exercise ? "from an exercise that is not correct yet" : "from a cell that you have changed. The checker expects the book's";
    return defined(it).filter(isCalled).map((name) => make("p", { className: "hint" }, `This calls ${name}, ${why}.`).outerHTML);
  };
  return doubtful.flatMap(hint).join("");
}
