// The secret of `serve`, or the join code of `class`. It arrives in the address.

import { withStorage } from "./storage.js";

const KEY = "perfect-play/secret";

let accepting = Promise.resolve();

/** The last that this tab was opened with, which start.js has noted if it could. */
const offered = () =>
  new URL(location.href).searchParams.get("token") ?? withStorage(() => sessionStorage.getItem(KEY));

/** @param {string | null} secret */
const credentials = (secret) => ({
  Authorization: `token ${encodeURIComponent(secret ?? "")}`,
});

/**
 * Moves the secret out of the address, so that a copied link lacks it.
 * @param {string} route A `GET` of it succeeds if the secret is right.
 */
export function acceptSecret(route) {
  const secret = offered();
  if (secret === null) return;
  // An old address, from the history, must not displace the secret in use.
  accepting = fetch(route, { headers: credentials(secret) })
    .then(({ ok }) => {
      if (!ok) return;
      localStorage.setItem(KEY, secret);
      sessionStorage.removeItem(KEY);
      const address = new URL(location.href);
      address.searchParams.delete("token");
      history.replaceState(history.state, "", address);
    })
    .catch(() => {});
}

/**
 * Like `fetch`, with each secret that this browser has until one is accepted.
 * @param {string} address
 * @param {RequestInit} request
 */
export async function fetchWithSecret(address, request) {
  await accepting;
  const secrets = new Set([withStorage(() => localStorage.getItem(KEY)), offered()]);
  let response = Response.error();
  for (const secret of secrets) {
    response = await fetch(address, { ...request, headers: { ...request.headers, ...credentials(secret) } });
    if (response.status !== 403) break;
  }
  return response;
}
