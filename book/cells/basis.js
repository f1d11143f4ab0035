// An output remembers its *basis*: the edits that it was made from. It is out of
// date exactly when its cell's basis is different now.

/** @import { Cell } from "./cell.js" */

/**
 * The edited cells above a cell that may make a difference to it. The build knows what
 * each cell needs, and changing values does not alter that.
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function changesAbove(cells, cell) {
  const above = cells.slice(0, cells.indexOf(cell)).filter((c) => c.isEdited && !c.source.aside);
  const isKnown =
    cell.values && !cell.source.aside && above.every((c) => c.values || c.source.exercise);
  const matters = (/** @type {Cell} */ other) => {
    if (cell.source.live?.needs.includes(other.source.index)) return true;
    if (!other.source.exercise) return !isKnown;
    const functions = [...other.text.matchAll(/\bfn\s+(\w+)/g)];
    return functions.some(([, name]) => new RegExp(`\\b${name}\\b`).test(cell.text));
  };
  return above.filter(matters);
}

/**
 * The same, as text.
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export const editsAbove = (cells, cell) =>
  JSON.stringify(changesAbove(cells, cell).map((c) => [c.source.index, c.text]));

/**
 * It is null while all that matters is the book's own.
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function basisOf(cells, cell) {
  const above = editsAbove(cells, cell);
  return cell.isEdited || above !== "[]" ? above + cell.text : null;
}
