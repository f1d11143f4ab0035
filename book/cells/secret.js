// The secret of `serve`, or the join code of `class`. It arrives in the address.

import { withStorage } from "./storage.js";

const KEY = "perfect-play/secret";

let accepting = Promise.resolve(false);

/** The last that this tab was opened with, which start.js has noted if it could. */
export const offered = () =>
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
  accepting = keepIfRight(route, secret).catch(() => false);
}

/**
 * An old address, from the history, must not displace the secret in use.
 * @param {string} route
 * @param {string} secret
 */
export async function keepIfRight(route, secret) {
  if (!(await fetch(route, { headers: credentials(secret) })).ok) return false;
  const address = new URL(location.href);
  const isKept = withStorage(() => {
    localStorage.setItem(KEY, secret);
    sessionStorage.removeItem(KEY);
    return true;
  });
  if (isKept) address.searchParams.delete("token");
  else address.searchParams.set("token", secret);
  history.replaceState(history.state, "", address);
  return true;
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
