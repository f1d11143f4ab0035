// The web worker that runs a cell. The Rust side of this interface is
// src/bin/perfect-play/cells/harness/browser.rs.

/** @typedef {{memory: WebAssembly.Memory, run: (entry: number) => void, attempt: (call: number) => void}} Exports */
/** @typedef {{module: WebAssembly.Module, entry: number, cell: number, inputs: Record<string, string>}} Request */

/**
 * The worker is built from this function's source text, so the function must
 * not refer to anything outside itself.
 * @param {typeof import("../play/instantiate.js").instantiate} instantiate
 */
export function work(instantiate) {
  const MAX_PRINTED = 1_000_000;
  /** This many prints are posted immediately, so that they survive Stop. */
  const PROMPT_PRINTS = 2000;

  /** @param {MessageEvent<Request>} event */
  onmessage = async ({ data: { module, entry, cell, inputs } }) => {
    /** @type {Record<string, string>} */
    const reports = { printed: "" };
    let [size, prints, hasPanicked] = [0, 0, false];
    /** @type {Exports} */
    let exports;
    /** @type {(at: number, length: number) => Uint8Array} */
    const bytes = (at, length) => new Uint8Array(exports.memory.buffer, at, length);
    const [decoder, encoder] = [new TextDecoder("utf-8", { ignoreBOM: true }), new TextEncoder()];

    /** @param {string} text */
    const print = (text) => {
      size += text.length;
      // Under a checker, which may repeat a `println!` a million times, excess
      // output is dropped and the run continues.
      if (size > MAX_PRINTED && !reports.attempt) throw new Error("flood");
      if (reports.begin !== String(cell) || size > MAX_PRINTED) return;
      reports.printed += text;
      if (++prints <= PROMPT_PRINTS) postMessage({ printed: text });
    };
    const page = {
      /** @type {(name: number, size: number, text: number, length: number) => void} */
      send(name, size, text, length) {
        const [key, value] = [bytes(name, size), bytes(text, length)].map((b) => decoder.decode(b));
        if (key === "printed") return print(value);
        reports[key] = value;
        if (key === "failure") hasPanicked = true;
        // The page needs these if it has to end this worker.
        if (["attempt", "begin"].includes(key) && value !== "0") postMessage({ [key]: value });
      },
      /** @type {(name: number, size: number, to: number, room: number) => number} */
      receive(name, size, to, room) {
        const input = inputs[decoder.decode(bytes(name, size))];
        if (input === undefined) return -1;
        const encoded = encoder.encode(input);
        if (encoded.length === room) bytes(to, room).set(encoded);
        return encoded.length;
      },
      /** @param {number} call */
      catch_trap(call) {
        try {
          exports.attempt(call);
        } catch (error) {
          if (!hasPanicked) throw error;
        }
        // The checker reports this panic itself.
        hasPanicked = false;
        delete reports.failure;
      },
    };

    try {
      // A new instance, so that no state is left from the last run.
      exports = /** @type {Exports} */ (await instantiate(module, { page }));
      exports.run(entry);
    } catch (error) {
      // A panic has already been reported. Out of memory traps with no message.
      if (size > MAX_PRINTED && !reports.attempt) reports.end = "flood";
      else if (/stack|recursion|out of bounds/i.test(String(error))) reports.end = "stack";
      else reports.end = error instanceof WebAssembly.RuntimeError ? "memory" : "foreign";
    }
    postMessage({ reports });
  };
}
