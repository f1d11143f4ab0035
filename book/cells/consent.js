// Whether the reader has agreed to send their code to the Playground.

import { button, make, tools } from "./dom.js";
import * as storage from "./storage.js";

const KEY = "perfect-play/playground";

/** Dispatches `change` when the reader agrees or withdraws, in any tab. */
export class Consent extends EventTarget {
  #address;
  #host;
  /** For a browser that stores nothing. A choice is not work that can be lost. */
  #isGivenHere = false;

  /** @param {string} address Agreeing to one address is not agreeing to another. */
  constructor(address) {
    super();
    this.#address = address;
    this.#host = new URL(address).host;
    addEventListener("storage", ({ key }) => [KEY, null].includes(key) && this.dispatchEvent(new Event("change")));
  }

  get isGiven() {
    const stored = storage.withStorage(() => JSON.parse(localStorage.getItem(KEY) ?? "null"));
    return this.#isGivenHere || (stored?.version === 1 && stored.address === this.#address);
  }

  /** @param {boolean} isGiven */
  #set(isGiven) {
    const record = JSON.stringify({ version: 1, address: this.#address });
    const failed = storage.withStorage(() => (isGiven ? localStorage.setItem(KEY, record) : localStorage.removeItem(KEY))) === null;
    this.#isGivenHere = isGiven && failed;
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {{question: HTMLElement, answer: Promise<boolean>}} */
  ask() {
    /** @type {(isYes: boolean) => void} */
    let resolve;
    /** @type {Promise<boolean>} */
    const answer = new Promise((it) => (resolve = it));
    const choose = (/** @type {boolean} */ isYes) => () => {
      const run = question.closest(".bench")?.querySelector("[name=run]");
      if (run instanceof HTMLElement) run.focus();
      if (isYes) this.#set(true);
      resolve(isYes);
    };
    const question = make(
      "div",
      { className: "question", tabIndex: -1 },
      make(
        "p",
        {},
        `New code has to be compiled. May this page send yours to the Rust Playground, at ${this.#host}? ` +
          "It sends the code that you wrote, with its comments, and only when you press Run. " +
          "You can withdraw this at the end of the page.",
      ),
      tools(button("Send and run", choose(true)), button("Not now", choose(false))),
    );
    return { question, answer };
  }

  /** A line that says where code goes, with a button that withdraws consent. */
  notice() {
    const words = make("span", { role: "status" });
    const stop = button("Stop sending my code", () => {
      this.#set(false);
      words.textContent = "Nothing more will be sent, unless you agree again.";
      element.hidden = false;
    });
    const element = make("div", { className: "consent bench" }, tools(words, stop));
    const show = () => {
      element.hidden = stop.hidden = !this.isGiven;
      words.textContent = `When you run new code, it is sent to ${this.#host}.`;
    };
    this.addEventListener("change", show);
    show();
    return element;
  }
}
