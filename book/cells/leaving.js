// Asks before the page is left, while it holds work that the browser would not store.

/** @type {Set<unknown>} */
const atRisk = new Set();

/** @param {BeforeUnloadEvent} event */
const ask = (event) => event.preventDefault();

/**
 * @param {unknown} work Anything that tells it from other work.
 * @param {boolean} isAtRisk
 */
export function setAtRisk(work, isAtRisk) {
  if (isAtRisk) atRisk.add(work);
  else atRisk.delete(work);
  // While there is a listener, Firefox keeps the page out of its cache for Back.
  if (atRisk.size > 0) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}
