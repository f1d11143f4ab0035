// The module that analyses a reader's Rust, and assembles the Playground's reply.
// src/bin/perfect-play/analysis/request.rs describes its requests.

/** @import { Input, Problem } from "./runner.js" */
/** @typedef {{cell: number, source: string}} Unit A crate for the Playground. */

/**
 * How a cell can run. See analysis/plan.rs.
 * @typedef {object} Plan
 * @property {{unit: Unit, fixed: [string, string]}[] | null} slots
 * @property {Unit | null} alone
 * @property {Unit | null} syntax
 * @property {Problem | null} refusal
 * @property {string | null} hint
 */

/** @typedef {{memory: WebAssembly.Memory, reserve(length: number): void, buffer(): number, reply(): number}} Exports */

export class Analysis {
  #module;
  /** @type {Exports | undefined} */
  #exports;

  /** @param {string} address */
  static async load(address) {
    const response = await fetch(address);
    return new Analysis(await WebAssembly.compile(await response.arrayBuffer()));
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Omit<Input, "wanted">[]} inputs The cell to run, and all above it.
   * @returns {Plan | null} Null if the code is nested too deeply to parse.
   */
  plan(inputs) {
    const cells = inputs.map(({ code, source, values }) => ({
      book: source.code,
      text: code,
      needs: source.aside ? [] : (source.live?.needs ?? []),
      isNew: values === null,
      isExercise: source.exercise ?? false,
      isAside: source.aside ?? false,
    }));
    return this.#askJson("plan", [cells, cells.length - 1]);
  }

  /**
   * @param {string} stderr
   * @param {Unit} unit
   * @param {string[]} codes
   * @returns {Problem | null} Null if no error is in the reader's code.
   */
  errors(stderr, unit, codes) {
    return this.#askJson("errors", [stderr, unit, codes]);
  }

  /** @param {string} text Empty bytes are returned if it is not a module. */
  assemble(text) {
    return this.#ask(`assemble\n${text}`);
  }

  /**
   * @param {string} verb
   * @param {unknown} argument
   */
  #askJson(verb, argument) {
    return JSON.parse(new TextDecoder().decode(this.#ask(`${verb}\n${JSON.stringify(argument)}`)) || "null");
  }

  /** @param {string} request */
  #ask(request) {
    const it = (this.#exports ??= /** @type {Exports} */ (new WebAssembly.Instance(this.#module).exports));
    try {
      const bytes = new TextEncoder().encode(request);
      it.reserve(bytes.length);
      new Uint8Array(it.memory.buffer, it.buffer(), bytes.length).set(bytes);
      const length = it.reply();
      return new Uint8Array(it.memory.buffer, it.buffer(), length).slice();
    } catch {
      // A trap leaves the instance unusable.
      this.#exports = undefined;
      return new Uint8Array();
    }
  }
}
