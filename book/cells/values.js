// Compares a reader's text with the book's, to see if only values have changed.

import { meaning, tokenize } from "./tokens.js";

/**
 * A place where the build has made a value changeable. See cells/literals.rs.
 * @typedef {{number: number, kind: "value" | "receiver" | "list", start: number}} Slot
 */

/**
 * A number, string or boolean in the reader's text, with its sign but no suffix.
 * @typedef {{kind: string, meaning: string, start: number, end: number, line: number}} Value
 */

/**
 * @typedef {object} Values
 * @property {Value[]} all
 * @property {Map<number, Value[]>} changed Keyed by slot number.
 * @property {number[]} lines Maps the book's line numbers to the reader's.
 */

class Parser {
  at = 0;
  /** The literals' suffixes so far, which must match in both texts. */
  shape = "";

  /** @param {string} code */
  constructor(code) {
    this.tokens = tokenize(code);
  }

  get next() {
    return this.tokens.at(this.at);
  }

  /** @param {string} text */
  eat(text) {
    const isThere = this.next?.text === text;
    if (isThere) this.at += 1;
    return isThere;
  }

  /**
   * @param {boolean} mayHaveSign
   * @returns {Value[] | null}
   */
  value(mayHaveSign) {
    const first = this.next;
    const sign = mayHaveSign && this.eat("-") ? "-" : "";
    const token = this.tokens.at(this.at++);
    if (!first || !token || !(sign ? "if" : "ifsb").includes(token.kind)) return null;
    const [text, end] = [meaning(token), token.start + token.text.length];
    this.shape += token.suffix;
    if (text === null) return null;
    return [{ kind: token.kind, meaning: sign + text, start: first.start, end, line: first.line }];
  }

  /**
   * Parses comma-separated items, up to and including `close`.
   * @param {string} close
   * @param {() => Value[] | null} item
   */
  items(close, item) {
    const all = [];
    while (!this.eat(close)) {
      const one = item();
      if (!one || (!this.eat(",") && this.next?.text !== close)) return null;
      all.push(one);
    }
    return all;
  }

  /**
   * @param {Slot["kind"]} kind
   * @returns {Value[][] | null} One row for each item.
   */
  slot(kind) {
    const value = () => this.value(kind !== "receiver");
    const tuple = () => {
      const parts = this.items(")", value)?.flat() ?? [];
      return parts.length > 1 ? parts : null;
    };
    if (kind !== "list") {
      const one = value();
      return one && [one];
    }
    return this.eat("[") ? this.items("]", () => (this.eat("(") ? tuple() : value())) : null;
  }
}

/**
 * The reader's values, or null if anything but values, whitespace and comments
 * has changed.
 * @param {string} original
 * @param {Slot[]} slots
 * @param {string} text
 * @returns {Values | null}
 */
export function compare(original, slots, text) {
  const [book, reader] = [new Parser(original), new Parser(text)];
  /** @type {Values} */
  const values = { all: [], changed: new Map(), lines: [] };
  const key = (/** @type {Value[][]} */ rows) =>
    JSON.stringify(rows.flat().map((value) => value.kind + value.meaning));
  for (let token; (token = book.next); ) {
    if (!reader.next) return null;
    values.lines[token.line] ??= reader.next.line;
    const slot = slots.find(({ start }) => start === token.start);
    if (slot) {
      const [before, after] = [book.slot(slot.kind), reader.slot(slot.kind)];
      if (!before || !after?.every((row) => row.length === before[0].length)) return null;
      values.all.push(...after.flat());
      if (key(before) !== key(after)) values.changed.set(slot.number, after.flat());
    } else if (token.suffix !== reader.next.suffix || !reader.eat(token.text)) {
      return null;
    } else {
      book.at += 1;
    }
    if (book.shape !== reader.shape) return null;
  }
  return reader.next ? null : values;
}

/**
 * Adds `steps` to a number literal, keeping its format. A decimal steps in its
 * last place, and a boolean toggles. Other literals are unchanged.
 * @param {string} literal
 * @param {number} steps
 * @param {boolean} staysPositive If true, a positive number stays positive, and
 *   0 does not go negative.
 */
export function step(literal, steps, staysPositive) {
  if (["true", "false"].includes(literal)) return String((literal === "true") === (steps % 2 === 0));
  const [, whole, decimals, tail] = /^(-?[\d_]*\d)(?:\.(\d+))?(_*)$/.exec(literal) ?? [];
  if (whole === undefined) return literal;
  const [places, start] = [decimals?.length ?? 0, BigInt(whole.replaceAll("_", "") + (decimals ?? ""))];
  const least = start > 0n ? 1n : 0n;
  let next = start + BigInt(steps);
  if (staysPositive && start >= 0n && next < least) next = least;
  const digits = String(next < 0n ? -next : next).padStart(places + 1, "0");
  let front = digits.slice(0, digits.length - places);
  if (whole.includes("_")) front = front.replace(/\B(?=(\d{3})+$)/g, "_");
  return `${next < 0n ? "-" : ""}${front}${places ? `.${digits.slice(-places)}` : ""}${tail}`;
}
