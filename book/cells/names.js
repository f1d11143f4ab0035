// The names that *Look up* and completion know: the library's, and some of std's.

/**
 * @typedef {object} Name See manual/names.rs.
 * @property {"module" | "item" | "member"} kind
 * @property {string} name
 * @property {string} signature
 * @property {string} import The `use` line, or "" if it needs none.
 * @property {string} summary
 * @property {string[]} aliases
 * @property {string} [address] Its page in the manual, if it is the library's.
 * @property {string} [owner] The type that a member belongs to.
 * @property {string} [example]
 */

/** @type {Promise<Name[]> | undefined} */
let library;

/** Fails if the library's names cannot be fetched. */
export async function loadNames() {
  const { manual } = JSON.parse(document.querySelector("script.cells")?.textContent ?? "{}");
  library ??= manual ? fetch("manual/names.json").then((response) => response.json()) : Promise.resolve([]);
  try {
    const [own, { STD }] = await Promise.all([library, import("./std.js")]);
    const withOwner = (/** @type {Name} */ it) => ({ ...it, owner: it.kind === "member" ? /(\w+);$/.exec(it.import)?.[1] : undefined });
    return [...STD, ...own.map(withOwner)];
  } catch (error) {
    library = undefined;
    throw error;
  }
}

/**
 * A test of whether a name is from a topic that these cells import.
 * @param {string[]} codes
 * @returns {(name: Name) => boolean}
 */
export function topicTest(codes) {
  const paths = [...codes.join("\n").matchAll(/perfect_play::(roads|\w+::\w+)/g)];
  const prefixes = [...new Set(paths.map(([path]) => `use ${path}`))];
  return (name) => prefixes.some((prefix) => name.import.startsWith(prefix));
}
