// The interface through which a sheet runs cells. server.js and browser.js
// implement it.

/** @import { Cell } from "./cell.js" */

/**
 * One of the chapter's cells, as it stood when the run began.
 * @typedef {object} Input
 * @property {string} code Empty for a cell that is excluded from the run.
 * @property {boolean} wanted If false, it runs only as a dependency.
 * @property {Cell["source"]} source
 * @property {Cell["values"]} values
 */

/**
 * @typedef {object} Problem
 * @property {number} cell
 * @property {number[]} lines
 * @property {string} text
 * @property {number[]} blocked The wanted cells that this problem blocks.
 * @property {Promise<void>} [until] Resolves when a retry may succeed.
 */

/**
 * @typedef {object} Job
 * @property {Input[]} inputs
 * @property {boolean} isAsked False for an automatic rerun after an edit.
 * @property {(cell: number, words: string) => void} say Sets a cell's status
 *   text.
 * @property {(cell: number, html: string) => void} show
 * @property {AbortSignal} stop Ends the run with a problem, keeping its output.
 * @property {AbortSignal} abort Ends the run at once, showing nothing.
 */

/**
 * @typedef {object} Runner
 * @property {boolean} compiles If false, it can run only changed values.
 * @property {boolean} isNative If false, it runs in the browser, where changed
 *   values rerun immediately.
 * @property {(job: Job) => Promise<Problem | null>} run Runs until the first
 *   problem.
 */

export {};
