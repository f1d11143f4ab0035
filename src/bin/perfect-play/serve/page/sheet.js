// A chapter's cells together: running some, and knowing which are out of date.
//
// An output remembers its *basis*: the text of its cell and of those above, when
// it was made. It is out of date exactly when that text is different now.

import * as server from "./server.js";

/** @import { Cell } from "./cell.js" */

export class Sheet {
  /** @type {Cell[]} */
  cells = [];
  /** @type {{cells: Cell[], line: AbortController} | null} */
  #running = null;

  /** @param {Cell} edited Complaints about it, and about what it broke, lapse. */
  noteEdit(edited) {
    for (const cell of this.cells.slice(this.cells.indexOf(edited) + 1)) {
      if (cell.waitsFor) cell.clearComplaint();
    }
    this.markStale();
  }

  markStale() {
    for (const cell of this.cells) {
      const now = this.#basis(cell);
      if (now === null && cell.basis !== null) {
        cell.outlet.restore();
        cell.basis = null;
      }
      cell.outlet.mark(cell.basis !== now);
    }
  }

  /**
   * Runs these cells in order, as far as the first that fails.
   * @param {Cell[]} cells
   */
  async run(cells) {
    this.stop();
    const [line, began] = [new AbortController(), performance.now()];
    this.#running = { cells, line };
    for (const cell of cells) {
      cell.clearComplaint();
      cell.setRunning(true);
      cell.say("Running…");
    }
    /** @type {Set<Cell>} */
    const done = new Set();
    try {
      const together = cells.filter((cell) => !cell.isAside);
      const alone = cells.filter((cell) => cell.isAside).map((cell) => [cell]);
      for (const batch of [together, ...alone]) {
        await this.#runBatch(batch, line.signal, done);
      }
    } catch (error) {
      if (line.signal.aborted) return;
      cells[0].complain(/** @type {Error} */ (error).message, cells[0]);
    }
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    this.#finish((cell) => (done.has(cell) ? `Ran in ${seconds} s` : "Did not finish"));
  }

  stop() {
    this.#running?.line.abort();
    this.#finish(() => "Stopped");
  }

  /** @param {(cell: Cell) => string} words */
  #finish(words) {
    for (const cell of this.#running?.cells ?? []) {
      cell.setRunning(false);
      cell.say(words(cell));
    }
    this.#running = null;
  }

  /**
   * @param {Cell[]} batch
   * @param {AbortSignal} signal
   * @param {Set<Cell>} done
   * @returns {Promise<void>}
   */
  async #runBatch(batch, signal, done) {
    if (batch.length === 0) return;
    const cells = this.#upTo(batch[batch.length - 1]);
    const bases = cells.map((cell) => this.#basis(cell));
    const drafts = cells.map((cell) => ({
      code: cell.editor.text,
      wanted: (cell.isEdited && !cell.isExercise) || batch.includes(cell),
    }));
    const { outputs, problem } = await server.run(drafts, signal);
    signal.throwIfAborted();
    /** @type {(index: number, html: string) => void} */
    const show = (index, html) => {
      const cell = cells[index];
      // A game's still picture has no need to appear beside it unasked.
      // Nor should an output go, where no complaint takes its place.
      const isUnasked = !batch.includes(cell);
      if (isUnasked && (bases[index] === null || index === problem?.cell)) return;
      cell.clearComplaint();
      cell.outlet.show(html);
      cell.basis = bases[index] ?? (index === problem?.cell ? "" : null);
    };
    if (problem) show(problem.cell, "");
    for (const { cell, html } of outputs) {
      show(cell, html);
      if (cell !== problem?.cell) done.add(cells[cell]);
    }
    this.markStale();
    if (!problem) return;

    const culprit = cells[problem.cell];
    const before = batch.filter((cell) => cells.indexOf(cell) < problem.cell);
    // If it did not compile, then the cells before it have yet to run.
    if (outputs.length === 0) await this.#runBatch(before, signal, done);
    culprit.editor.blame(problem.lines);
    batch[before.length].complain(problem.text, culprit);
  }

  /** @param {Cell} last */
  #upTo(last) {
    const above = this.cells.slice(0, this.cells.indexOf(last));
    return [...above.filter((cell) => !cell.isAside), last];
  }

  /**
   * It is null while the text is all the book's own.
   * @param {Cell} cell
   */
  #basis(cell) {
    const edits = this.#upTo(cell).map((c) => (c.isEdited ? c.editor.text : null));
    return edits.some((edit) => edit !== null) ? JSON.stringify(edits) : null;
  }
}
