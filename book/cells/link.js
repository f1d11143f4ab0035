// Encodes a reader's edits as a URL fragment. docs/running.md has the format.
// Links that people have shared must keep opening.

import { likeliest } from "./edits.js";

/** @import { Incoming } from "./visit.js" */
/** @import { Cell } from "./cell.js" */

const VERSION = 1;
/** Browsers accept longer links, but mail and chat programs do not. */
const MAX_LENGTH = 30_000;

/** @param {Cell[]} cells */
export function writeLink(cells) {
  const edits = cells
    .filter((cell) => cell.isEdited)
    .map(({ isOwn, source, text }) => (isOwn ? { text } : { index: source.index, start: opening(source.code), text }));
  if (edits.length === 0) throw new Error("You have not changed any cell here yet.");
  const bytes = new TextEncoder().encode(JSON.stringify(edits));
  if ((bytes.length * 4) / 3 > MAX_LENGTH) {
    throw new Error("This is too long for a link. Download the notebook instead.");
  }
  const data = btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_");
  return `#edits=${VERSION}.${data.replaceAll("=", "")}`;
}

/**
 * Decodes a link. Cells may have moved since it was made, so they are matched
 * by the start of their code as well as by index.
 * @param {string} link
 * @param {Cell[]} cells
 * @returns {Incoming[]}
 */
export function readLink(link, cells) {
  const [version, data] = link.slice("#edits=".length).split(".");
  if (Number(version) > VERSION) throw new Error("This link was made by a later edition of the book.");
  if (link.length > MAX_LENGTH + 20) throw new Error("This link is longer than any that the book makes.");
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    /** @type {{index?: number, start?: string, text: string}[]} */
    const edits = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    const starts = cells.filter((cell) => !cell.isOwn).map(({ source }) => opening(source.code));
    return edits.map(({ index, start, text }) => ({
      cell: start === undefined ? undefined : cells[likeliest(starts, start, Number(index) || 0)],
      text: text.replaceAll("\r", ""),
    }));
  } catch {
    throw new Error("This link is damaged. Was all of it copied?");
  }
}

/**
 * A prefix of the book's code, long enough to identify a cell.
 * @param {string} code
 */
const opening = (code) => code.slice(0, 60);
