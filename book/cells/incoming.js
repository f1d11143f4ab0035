// Edits that arrive in a link or a file. They are shown, and neither kept nor
// run until the reader says so.

import { button, listing, make, tools } from "./dom.js";

/** @import { Cell } from "./cell.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {{cell?: Cell, text: string}} Incoming With no cell, it is a new one. */

/** @param {(Node | string)[]} contents */
function showPanel(...contents) {
  closePanel();
  const panel = make("section", { className: "incoming bench", tabIndex: -1, ariaLabel: "Edits" }, ...contents);
  document.querySelector("main h1")?.after(panel);
  panel.focus();
  panel.scrollIntoView({ block: "start" });
}

function closePanel() {
  document.querySelector(".incoming")?.remove();
}

function dismiss() {
  closePanel();
  if (location.hash.startsWith("#edits=")) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} words */
export function tell(words) {
  showPanel(make("p", { role: "alert" }, words), tools(button("Close", dismiss)));
}

/**
 * @param {string} origin "This link", say.
 * @param {Incoming[]} all
 * @param {Sheet} sheet
 */
export function review(origin, all, sheet) {
  const isNews = (/** @type {Incoming} */ { cell, text }) =>
    cell ? cell.text !== text : !sheet.cells.some((other) => other.isOwn && other.text === text);
  const edits = all.filter(isNews);
  if (edits.length === 0) return tell(`${origin} has nothing that is not in this page already.`);
  const accept = () => {
    dismiss();
    const cells = edits.map(({ cell, text }) => (cell?.replace(text), cell ?? sheet.addCell(text)));
    cells[0].element.scrollIntoView({ block: "center" });
    if (sheet.runner.compiles) sheet.run(sheet.cells.filter((cell) => cells.includes(cell)));
  };
  const describe = (/** @type {Incoming} */ { cell, text }) => {
    const clash = cell?.isEdited ? ". Your own will be kept under it, as an earlier version" : "";
    const headings = [...document.querySelectorAll("main :is(h1, h2)")];
    const section = headings.filter((h) => cell && h.compareDocumentPosition(cell.element) & Node.DOCUMENT_POSITION_FOLLOWING).at(-1);
    const title = cell ? `A cell under “${section?.textContent}”${clash}` : "A new cell";
    // Such characters could make code look like a comment.
    const plain = text.replace(/\p{Bidi_Control}/gu, (c) => `\\u{${c.charCodeAt(0).toString(16)}}`);
    return make("div", { className: "offer" }, make("p", {}, title), listing(plain));
  };
  const warning = sheet.runner.isNative
    ? " It would run on this computer, and could do anything that you can. Read it first."
    : "";
  showPanel(
    make("p", {}, `${origin} has this code.${warning}`),
    ...edits.map(describe),
    tools(button("Run", accept), button("Ignore it", dismiss)),
  );
}
