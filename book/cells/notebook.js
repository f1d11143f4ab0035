// Exports the reader's edits as a Jupyter notebook, and imports them from one.

import { basisOf } from "./basis.js";
import { saveFile } from "./dom.js";
import { likeliest, readEdit } from "./edits.js";

/** @import { Cell } from "./cell.js" */
/** @import { Incoming } from "./visit.js" */

/**
 * @typedef {{cell_type: string, id?: string, source: string | string[], metadata: object,
 *   outputs?: object[], execution_count?: number | null}} NotebookCell
 * @typedef {{cells: NotebookCell[]}} Notebook
 */

const MAX_BYTES = 20_000_000;

/** @param {NotebookCell} cell */
const textOf = ({ source }) => [source].flat().join("").replace(/\r\n?/g, "\n");

/** @param {Notebook} notebook */
const codeCells = ({ cells }) => cells.filter((cell) => cell.cell_type === "code");

/** @param {Notebook} notebook */
const title = ({ cells }) =>
  cells.filter((c) => c.cell_type === "markdown").map(textOf).join("\n").match(/^# (.*)/m)?.[1];

/** @type {Map<string, string>} */
const fetched = new Map();

/**
 * Fetches a notebook and caches it, in case the server goes down later.
 * @param {string} address
 * @returns {Promise<Notebook>}
 */
export async function fetchNotebook(address) {
  try {
    const text = fetched.get(address) ?? (await (await fetch(address)).text());
    const notebook = JSON.parse(text);
    fetched.set(address, text);
    return notebook;
  } catch {
    throw new Error("The notebook could not be fetched. Check your connection.");
  }
}

/**
 * Downloads the notebook with the reader's edits. Stale outputs are left out,
 * and a checker's verdict is included as text.
 * @param {HTMLAnchorElement} link To the book's own notebook or handout.
 * @param {Cell[]} cells
 * @param {string} [name] The file name. It defaults to the link's.
 */
export async function download(link, cells, name = link.download || link.pathname.split("/").pop()) {
  const notebook = await fetchNotebook(link.href);
  const targets = codeCells(notebook);
  for (const [index, cell] of cells.entries()) {
    if (cell.isOwn) {
      targets[index] = { cell_type: "code", id: `own-${index}`, metadata: {}, source: "" };
      notebook.cells.push(targets[index]);
    }
    if (!cell.isOwn && basisOf(cells, cell) === null) continue;
    const isFresh = cell.basis === basisOf(cells, cell);
    const verdict = isFresh ? cell.outlet.verdict : readEdit(cell.key).verdict;
    const caveat = isFresh ? "" : "\nA cell above has been changed since this was checked.";
    const outputs = verdict ? [{ output_type: "stream", name: "stdout", text: verdict.words + caveat }] : [];
    Object.assign(targets[index], { outputs, execution_count: null });
    if (!cell.isEdited) continue;
    Object.assign(targets[index], { source: cell.text, metadata: { ...targets[index].metadata, jupyter: {} } });
  }
  saveFile(decodeURIComponent(name ?? ""), JSON.stringify(notebook, null, 1));
}

/**
 * The cells of a notebook that differ from the book's.
 * @param {File} file
 * @param {HTMLAnchorElement[]} links To the book's own notebook and handout.
 * @param {Cell[]} cells
 * @returns {Promise<Incoming[]>}
 */
export async function readNotebook(file, links, cells) {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is larger than 20 MB.`);
  let theirs, name;
  try {
    const notebook = JSON.parse(await file.text());
    [theirs, name] = [codeCells(notebook), title(notebook)];
  } catch {
    throw new Error(`${file.name} is not a Jupyter notebook, or it is damaged.`);
  }
  const editions = await Promise.all(links.map(({ href }) => fetchNotebook(href)));
  const codes = codeCells(editions[0]).map(textOf);
  const kept = theirs.filter((cell) => codes.includes(textOf(cell))).length;
  if (name !== title(editions[0]) && kept < codes.length / 2) {
    throw new Error(`${file.name} is not this chapter's notebook${name ? `. It is called “${name}”` : ""}.`);
  }
  // A handout numbers its cells differently, and so may an earlier edition.
  const fits = (/** @type {NotebookCell[]} */ ours) =>
    theirs.every((c) => !c.id?.startsWith("cell-") || ours.some(({ id }) => id === c.id)) &&
    ours.every((c) => theirs.every((t) => t.id !== c.id || textOf(t) === textOf(c) || !codes.includes(textOf(t))));
  const ours = editions.map(codeCells).find(fits);
  const taken = new Set(theirs.map((cell) => codes.indexOf(textOf(cell))));
  const edits = theirs.flatMap((cell, place) => {
    const text = textOf(cell);
    // In a notebook, a deliberately wrong cell may be commented out or not.
    const isTheBooks = codes.includes(text) || cells.some(({ isOwn, source }) => !isOwn && source.code === text);
    let index = ours?.findIndex(({ id }) => id === cell.id) ?? -1;
    // An emptied book cell counts as an edit, but a new blank cell does not.
    if (isTheBooks || (index < 0 && text.trim() === "")) return [];
    // Some editors give every cell a new id.
    if (index < 0 && !(ours && theirs.some((c) => c.id?.startsWith("cell-")))) index = likeliest(codes, text, place);
    const isFree = index >= 0 && !taken.has(index);
    taken.add(index);
    return [{ cell: isFree ? cells[index] : undefined, text }];
  });
  return withHelpers(edits);
}

/**
 * Merges each new cell that defines something for a later book cell into the
 * top of that cell, since the page can add cells only at its end.
 * @param {Incoming[]} edits In the notebook's order.
 */
function withHelpers(edits) {
  /** @type {Incoming[]} */
  const later = [];
  for (const edit of [...edits].reverse()) {
    const defined = edit.text.matchAll(/^(?:fn|struct|enum|const|static|type|let(?: mut)?) +(\w+)|^use ([^;]+)/gm);
    const names = [...defined].flatMap(([, name, path]) => name ?? path.match(/\w+\b(?!::)/g) ?? []);
    const user = later.find(({ cell, text }) => cell && text.match(/\w+/g)?.some((word) => names.includes(word)));
    const end = /[;}]\s*$/.test(edit.text) ? "" : "\n;";
    if (user && !edit.cell) user.text = `${edit.text.trimEnd()}${end}\n\n${user.text}`;
    else later.unshift({ ...edit });
  }
  return later;
}
