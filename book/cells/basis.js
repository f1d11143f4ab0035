// An output's *basis* is the set of edits that produced it. The output is stale
// exactly when its cell's current basis differs from that.

/** @import { Cell } from "./cell.js" */

/**
 * The edited cells above `cell` that may affect its output. The build records
 * each cell's dependencies, which still hold if only values have changed.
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
 * `changesAbove` as a string, for comparison.
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export const editsAbove = (cells, cell) =>
  JSON.stringify(changesAbove(cells, cell).map((c) => [c.source.index, c.text]));

/**
 * The cell's current basis, or null if no edit affects the cell.
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function basisOf(cells, cell) {
  const above = editsAbove(cells, cell);
  return cell.isEdited || above !== "[]" ? above + cell.text : null;
}
