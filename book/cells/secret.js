// The secret of `serve`, or the join code of `class`. It arrives in the address.

import { withStorage } from "./storage.js";

const KEY = "perfect-play/secret";

let accepting = Promise.resolve();

/** It stays in the address until it is stored, which some browsers never allow. */
const secretInAddress = () => new URL(location.href).searchParams.get("token");

/** @param {string | null} secret */
const credentials = (secret) => ({
  Authorization: `token ${encodeURIComponent(secret ?? "")}`,
});

/**
 * Moves the secret out of the address, so that a copied link lacks it.
 * @param {string} route A `GET` of it succeeds if the secret is right.
 */
export function acceptSecret(route) {
  const secret = secretInAddress();
  if (secret === null) return;
  // An old address, from the history, must not displace the secret in use.
  accepting = fetch(route, { headers: credentials(secret) })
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

/**
 * Like `fetch`, with each secret that this browser has until one is accepted.
 * @param {string} address
 * @param {RequestInit} request
 */
export async function fetchWithSecret(address, request) {
  await accepting;
  const secrets = new Set([
    withStorage(() => localStorage.getItem(KEY)),
    withStorage(() => sessionStorage.getItem(KEY)) ?? secretInAddress(),
  ]);
  let response = Response.error();
  for (const secret of secrets) {
    response = await fetch(address, { ...request, headers: { ...request.headers, ...credentials(secret) } });
    if (response.status !== 403) break;
  }
  return response;
}
