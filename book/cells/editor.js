// A `textarea` over a highlighted copy of its text, so that selection, undo,
// input methods and screen readers all work natively.

import { Handles } from "./handles.js";

const INDENT = "    ";

const SHELL = `<div class="numbers" aria-hidden="true"></div>
<div class="scroller"><div class="layers">
  <div class="coloured" aria-hidden="true"></div>
  <textarea wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off" autocomplete="off"
    aria-description="Ctrl+Enter runs the cell. Alt with Up or Down steps a number. Escape and then Tab leaves it."></textarea>
</div></div>`;

/** @type {{highlight(language: string, code: string, lenient: boolean): {value: string}}} */
const highlighter = Reflect.get(window, "hljs");

export class Editor {
  element = document.createElement("div");
  #box;
  /** Whether Tab indents. Until a click or keypress, it moves the focus on. */
  #holdsTab = false;

  /**
   * @param {string} label
   * @param {{change: (isStep: boolean) => void, run: () => void}} on
   */
  constructor(label, on) {
    this.element.className = "editor";
    this.element.innerHTML = SHELL;
    const box = /** @type {HTMLTextAreaElement} */ (this.#part("textarea"));
    this.#box = box;
    box.ariaLabel = label;
    box.oninput = () => {
      this.#paint();
      on.change(false);
    };
    this.handles = new Handles(box, () => {
      this.#paint();
      on.change(true);
    });
    box.after(this.handles.element);
    box.onscroll = () => box.scrollTo(0, 0);
    box.onpointerdown = () => (this.#holdsTab = true);
    box.onblur = () => (this.#holdsTab = false);
    box.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        on.run();
      } else if (!event.isComposing) {
        this.#press(event);
      }
    };
  }

  get text() {
    return this.#box.value;
  }

  set text(text) {
    if (text !== this.text) this.#box.value = text;
    this.#paint();
  }

  /** The name that the cursor is in, or just after. */
  get word() {
    const at = this.#box.selectionStart;
    const [before, after] = [/\w*$/.exec(this.text.slice(0, at)), /^\w*/.exec(this.text.slice(at))];
    return `${before}${after}`.replace(/^\d.*/, "");
  }

  /** @param {string} line Inserted at the top, unless already present. */
  prepend(line) {
    this.focus();
    if (!this.text.split("\n").includes(line)) this.#type(`${line}\n`, 0, 0);
  }

  focus() {
    const fold = this.element.closest("details");
    if (fold) fold.open = true;
    this.#box.focus();
  }

  /** @param {number[]} lines From 1. Marked as errors until the next edit. */
  blame(lines) {
    [...this.#part(".numbers").children].forEach((number, index) => {
      number.classList.toggle("blamed", lines.includes(index + 1));
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  #paint() {
    // The highlighter escapes the text. The space keeps a last, empty line.
    const { value } = highlighter.highlight("rust", `${this.text} `, true);
    this.#part(".coloured").innerHTML = value;
    const lines = this.text.split("\n");
    const numbers = lines.map((_, index) => `<div>${index + 1}</div>`);
    this.#part(".numbers").innerHTML = numbers.join("");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { selectionStart: from, selectionEnd: to, value } = this.#box;
    const start = value.slice(0, from).lastIndexOf("\n") + 1;
    const before = value.slice(start, from);
    if (event.key === "Tab" && this.#holdsTab) {
      const lines = value.slice(start, to);
      if (event.shiftKey) {
        const end = Math.max(to, start + value.slice(start).search(/[^ ]|$/));
        this.#type(value.slice(start, end).replace(/^ {1,4}/gm, ""), start, end);
      } else if (from < to) {
        this.#type(lines.replace(/^(?=.)/gm, INDENT), start, to);
      } else {
        this.#type(INDENT, from, to);
      }
      if (from < to) this.#box.selectionStart = start;
    } else if (event.key === "Enter") {
      const deeper = /[{([]\s*$/.test(before) ? INDENT : "";
      this.#type(`\n${/^ */.exec(before)?.[0]}${deeper}`, from, to);
    } else if (event.key === "}" && /^ {4,}$/.test(before)) {
      this.#type("}", from - INDENT.length, to);
    } else {
      if (!["Tab", "Shift"].includes(event.key)) this.#holdsTab = event.key !== "Escape";
      return;
    }
    event.preventDefault();
  }

  /**
   * Uses the deprecated `execCommand`, as only that keeps the undo history.
   * @param {string} text
   * @param {number} from
   * @param {number} to
   */
  #type(text, from, to) {
    this.#box.setSelectionRange(from, to);
    if (text || from < to) document.execCommand("insertText", false, text);
  }
}
