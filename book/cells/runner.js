// What a sheet asks of whatever runs its cells: server.js or browser.js.

/** @import { Cell } from "./cell.js" */

/**
 * One of the chapter's cells, as it stood when the run began.
 * @typedef {object} Input
 * @property {string} code It is empty for one that takes no part.
 * @property {boolean} wanted If not, it runs only if a wanted one needs it.
 * @property {Cell["source"]} source
 * @property {Cell["values"]} values
 */

/**
 * @typedef {object} Problem
 * @property {number} cell
 * @property {number[]} lines
 * @property {string} text
 * @property {number[]} blocked The wanted cells that cannot run without it.
 * @property {Promise<void>} [until] Once this is fulfilled, it is worth trying again.
 */

/**
 * @typedef {object} Job
 * @property {Input[]} inputs
 * @property {boolean} isAsked If not, it is following an edit by itself.
 * @property {(cell: number, words: string) => void} say What a cell is waiting for.
 * @property {(cell: number, html: string) => void} show
 * @property {AbortSignal} stop It ends the run as a problem, with what was printed.
 * @property {AbortSignal} abort It ends the run at once, and nothing is shown.
 */

/**
 * @typedef {object} Runner
 * @property {boolean} compiles If not, it runs only changed values.
 * @property {boolean} isNative If not, it runs in the browser, and changed values at once.
 * @property {(job: Job) => Promise<Problem | null>} run It goes as far as the first problem.
 */

export {};
