// Asks for confirmation before leaving the page while any work is unsaved.

/** @type {Set<unknown>} */
const atRisk = new Set();

/** @param {BeforeUnloadEvent} event */
const ask = (event) => event.preventDefault();

/**
 * @param {unknown} work A key that identifies the piece of work.
 * @param {boolean} isAtRisk
 */
export function setAtRisk(work, isAtRisk) {
  if (isAtRisk) atRisk.add(work);
  else atRisk.delete(work);
  // Listen only when needed: a listener disables Firefox's back/forward cache.
  if (atRisk.size > 0) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}
