// Suggests names as the reader types. It knows no types, so after a dot it offers
// std's everyday methods, and those of the library's types that the cells name.

import * as cm from "../vendor/codemirror.js";
import { loadNames, topicTest } from "./names.js";

/** @import { Completion, CompletionSource } from "@codemirror/autocomplete" */
/** @import { Name } from "./names.js" */

const WORDS = `let mut fn if else for in while loop return break continue match true false Some None
  Vec String Option u32 u64 i32 i64 usize f64 bool println! format! vec!`.split(/\s+/);

/** @param {string} signature Drops all that comes before the arguments. */
const detail = (signature) => signature.replace(/^(pub )?(const )?fn \w+/, "").replace(/^(pub )?(struct|enum|trait|type|const) .*/s, " $2");

/**
 * The functions, types and variables that some code defines.
 * @param {string} code
 * @param {number | null} cursor Only variables in scope here are listed. Null
 *   is the end of the code.
 * @returns {Completion[]}
 */
function definedIn(code, cursor) {
  /** @type {Completion[]} */
  const found = [];
  // A block that is not closed yet ends at its last token.
  const at = cursor === null ? code.length + 1 : code.slice(0, cursor).trimEnd().length;
  cm.rustLanguage.parser.parse(code).iterate({
    enter({ name, node, from, to }) {
      const isAround = from <= at && at <= to;
      const [label, parent] = [code.slice(from, to), node.parent];
      if (/^(Block|MatchArm|(For|While|If|Closure)Expression)$/.test(name)) return isAround;
      if (name === "ParamList") return Boolean(parent && parent.from <= at && at <= parent.to);
      if (name === "BoundIdentifier" && parent?.name === "FunctionItem") {
        found.push({ label, detail: code.slice(to, parent.getChild("Block")?.from ?? to).replace(/\s+/g, " ").trimEnd() });
      } else if (name === "BoundIdentifier" && to <= at) {
        const kind = parent?.name === "Parameter" ? code.slice(to, parent.to) : "";
        found.push({ label, detail: kind });
      } else if (name === "TypeIdentifier" && ["StructItem", "EnumItem"].includes(parent?.name ?? "")) {
        found.push({ label });
      }
      return name !== "UseDeclaration";
    },
  });
  return found;
}

/**
 * @param {Name} name
 * @param {number} boost
 * @param {boolean} shouldImport
 * @returns {Completion}
 */
function suggestion({ name, signature, summary, owner, import: line }, boost, shouldImport) {
  /** @type {Completion["apply"]} */
  const withImport = (view, _, from, to) => {
    const changes = [{ from: 0, insert: `${line}\n` }, { from, to, insert: name }];
    view.dispatch({ changes, selection: { anchor: from + line.length + 1 + name.length } });
  };
  const info = [owner ? `${owner}: ${summary}` : summary, shouldImport ? `Adds ${line}` : ""].join(" ").trim();
  return { label: name, detail: detail(signature), info, boost, apply: shouldImport ? withImport : undefined };
}

/**
 * @param {() => string[]} above The code of the cells above.
 * @returns {CompletionSource}
 */
export const completions = (above) => async (context) => {
  const [, path, dot, word] = /(?:(\w+)::|([^.]\.))?(\w*)$/.exec(context.state.sliceDoc(Math.max(0, context.pos - 80), context.pos)) ?? [];
  const before = context.state.sliceDoc(0, context.pos - word.length);
  const isQuiet = /Comment|String|Char|Float|Integer/.test(cm.syntaxTree(context.state).resolveInner(context.pos, -1).name);
  const isNaming = /\b(let|mut|fn|for|struct)\s+$/.test(before) && !/&mut\s+$/.test(before);
  if (isQuiet || isNaming || !(context.explicit || path || dot || word.length > 1)) return null;

  const [names, code] = [await loadNames().catch(() => []), context.state.doc.toString()];
  const codes = [...above(), code];
  const [isTopical, everything] = [topicTest(codes), codes.join("\n")];
  const imports = (everything.match(/\buse [^;]*;/g) ?? []).join(" ");
  const words = new Set(everything.match(/\w+/g));
  const imported = new Set(imports.match(/\w+/g));
  /** @type {Completion[]} */
  let options;
  if (dot) {
    const isNear = (/** @type {Name} */ it) => !it.address || isTopical(it) || words.has(it.owner ?? "");
    const methods = names.filter((it) => /\(&?(mut )?self\b/.test(it.signature) && isNear(it));
    options = methods.map((it) => suggestion(it, it.address ? Number(words.has(it.owner ?? "")) : 2, false));
  } else if (path) {
    // `draw` may stand for `figures::nim`.
    const module = new RegExp(`([\\w:]+) as ${path};`).exec(imports)?.[1] ?? path;
    const isInside = (/** @type {Name} */ it) => (it.owner ? it.owner === path : it.import.endsWith(`${module}::${it.name};`));
    const inside = names.filter(isInside);
    options = (inside.some(isTopical) ? inside.filter(isTopical) : inside).map((it) => suggestion(it, 0, false));
  } else {
    const earlier = codes.slice(0, -1).reverse().flatMap((it) => definedIn(it, null));
    const seen = new Set();
    const isNew = (/** @type {Completion} */ { label }) => !seen.has(label) && seen.add(label);
    const isInScope = (/** @type {Name} */ it) => imported.has(it.name) || (imported.has("prelude") && it.import.includes("prelude"));
    const items = names.filter((it) => it.kind === "item").sort((a, b) => Number(isTopical(b)) - Number(isTopical(a)));
    const collections = names.filter((it) => it.name === "new" && !it.address && it.import);
    const types = collections.map((it) => ({ ...it, name: it.owner ?? "", signature: "", owner: undefined, summary: "" }));
    options = [
      ...definedIn(code, before.length).map((it) => ({ ...it, boost: 9 })),
      ...earlier.map((it) => ({ ...it, boost: 3 })),
      ...WORDS.map((label) => ({ label, boost: 2 })),
      ...[...types, ...items].map((it) => suggestion(it, isInScope(it) ? 1 : isTopical(it) ? -20 : -50, !isInScope(it))),
    ].filter(isNew);
  }
  return { from: before.length, options, validFor: /^\w*$/ };
};
