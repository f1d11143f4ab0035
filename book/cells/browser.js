// Runs cells whose values have changed, in a worker, from the chapter's module.

import { listing } from "./dom.js";

/** @import { Input, Job, Problem, Runner } from "./runner.js" */
/** @typedef {Record<string, string>} Reports */

const MAX_VALUE = 4_000_000;
/** The start of a flood says as much as the whole. */
const MAX_PRINTED_SHOWN = 10_000;

/** @implements {Runner} */
export class Browser {
  compiles = false;
  #address;
  #seconds;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} One that is not running anything. */
  #idle;

  /**
   * @param {string | null} address
   * @param {number} seconds
   */
  constructor(address, seconds) {
    this.#address = address;
    this.#seconds = seconds;
  }

  /** Not by streaming, which fails on a host that mislabels the file. */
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
      const problem = refusal(inputs, index) ?? (await this.#runCell(job, index));
      if (!problem) continue;
      const needsIt = (/** @type {number} */ other) =>
        other === index || inputs[other].source.live?.needs.includes(problem.cell);
      return { ...problem, blocked: wanted.filter(needsIt) };
    }
    return null;
  }

  /**
   * @param {Job} job
   * @param {number} index
   */
  async #runCell(job, index) {
    /** @type {Reports} */
    const inputs = {};
    for (const cell of job.inputs[index].source.live?.needs ?? []) {
      for (const [slot, items] of job.inputs[cell].values?.changed ?? []) {
        inputs[slot] = String(items.length);
        items.forEach(({ kind, meaning }, item) => (inputs[`${slot}.${item}`] = kind + meaning));
      }
    }
    let reports = await this.#execute(job, index, inputs);
    // A checker can say which case it was, if it is told when to give up.
    if (Number(reports.attempt) && (reports.panic || reports.end === "time")) {
      const { attempt, panic } = reports;
      const [cell, line] = placeOf(reports, job.inputs);
      const place = line ? `line ${line}${cell === index ? "" : " of a cell above"}` : undefined;
      reports = await this.#execute(job, index, Object.assign(inputs, { attempt, panic, place }));
    }
    if (reports[`${index}.page`]?.length > MAX_VALUE) reports = { ...reports, end: "size", finished: "no" };
    const isFinished = reports.finished === "";
    const isCut = (!isFinished || reports.attempt) && reports.printed.length > MAX_PRINTED_SHOWN;
    const printed = isCut ? `${reports.printed.slice(0, MAX_PRINTED_SHOWN)}…` : reports.printed;
    const verbatim = (/** @type {string} */ text) => (text ? listing(text.trimEnd()).outerHTML : "");
    const value = reports[`${index}.page`] ?? verbatim(reports[`${index}.text`]);
    job.show(index, verbatim(printed) + (isFinished ? value : ""));
    return isFinished ? null : explain(reports, job.inputs, this.#seconds);
  }

  /**
   * @param {Job} job
   * @param {number} cell
   * @param {Reports} inputs
   * @returns {Promise<Reports>}
   */
  async #execute({ stop, abort }, cell, inputs) {
    const module = await this.load();
    abort.throwIfAborted();
    const worker = this.#idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#idle = undefined;
    let timer = 0;
    /** @type {Promise<Reports>} */
    const result = new Promise((resolve, reject) => {
      /** @type {Reports} */
      const soFar = { printed: "", begin: "0" };
      const end = (/** @type {string} */ why) => {
        worker.terminate();
        resolve({ ...soFar, end: why });
      };
      const restartClock = () => {
        clearTimeout(timer);
        timer = setTimeout(() => end("time"), Math.min(this.#seconds * 1000, 2 ** 31 - 1));
      };
      stop.onabort = () => end("stop");
      abort.onabort = () => end("abort");
      worker.onerror = () => reject(new Error("The cells could not be started. Reload the page."));
      worker.onmessage = ({ data: { reports, printed = "", ...news } }) => {
        Object.assign(soFar, news).printed += printed;
        if (news.begin) restartClock();
        if (!reports) return;
        this.#idle = worker;
        resolve(reports);
      };
      restartClock();
      worker.postMessage({ module, cell, inputs });
      if (stop.aborted) end("stop");
    });
    try {
      const reports = await result;
      abort.throwIfAborted();
      return reports;
    } finally {
      clearTimeout(timer);
      stop.onabort = abort.onabort = null;
    }
  }
}

/**
 * Why a cell cannot run here at all. New code above it might change anything.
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

/**
 * The cell that a failure was in, and the line of the reader's text, if known.
 * @param {Reports} reports
 * @param {Input[]} inputs
 */
function placeOf(reports, inputs) {
  if (!reports["failure.place"]) return [Number(reports.begin ?? 0)];
  const [cell, line] = reports["failure.place"].split(" ").map(Number);
  return [cell, inputs[cell].values?.lines[line] ?? line];
}

/**
 * @param {Reports} reports
 * @param {Input[]} inputs
 * @param {number} seconds
 * @returns {Omit<Problem, "blocked">}
 */
function explain(reports, inputs, seconds) {
  /** @type {(cell: number, line: number) => string} */
  const quote = (cell, line) => `\n${String(line).padStart(4)} | ${inputs[cell].code.split("\n")[line - 1]}`;
  if (reports.misfit) {
    const [slot, item] = reports["misfit.place"].split(" ").map(Number);
    const cell = inputs.findIndex(({ values }) => values?.changed.has(slot));
    const { start, end, line } = inputs[cell].values?.changed.get(slot)?.[item] ?? { line: 1 };
    const typed = inputs[cell].code.slice(start, end);
    const text = `${typed} does not fit here. It has to be ${reports.misfit}.${quote(cell, line)}`;
    return { cell, lines: [line], text };
  }
  const running = Number(reports.begin ?? 0);
  if (reports.failure) {
    const [cell, line] = placeOf(reports, inputs);
    const above = cell === running ? "" : "\nIt happened in a cell above:";
    const text = reports.failure + (line ? above + quote(cell, line) : "");
    return { cell: running, lines: line && !above ? [line] : [], text };
  }
  const text = {
    stop: "You stopped this cell.",
    time: `This cell was stopped after ${seconds} s. Is a number too large, or does a loop never end?`,
    flood: "This cell was stopped for printing more than 1 MB.",
    size: "This cell's value comes to more than 4 MB. Show a part of it.",
    stack: "This cell has overflowed its stack. Does a function call itself without end? In a browser it may go only some thousands deep.",
  }[reports.end];
  return { cell: running, lines: [], text: text ?? "This cell asked for more memory than the 1 GB that it may have here." };
}
