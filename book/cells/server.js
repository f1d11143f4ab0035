// Runs cells on the computer that `serve` is on, with the secret that it needs.

import { randomName } from "./edits.js";
import { withStorage } from "./storage.js";

/** @import { Problem, Runner } from "./runner.js" */
/** @typedef {{outputs: {cell: number, html: string}[], problem: Problem | null}} Reply */

const KEY = "perfect-play/secret";

let accepting = Promise.resolve();

/** It stays in the address until it is stored, which some browsers never allow. */
const secretInAddress = () => new URL(location.href).searchParams.get("token");

/** @param {string | null} secret */
const credentials = (secret) => ({
  Authorization: `token ${encodeURIComponent(secret ?? "")}`,
});

/** Moves the secret out of the address, so that a copied link lacks it. */
export function acceptSecret() {
  const secret = secretInAddress();
  if (secret === null) return;
  // An old address, from the history, must not displace the secret in use.
  accepting = fetch("/.run", { headers: credentials(secret) })
    .then(({ ok }) => {
      if (!ok) return;
      localStorage.setItem(KEY, secret);
      const address = new URL(location.href);
      address.searchParams.delete("token");
      history.replaceState(history.state, "", address);
    })
    .catch(() => {});
  // The reader may turn the page before the server has answered.
  withStorage(() => sessionStorage.setItem(KEY, secret));
}

/** @type {Runner} */
export const server = {
  compiles: true,
  async run({ inputs, show, stop, abort }) {
    const name = randomName();
    const cells = inputs.map(({ code, wanted, source }) => ({
      code,
      wanted,
      exercise: source.exercise ?? false,
    }));
    stop.onabort = () => send(`/.run/${name}`, { method: "DELETE" }).catch(() => {});
    const body = JSON.stringify({ name, cells });
    const response = await send("/.run", { method: "POST", body, signal: abort });
    /** @type {Reply} */
    const { outputs, problem } = await response.json();
    outputs.forEach(({ cell, html }) => show(cell, html));
    return problem;
  },
};

/**
 * @param {string} address
 * @param {RequestInit} request
 */
async function send(address, request) {
  await accepting;
  const secrets = new Set([
    withStorage(() => localStorage.getItem(KEY)),
    withStorage(() => sessionStorage.getItem(KEY)) ?? secretInAddress(),
  ]);
  let refusal = "";
  for (const secret of secrets) {
    const headers = { ...credentials(secret), "Content-Type": "application/json" };
    const response = await fetch(address, { ...request, headers }).catch(() => {
      throw new Error("The server does not answer. Start it again with `perfect-play serve`.");
    });
    if (response.ok) return response;
    refusal = await response.text();
    if (response.status !== 403) break;
  }
  throw new Error(refusal);
}
