// The reader's edits, in the browser's storage. docs/running.md has the format.
//
// Each edit has its own key, so two tabs never overwrite each other's cells,
// and a corrupt record does not affect the others.

import * as storage from "./storage.js";

/** @typedef {{isRight: boolean, words: string}} Verdict */

/**
 * @typedef {object} Edit
 * @property {string} key
 * @property {number} index The cell's place in its chapter, when it was saved.
 * @property {string | null} original The author's text, if we can tell.
 * @property {string} text
 * @property {number} saved
 * @property {boolean} [isUnsaved] Storing it failed, so it is only in memory.
 * @property {boolean} [own] The reader added the cell.
 * @property {boolean} [earlier] It was reset, replaced or removed.
 * @property {string} [from] The file or link that was open when the reader wrote it.
 * @property {Verdict} [verdict] The checker's result for this exact text.
 */
/** @typedef {{current: Edit | null, offers: Edit[]}} CellEdits */

const VERSION = 1;

/**
 * The key prefix of the reader's own edits to a chapter.
 * @param {string} chapter
 */
export const ownFolder = (chapter) => `perfect-play/edit/${chapter}/`;

/** Avoids `randomUUID`, which is unavailable over plain HTTP. */
export const randomName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {string} folder */
export const newKey = (folder) => folder + randomName();

/** @param {Omit<Edit, "saved">} edit */
export function saveEdit({ key, index, original, text, own, earlier, from, verdict }) {
  const record = { version: VERSION, index, original, text, own, earlier, from, verdict, saved: Date.now() };
  storage.write(key, JSON.stringify(record));
}

/**
 * Reads an edit. A damaged or newer-format record still yields its text.
 * @param {string} key
 * @returns {Edit}
 */
export function readEdit(key) {
  const raw = storage.read(key) ?? "";
  let record;
  try {
    record = Object(JSON.parse(raw));
  } catch {
    record = {};
  }
  const hasText = typeof record.text === "string";
  const isOurs =
    record.version === VERSION && hasText && typeof record.original === "string";
  const { own, earlier, from, verdict } = isOurs ? record : /** @type {Partial<Edit>} */ ({});
  return {
    key,
    index: Number(record.index) || 0,
    original: isOurs ? record.original : null,
    text: hasText ? record.text : raw,
    saved: Number(record.saved) || 0,
    isUnsaved: storage.isUnsaved(key),
    own,
    earlier,
    from,
    verdict,
  };
}

/**
 * The edits whose keys start with `folder`, newest first.
 * @param {string} folder
 */
export function editsIn(folder) {
  const keys = storage.keys().filter((key) => key.startsWith(folder));
  return keys.map(readEdit).sort((a, b) => b.saved - a.saved);
}

/**
 * Assigns edits to cells. A cell's `current` is the newest edit of its exact
 * code. Any other edit is offered at the cell most like the edit's original.
 * @param {Edit[]} edits
 * @param {string[]} codes
 */
export function sortByCell(edits, codes) {
  /** @type {CellEdits[]} */
  const cells = codes.map(() => ({ current: null, offers: [] }));
  for (const edit of edits) {
    const home = likeliest(codes, edit.original ?? edit.text, edit.index);
    if (codes[home] === edit.original && !edit.earlier && !edit.from && !cells[home].current) {
      cells[home].current = edit;
    } else {
      cells[home].offers.push(edit);
    }
  }
  return cells;
}

/**
 * The index of the code most like `text`, preferring indices close to `near`.
 * @param {string[]} codes
 * @param {string} text
 * @param {number} near
 */
export function likeliest(codes, text, near) {
  const scores = codes.map(
    (code, index) => likeness(code, text) - Math.min(Math.abs(index - near), 50) / 100,
  );
  return scores.indexOf(Math.max(...scores));
}

/**
 * The share of their words that two texts have in common, or 2 if they are equal.
 * @param {string} a
 * @param {string} b
 */
function likeness(a, b) {
  if (a === b) return 2;
  const [ours, theirs] = [a, b].map((text) => new Set(text.match(/\w+/g)));
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared / (ours.size + theirs.size - shared || 1);
}
