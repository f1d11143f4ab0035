// The secret of `serve`, or the join code of `class`. It arrives in the URL.

import { withStorage } from "./storage.js";

const KEY = "perfect-play/secret";

let accepting = Promise.resolve(false);

/** The secret in the URL, or else the one that start.js saved for this tab. */
export const offered = () =>
  new URL(location.href).searchParams.get("token") ?? withStorage(() => sessionStorage.getItem(KEY));

/** @param {string | null} secret */
const credentials = (secret) => ({
  Authorization: `token ${encodeURIComponent(secret ?? "")}`,
});

/**
 * Moves the secret from the URL to storage, so that a copied link omits it.
 * @param {string} route A URL whose `GET` succeeds if the secret is right.
 */
export function acceptSecret(route) {
  const secret = offered();
  if (secret === null) return;
  accepting = keepIfRight(route, secret).catch(() => false);
}

/**
 * Stores a secret only if the server accepts it, so that an old URL from the
 * history cannot overwrite the current one.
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
 * Like `fetch`, but tries each secret this browser has until one is accepted.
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
