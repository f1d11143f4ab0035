// Requests to run code, and the secret that they need.

/** @typedef {{code: string, wanted: boolean}} Draft */
/** @typedef {{cell: number, lines: number[], text: string}} Problem */
/** @typedef {{outputs: {cell: number, html: string}[], problem: Problem | null}} Reply */

const KEY = "perfect-play/secret";

/** @type {string | null} For a browser that stores nothing. */
let unstored = null;
let accepting = Promise.resolve();

/** @param {string | null} secret */
const credentials = (secret) => ({
  Authorization: `token ${encodeURIComponent(secret ?? "")}`,
});

/** Moves the secret out of the address, so that a copied link lacks it. */
export function acceptSecret() {
  const address = new URL(location.href);
  const secret = address.searchParams.get("token");
  if (secret === null) return;
  // An old address, from the history, must not displace the secret in use.
  accepting = fetch("/.run", { headers: credentials(secret) })
    .then(({ ok }) => {
      if (!ok) return;
      unstored = secret;
      localStorage.setItem(KEY, secret);
      unstored = null;
      address.searchParams.delete("token");
      history.replaceState(history.state, "", address);
    })
    .catch(() => {});
  // The reader may turn the page before the server has answered.
  withStorage(() => sessionStorage.setItem(KEY, secret));
}

/**
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {Draft[]} cells
 * @param {AbortSignal} signal Hanging up ends the run.
 * @returns {Promise<Reply>}
 */
export async function run(cells, signal) {
  await accepting;
  const secrets = new Set([
    unstored ?? withStorage(() => localStorage.getItem(KEY)),
    withStorage(() => sessionStorage.getItem(KEY)),
  ]);
  let refusal = "";
  for (const secret of secrets) {
    const response = await post(cells, secret, signal);
    if (response.ok) return response.json();
    refusal = await response.text();
    if (response.status !== 403) break;
  }
  throw new Error(refusal);
}

/**
 * @param {Draft[]} cells
 * @param {string | null} secret
 * @param {AbortSignal} signal
 */
function post(cells, secret, signal) {
  const headers = { ...credentials(secret), "Content-Type": "application/json" };
  const body = JSON.stringify({ cells });
  return fetch("/.run", { method: "POST", headers, body, signal }).catch(() => {
    throw new Error(
      "The server does not answer. Start it again with `perfect-play serve`.",
    );
  });
}
