// One cell: its editor, its buttons, and the saving of its text.

import { Editor } from "./editor.js";
import { forgetEdit, newKey, readEdit, saveEdit } from "./edits.js";
import { offer } from "./offer.js";
import { Outlet } from "./outlet.js";

/** @import { CellEdits, Edit } from "./edits.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Source
 * @property {string} chapter
 * @property {number} index
 * @property {string} code
 * @property {boolean} aside It is wrong on purpose, so later cells never see it.
 * @property {boolean} exercise Later cells wait for it only if they use it.
 */

const CONTROLS = `<div class="tools">
  <button type="button" name="run" title="Ctrl+Enter">Run</button>
  <button type="button" name="below" title="This cell and all below it">Run all below</button>
  <button type="button" name="stop">Stop</button>
  <button type="button" name="reset">Reset</button>
  <span role="status"></span>
</div>
<p class="unsaved" hidden>The browser would not save this edit. Copy it before you leave.</p>
<div class="trouble" role="alert"></div>`;

export class Cell {
  #root = document.createElement("div");
  #source;
  #sheet;
  #key;
  /** @type {string | null} What Reset took away, until the next edit. */
  #undo = null;
  /** @type {string | null} The code that its output came from, if not the book's. */
  basis = null;
  /** @type {Cell | null} The cell above that its complaint is about. */
  waitsFor = null;

  /**
   * @param {Element} element
   * @param {Source} source
   * @param {CellEdits} edits
   * @param {Sheet} sheet
   */
  constructor(element, source, { current, offers }, sheet) {
    this.#source = source;
    this.#sheet = sheet;
    this.#key = current?.key ?? newKey(source.chapter);
    this.original = source.code;
    this.isAside = source.aside;
    this.isExercise = source.exercise;
    this.editor = new Editor(
      `Code of cell ${source.index + 1}`,
      current?.text ?? source.code,
      { change: () => this.#changed(), run: () => sheet.run([this]) },
    );
    this.#root.className = "bench";
    this.#root.innerHTML = CONTROLS;
    this.#root.prepend(this.editor.element);
    // Otherwise mdBook would turn the page, or open its search box.
    this.#root.onkeydown = (event) => event.stopPropagation();
    replaceListing(element, this.#root);
    const fold = this.#root.closest("details");
    if (fold && (current || offers.length > 0)) fold.open = true;
    this.outlet = new Outlet(element, fold ?? this.#root);
    offers.forEach((edit) => this.#offer(edit));

    this.#on("run", () => sheet.run([this]));
    this.#on("below", () => sheet.run(sheet.cells.slice(source.index)));
    this.#on("stop", () => sheet.stop());
    this.#on("reset", () => this.#reset());
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== this.#key) return;
      this.editor.text = newValue === null ? this.original : readEdit(key).text;
      this.#showState();
      sheet.markStale();
    });
    this.setRunning(false);
    this.#showState();
  }

  get isEdited() {
    return this.editor.text !== this.original;
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    this.#root.classList.toggle("running", isRunning);
    this.#part("[name=stop]").ariaDisabled = String(!isRunning);
  }

  /** @param {string} words */
  say(words) {
    this.#part("[role=status]").textContent = words;
  }

  /**
   * @param {string} text
   * @param {Cell} culprit
   */
  complain(text, culprit) {
    const report = document.createElement("pre");
    report.className = "printed refusal";
    report.textContent = text;
    this.#part(".trouble").replaceChildren(report);
    if (culprit !== this) {
      this.waitsFor = culprit;
      const link = document.createElement("button");
      link.textContent = "This is in a cell above. Go to it";
      link.onclick = () => culprit.editor.focus();
      report.before(link);
    }
    const fold = this.#root.closest("details");
    if (fold) fold.open = true;
  }

  clearComplaint() {
    this.waitsFor = null;
    this.#part(".trouble").replaceChildren();
    this.editor.blame([]);
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /**
   * @param {string} name
   * @param {() => void} act
   */
  #on(name, act) {
    const button = this.#part(`[name=${name}]`);
    button.onclick = () => button.ariaDisabled === "true" || act();
  }

  /** Returns whether the text is safely stored. */
  #changed() {
    const { index, code: original } = this.#source;
    const { text } = this.editor;
    if (!this.isEdited) forgetEdit(this.#key);
    const isSafe = !this.isEdited || saveEdit(this.#key, { index, original, text });
    this.#part(".unsaved").hidden = isSafe;
    if (this.isEdited) this.#undo = null;
    this.#showState();
    this.#sheet.noteEdit(this);
    return isSafe;
  }

  #showState() {
    const reset = this.#part("[name=reset]");
    const canUndo = !this.isEdited && this.#undo !== null;
    reset.textContent = canUndo ? "Undo reset" : "Reset";
    reset.ariaDisabled = String(!this.isEdited && !canUndo);
    this.#root.classList.toggle("edited", this.isEdited);
    if (!this.#root.matches(".running")) this.say(this.isEdited ? "Edited" : "");
  }

  #reset() {
    const [next, undo] = this.isEdited
      ? [this.original, this.editor.text]
      : [this.#undo ?? this.original, null];
    if (this.#root.matches(".running")) this.#sheet.stop();
    this.editor.text = next;
    this.#undo = undo;
    this.clearComplaint();
    this.#changed();
  }

  /** @param {Edit} edit */
  #offer(edit) {
    if (edit.text === this.original) return;
    const use = (/** @type {string} */ text) => {
      if (this.isEdited) {
        // The text that makes way is offered in its turn.
        const [key, { original }] = [this.#key, this];
        this.#offer({ ...edit, key, original, text: this.editor.text });
        this.#key = newKey(this.#source.chapter);
      }
      this.editor.text = text;
      this.editor.focus();
      return this.#changed();
    };
    this.#root.append(offer(edit, this.original, use));
  }
}

/**
 * @param {Element} cell
 * @param {Element} bench
 */
function replaceListing(cell, bench) {
  const how = cell.querySelector(".how");
  if (how) {
    cell.querySelector("pre:has(> code)")?.remove();
    how.replaceWith(bench);
  } else {
    // The book hides this cell, but a reader who edits needs to see it.
    const fold = document.createElement("details");
    fold.className = "code";
    fold.innerHTML = `<summary>${cell.children.length ? "Code" : "Set-up"}</summary>`;
    fold.append(bench);
    cell.append(fold);
  }
}
