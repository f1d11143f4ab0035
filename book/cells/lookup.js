// A search panel for the library's names, with signatures and `use` lines.

import { button, make } from "./dom.js";

/** @import { Editor } from "./editor.js" */
/**
 * @typedef {{kind: string, name: string, signature: string, import: string, summary: string,
 *   aliases: string[], address: string}} Name See manual/names.rs.
 */

const MAX_SHOWN = 8;

/** @type {Promise<Name[]> | undefined} */
let names;

/**
 * @param {Element} last The button goes after this.
 * @param {Editor} editor
 */
export function addLookup(last, editor) {
  const input = make("input", { type: "search", autocapitalize: "off", spellcheck: false });
  const [count, results] = [make("p", { role: "status" }), make("ul", {})];
  const panel = make("div", { className: "lookup" }, make("label", {}, "A name in the library", input), count, results);
  const search = async () => {
    names ??= fetch("manual/names.json").then((response) => response.json());
    try {
      const found = matches(await names, input.value);
      results.replaceChildren(...found.slice(0, MAX_SHOWN).map((name) => entry(name, editor)));
      count.textContent = input.value.trim() ? tally(found.length) : "Try primes, Chart or solve.";
    } catch {
      names = undefined;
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
  if (found === 0) return "The library has nothing by that name.";
  return found > MAX_SHOWN ? `The first ${MAX_SHOWN} of ${found}.` : `${found} found.`;
}

/**
 * The names that match every word of the query, best first.
 * @param {Name[]} all
 * @param {string} query Such as `Board::new`, `nim solve` or `scatter`.
 */
function matches(all, query) {
  const words = query.toLowerCase().match(/[\p{L}\d_]+/gu) ?? [];
  /** @type {(name: Name, word: string) => number} */
  const fit = ({ name, aliases, summary, import: line }, word) => {
    const called = [name, ...aliases].map((each) => each.toLowerCase());
    const path = line.toLowerCase().split(/\W+/).slice(2);
    if (called.includes(word)) return 8;
    if (called.some((each) => each.startsWith(word))) return 5;
    if (path.includes(word)) return 4;
    return called.some((each) => each.includes(word)) ? 3 : Number(summary.toLowerCase().includes(word));
  };
  const scored = all.map((name) => ({ name, fits: words.map((word) => fit(name, word)) }));
  /** @type {(each: {name: Name, fits: number[]}) => number} */
  const score = ({ name, fits }) => fits.reduce((a, b) => a + b, name.kind === "item" ? 0.5 : 0);
  const found = scored.filter(({ fits }) => fits.length > 0 && !fits.includes(0));
  return found.sort((a, b) => score(b) - score(a)).map(({ name }) => name);
}

/**
 * @param {Name} name
 * @param {Editor} editor
 */
function entry({ kind, name, signature, import: line, summary, address }, editor) {
  const title = kind === "member" ? `${/(\w+);$/.exec(line)?.[1]}::${name}` : name;
  const link = make("a", { href: `manual/${address}`, target: "_blank" }, title);
  const add = button("Add this line", () => editor.prepend(line));
  return make(
    "li",
    {},
    make("p", {}, link, ` ${summary}`),
    make("p", {}, make("code", {}, signature)),
    make("p", {}, make("code", {}, line), " ", add),
  );
}
