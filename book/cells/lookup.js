// A search panel for the library's names and std's everyday methods, with
// signatures and `use` lines.

import { button, make } from "./dom.js";
import { loadNames, topicTest } from "./names.js";

/** @import { Editor } from "./editor.js" */
/** @import { Name } from "./names.js" */

const MAX_SHOWN = 8;

/**
 * @param {Element} last The button goes after this.
 * @param {Editor} editor
 * @param {() => string[]} codes The page's cells, whose topics come first.
 */
export function addLookup(last, editor, codes) {
  const input = make("input", { type: "search", autocapitalize: "off", spellcheck: false });
  const [count, results] = [make("p", { role: "status" }), make("ul", {})];
  const panel = make("div", { className: "lookup" }, make("label", {}, "A name in the library, in Rust or in Python", input), count, results);
  const search = async () => {
    try {
      const found = matches(await loadNames(), input.value, topicTest(codes()));
      results.replaceChildren(...found.slice(0, MAX_SHOWN).map((name) => entry(name, editor)));
      count.textContent = input.value.trim() ? tally(found.length) : "Try primes, Chart or append.";
    } catch {
      count.textContent = "The names could not be loaded. Check your connection.";
    }
  };
  const toggle = () => {
    opener.ariaExpanded = String(!panel.isConnected);
    if (panel.isConnected) return panel.remove();
    last.parentElement?.after(panel);
    input.value = editor.word;
    input.focus();
    input.select();
    search();
  };
  const opener = Object.assign(button("Look up", toggle), { name: "lookup", ariaExpanded: "false" });
  input.oninput = search;
  panel.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    toggle();
    editor.focus();
  };
  last.after(opener);
}

/** @param {number} found */
function tally(found) {
  if (found === 0) return "Nothing has that name.";
  return found > MAX_SHOWN ? `The first ${MAX_SHOWN} of ${found}.` : `${found} found.`;
}

/**
 * The names that match every word of the query, best first.
 * @param {Name[]} all
 * @param {string} query Such as `Board::new`, `nim solve` or `scatter`.
 * @param {(name: Name) => boolean} isTopical
 */
function matches(all, query, isTopical) {
  const words = query.toLowerCase().match(/[\p{L}\d_]+/gu) ?? [];
  /** @type {(name: Name, word: string) => number} */
  const fit = ({ name, aliases, summary, import: line, owner = "" }, word) => {
    const called = [name, ...aliases].map((each) => each.toLowerCase());
    const path = [...line.split(/\W+/).slice(2), owner].map((each) => each.toLowerCase());
    if (called.includes(word)) return 8;
    if (called.some((each) => each.startsWith(word))) return 5;
    if (path.includes(word)) return 4;
    return called.some((each) => each.includes(word)) ? 3 : Number(summary.toLowerCase().includes(word));
  };
  const scored = all.map((name) => ({ name, fits: words.map((word) => fit(name, word)) }));
  /** @type {(each: {name: Name, fits: number[]}) => number} */
  const score = ({ name, fits }) =>
    fits.reduce((a, b) => a + b, (name.kind === "item" ? 0.5 : 0) + (isTopical(name) ? 1 : name.address ? 0 : 0.75));
  const found = scored.filter(({ fits }) => fits.length > 0 && !fits.includes(0));
  return found.sort((a, b) => score(b) - score(a)).map(({ name }) => name);
}

/**
 * @param {Name} name
 * @param {Editor} editor
 */
function entry({ name, owner, signature, import: line, summary, address, example }, editor) {
  const title = owner ? `${owner}::${name}` : name;
  const link = address ? make("a", { href: `manual/${address}`, target: "_blank" }, title) : make("b", {}, title);
  const add = button("Add this line", () => editor.prepend(line));
  return make(
    "li",
    {},
    make("p", {}, link, ` ${summary}`),
    make("p", {}, make("code", {}, signature)),
    example ? make("p", {}, "For example: ", make("code", {}, example)) : "",
    line ? make("p", {}, make("code", {}, line), " ", add) : "",
  );
}
