// Work from a file or a link, shown apart from the reader's own. It is held in
// memory, so that it is never mixed into theirs unless they ask for that.

import { button, make, tools } from "./dom.js";
import { editsIn, newKey, ownFolder, randomName, saveEdit } from "./edits.js";
import * as storage from "./storage.js";

/** @import { Cell } from "./cell.js" */
/** @import { Sheet } from "./sheet.js" */
/**
 * @typedef {{cell?: Cell, text: string}} Incoming `cell` is absent for a new
 *   cell.
 */

/** @type {Visit | undefined} */
let current;

/** Goes back to the reader's own work, if other work is open. */
export const endVisit = () => current?.end();

/** Whether the page is showing work from a file or a link. */
export const isVisiting = () => current !== undefined;

export class Visit {
  #origin;
  #sheet;
  #name = randomName();
  #folder = `${storage.TRANSIENT}${this.#name}/`;
  #bar;

  /**
   * @param {string} origin The file's name, or "a shared link".
   * @param {Incoming[]} edits
   * @param {Sheet} sheet
   */
  constructor(origin, edits, sheet) {
    endVisit();
    current = this;
    this.#origin = origin;
    this.#sheet = sheet;
    const words = make("p", { role: "status" }, "Showing ", make("strong", {}, origin), ". Your own work is unchanged.");
    const buttons = tools(button("Add to my work", () => this.#adopt()), button("Back to my work", endVisit));
    this.#bar = make("section", { className: "visit bench", ariaLabel: "Opened work" }, words, buttons);
    document.querySelector("main")?.prepend(this.#bar);

    edits.forEach(({ cell, text }, place) => {
      const { index, code: original } = cell?.source ?? { index: Date.now() + place, code: "" };
      saveEdit({ key: newKey(this.#folder), index, original, text, own: !cell });
    });
    sheet.addEventListener("edit", this.#keepTyping);
    sheet.switchTo(this.#folder);
  }

  end() {
    current = undefined;
    this.#bar.remove();
    this.#sheet.removeEventListener("edit", this.#keepTyping);
    editsIn(this.#folder).forEach(({ key }) => storage.remove(key));
    this.#sheet.switchTo(ownFolder(this.#sheet.chapter));
  }

  /** The key prefix, in the reader's own folder, for edits during the visit. */
  get #drafts() {
    return `${ownFolder(this.#sheet.chapter)}${this.#name}-`;
  }

  /**
   * Saves what the reader types during a visit, to offer in their own work.
   * @param {Event} event
   */
  #keepTyping = (event) => {
    const { source, text, isOwn: own, values } = /** @type {CustomEvent<Cell>} */ (event).detail;
    const { index, code: original } = source;
    const earlier = own || values !== null;
    saveEdit({ key: this.#drafts + index, index, original, text, own, earlier, from: this.#origin });
  };

  /**
   * Copies the visit into the reader's work, keeping any text that it replaces
   * as an earlier version.
   */
  #adopt() {
    const sheet = this.#sheet;
    const edits = sheet.cells.filter((cell) => cell.isEdited).map((cell) => ({ cell, text: cell.text }));
    const verdicts = editsIn(this.#folder).filter(({ earlier }) => !earlier);
    const drafts = editsIn(this.#drafts);
    this.end();
    for (const { cell, text } of edits) {
      const verdict = verdicts.find((edit) => edit.text === text)?.verdict;
      if (!cell.isOwn && cell.text !== text) cell.replace(text, verdict);
      if (cell.isOwn && !sheet.cells.some((other) => other.isOwn && other.text === text)) sheet.addCell(text);
      drafts.filter((draft) => draft.text === text).forEach(({ key }) => storage.remove(key));
    }
    sheet.load();
  }
}
