// Where a cell's output appears: the book's own at first, and then the reader's.

export class Outlet {
  #box;
  #original;
  #note = document.createElement("p");
  #caption;
  #isGame;

  /**
   * @param {Element} cell
   * @param {Element} last Any new output goes after this.
   */
  constructor(cell, last) {
    const figure = cell.querySelector("figure");
    this.#isGame = Boolean(figure?.dataset.play);
    // A game goes on by the book's own rules, so it keeps its place.
    this.#caption = this.#isGame ? null : figure?.querySelector("figcaption");
    this.#box = cell.querySelector(":scope > .output") ?? document.createElement("div");
    if (figure && this.#caption) {
      this.#box.className = "still";
      this.#box.append(...[...figure.children].filter((e) => e !== this.#caption));
      figure.prepend(this.#box);
    } else if (!this.#box.isConnected) {
      this.#box.className = "output";
      last.after(this.#box);
    }
    this.#original = this.#box.innerHTML;
    this.#note.className = "stale-note";
    this.#note.hidden = true;
    this.#box.before(this.#note);
  }

  /** @param {string} html The server has escaped whatever the cell printed. */
  show(html) {
    this.#box.innerHTML = html;
    if (this.#caption) this.#caption.hidden = !this.#box.querySelector("svg");
  }

  restore() {
    this.show(this.#original);
  }

  /** @param {boolean} isStale */
  mark(isStale) {
    const isEmpty = !this.#box.hasChildNodes();
    this.#box.classList.toggle("stale", isStale);
    this.#note.hidden = !isStale || (isEmpty && !this.#isGame);
    this.#note.textContent = isEmpty
      ? "The game keeps to the book’s own code. Run its cell to see yours."
      : "Out of date. Run this cell to refresh it.";
  }
}
