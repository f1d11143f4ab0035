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
  const above = cells.slice(0, cells.indexOf(cell)).filter((c) => !c.source.aside);
  const isKnown =
    cell.values && !cell.source.aside && above.every((c) => c.values || c.source.exercise);
  // An exercise matters if this cell names something that it defines, or if
  // another exercise that matters does.
  const named = new Set(cell.text.match(/\w+/g));
  const matters = (/** @type {Cell} */ other) => {
    const isNeeded = cell.source.live?.needs.includes(other.source.index);
    if (!other.source.exercise) return isNeeded || !isKnown;
    const items = [...other.text.matchAll(/\b(?:fn|const|static|struct|enum|type)\s+(\w+)/g)];
    if (!isNeeded && !items.some(([, name]) => named.has(name))) return false;
    other.text.match(/\w+/g)?.forEach((word) => named.add(word));
    return true;
  };
  return above.reverse().filter(matters).reverse().filter((c) => c.isEdited);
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
