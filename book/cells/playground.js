// The client for the Rust Playground: a crate's source in, and a module or
// cargo's errors out. docs/playground.md has the protocol.

/** @import { Analysis } from "./analysis.js" */
/** @import { Reply } from "./replies.js" */

/** The service gives up on a compile after 10 s, but may queue it first. */
const PATIENCE = 45_000;
const KEPT = "Your work is kept, and changed values still run.";

const FAILURES = {
  slow: "The Rust Playground is too slow to answer just now. Press Run again in a minute.",
  busy: "The Rust Playground is busy. Press Run again in a minute.",
  offline: "This device is offline, so the Rust Playground cannot be reached.",
  blocked:
    "The Rust Playground cannot be reached. It may be down, or this network may block it, as a school's often does.",
  changed:
    "The Rust Playground has changed, and this page does not understand its reply. Please tell whoever publishes this book.",
};

/** A failure of the service, and not of the reader's code. */
export class Unavailable extends Error {
  /** @param {keyof typeof FAILURES} how */
  constructor(how) {
    super(`${FAILURES[how]} ${KEPT}`);
  }
}

/**
 * @param {string} address
 * @param {string} code
 * @param {Analysis} analysis
 * @returns {Promise<Reply>}
 */
export async function compile(address, code, analysis) {
  const signal = AbortSignal.timeout(PATIENCE);
  // Only a debug build catches overflow.
  const options = { target: "wasm", channel: "stable", mode: "debug", edition: "2024", crateType: "cdylib", tests: false };
  const request = fetch(`${address}/compile`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...options, code }),
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal,
  });
  const [{ status }, text] = await request
    .then(async (response) => /** @type {const} */ ([response, await response.text()]))
    .catch(() => {
      throw new Unavailable(signal.aborted ? "slow" : navigator.onLine ? "blocked" : "offline");
    });
  const reply = parseJson(text);
  if (status === 504 || /timed out|timeout/i.test(reply?.error ?? "")) throw new Unavailable("slow");
  // The service answers 500 to a request that it cannot read, too.
  const isRejected = /deserialize|request was invalid|not a valid/i.test(reply?.error ?? "");
  if (status === 429 || (status >= 500 && !isRejected)) throw new Unavailable("busy");
  // A filter or a captive portal answers with a page of its own.
  if (!reply && [200, 401, 403, 407, 451].includes(status)) throw new Unavailable("blocked");
  if (reply?.success === false && typeof reply.stderr === "string") {
    if (/^error/m.test(reply.stderr) && !/\(signal: \d+/.test(reply.stderr)) return { stderr: reply.stderr };
    throw new Unavailable("busy");
  }
  const bytes = reply?.success === true && typeof reply.code === "string" && analysis.assemble(reply.code);
  if (!bytes || !WebAssembly.validate(bytes)) throw new Unavailable("changed");
  return { bytes };
}

/**
 * @param {string} text
 * @returns {{error?: string, success?: unknown, code?: unknown, stderr?: unknown} | undefined}
 */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
