// Runs cells in a worker. Changed values use the chapter's prebuilt module. New
// code uses a module from the compiler service, if there is one.

import { listing, make } from "./dom.js";
import { execute } from "./execute.js";
import { difference, explain } from "./explain.js";
import { savedFiles } from "./files.js";
import { loadSanitiser } from "./sanitise.js";

/** @import { Reports } from "./execute.js" */
/** @import { Input, Job, Problem, Runner } from "./runner.js" */
/** @import { Service } from "./service.js" */
/** @import { Request } from "./worker.js" */
/** @typedef {Omit<Problem, "blocked"> & Partial<Problem>} Failure */

const MAX_VALUE = 4_000_000;
/** Output is cut to this length after a failed run or a checker's run. */
const MAX_PRINTED_SHOWN = 10_000;

/** @implements {Runner} */
export class Browser {
  isNative = false;
  #address;
  #seconds;
  #endings;
  #service;
  #sanitiser;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;

  /**
   * @param {string | null} address
   * @param {{seconds: number, endings: Record<string, string>}} limits The time
   *   limit per cell, and the message for each way a run can end early.
   * @param {Service} [service]
   */
  constructor(address, { seconds, endings }, service) {
    this.#address = address;
    this.#seconds = seconds;
    this.#endings = endings;
    this.#service = service;
    this.#sanitiser = service && loadSanitiser();
    // A failure is reported when new code is run.
    this.#sanitiser?.catch(() => {});
    this.compiles = service !== undefined;
  }

  /** Avoids `compileStreaming`, which fails if the MIME type is wrong. */
  load() {
    const compile = async () => {
      if (!this.#address) throw new Error("This copy of the book was built with no way to run cells.");
      try {
        return await WebAssembly.compile(await (await fetch(this.#address)).arrayBuffer());
      } catch {
        this.#module = undefined;
        throw new Error("The cells could not be loaded. Check your connection, or reload the page.");
      }
    };
    return (this.#module ??= compile());
  }

  /** @param {Job} job */
  async run(job) {
    const { inputs } = job;
    const wanted = [...inputs.keys()].filter((index) => inputs[index].wanted);
    for (const index of wanted) {
      const problem = await this.#runCell(job, index);
      if (!problem) continue;
      const needsIt = (/** @type {number} */ other) =>
        other === index || (other > index && inputs[other].source.live?.needs.includes(problem.cell));
      const blocked = wanted.filter((other) => needsIt(other) || (other > index && problem.blocked?.includes(other)));
      const code = inputs[problem.cell].code;
      return { ...problem, text: `${problem.text}\n\n${difference(problem.text, code)}`.trimEnd(), blocked };
    }
    return null;
  }

  /**
   * @param {Job} job
   * @param {number} index
   * @returns {Promise<Failure | null>}
   */
  async #runCell(job, index) {
    const [refused, service] = [refusal(job.inputs, index), job.isAsked ? this.#service : undefined];
    if (!refused && (this.#address || !service)) {
      const request = { module: await this.load(), entry: index, cell: index, inputs: changedValues(job.inputs, index) };
      const reports = await this.#execute(request, job);
      // If a value does not fit its type, fall back to the compiler, which may
      // infer another type or explain the error.
      if (!reports.misfit || !service) return this.#show(reports, job, index, (html) => html);
    }
    if (!service || !this.#sanitiser) return refused;
    const module = await service.compile(job, index);
    if (!(module instanceof WebAssembly.Module)) return module;
    const reports = await this.#execute({ module, entry: 0, cell: index, inputs: {} }, job);
    // This module reports the reader's line numbers, so they need no mapping.
    const inputs = job.inputs.map((input) => ({ ...input, values: null }));
    return this.#show(reports, { ...job, inputs }, index, await this.#sanitiser);
  }

  /**
   * @param {Request} request
   * @param {Job} job
   */
  async #execute(request, job) {
    const reports = await execute(request, job, this.#seconds);
    const { attempt, end } = reports;
    if (end !== "time" || !Number(attempt)) return reports;
    // Rerun, telling the checker to stop at the case that timed out, so that it
    // can report that case.
    const again = await execute({ ...request, inputs: { ...request.inputs, attempt } }, job, this.#seconds);
    return { ...again, printed: reports.printed };
  }

  /**
   * @param {Reports} reports
   * @param {Job} job
   * @param {number} index
   * @param {(html: string) => string} sanitise
   */
  #show(reports, job, index, sanitise) {
    const [page, text] = [reports[`${index}.page`], reports[`${index}.text`]];
    if ((page ?? text)?.length > MAX_VALUE) reports = { ...reports, end: "size", finished: "no" };
    const isFinished = reports.finished === "";
    const isCut = (!isFinished || reports.attempt) && reports.printed.length > MAX_PRINTED_SHOWN;
    const printed = isCut ? `${reports.printed.slice(0, MAX_PRINTED_SHOWN)}…` : reports.printed;
    const verbatim = (/** @type {string} */ words) => (words ? listing(words.trimEnd()).outerHTML : "");
    if (!isFinished) {
      job.show(index, verbatim(printed));
      return explain(reports, job.inputs, this.#endings);
    }
    const html = verbatim(printed) + (page === undefined ? verbatim(text) : sanitise(page));
    const files = savedFiles(reports, index);
    const { code, source } = job.inputs[index];
    const hint = reports.hint || (code === source.code ? "" : difference(html, code));
    job.show(index, html + files + (hint && make("p", { className: "hint" }, hint).outerHTML));
    return null;
  }
}

/**
 * The changed values that the chapter's module reads as it runs this cell.
 * @param {Input[]} inputs
 * @param {number} index
 */
function changedValues(inputs, index) {
  /** @type {Reports} */
  const values = {};
  for (const cell of inputs[index].source.live?.needs ?? []) {
    for (const [slot, items] of inputs[cell].values?.changed ?? []) {
      values[slot] = String(items.length);
      items.forEach(({ kind, meaning }, item) => (values[`${slot}.${item}`] = kind + meaning));
    }
  }
  return values;
}

/**
 * Why a cell cannot run without a compiler, or null if it can. New code in a
 * cell above counts too, since it might change anything.
 * @param {Pick<Input, "source" | "values">[]} inputs
 * @param {number} index
 * @returns {Omit<Problem, "blocked"> | null}
 */
export function refusal(inputs, index) {
  const { aside, live } = inputs[index].source;
  const matters = (/** @type {number} */ cell) =>
    cell === index || live?.needs.includes(cell) || !(inputs[cell].source.exercise || inputs[cell].source.aside);
  const cell = [...inputs.keys()].slice(0, index + 1).reverse().find((i) => !inputs[i].values && matters(i));
  if (cell === undefined) {
    const text = "This cell is wrong on purpose. Mending it needs a compiler.";
    return aside ? { cell: index, lines: [], text } : null;
  }
  const text =
    cell === index
      ? "Only changed values can run on this site: numbers, text, and lists of them."
      : "A cell above has new code, which needs a compiler. Reset it to go on here.";
  return { cell, lines: [], text };
}
