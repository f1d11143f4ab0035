// A saved edit that no longer fits its cell, shown for the reader to decide on.

import { forgetEdit, readEdit } from "./edits.js";

/** @import { Edit } from "./edits.js" */

const SHELL = `<p></p><pre class="printed" tabindex="0"></pre>
<div class="tools">
  <button type="button">Use my version</button>
  <button type="button">Discard it</button>
</div>`;

/**
 * @param {Edit} edit
 * @param {string} code The cell as the book has it now.
 * @param {(text: string) => boolean} use Returns whether the text was saved anew.
 */
export function offer(edit, code, use) {
  const box = document.createElement("div");
  box.className = "offer";
  box.innerHTML = SHELL;
  const [words, listing] = box.children;
  words.textContent =
    edit.original === null
      ? "You saved this in a form that this copy of the book does not know."
      : edit.original === code
        ? "You also have this version of the cell."
        : "The book has changed since you edited this cell. Here is your version.";
  listing.textContent = edit.text;
  const [take, discard] = box.querySelectorAll("button");
  // Another tab may have gone on typing under this key.
  const forget = () => readEdit(edit.key).text === edit.text && forgetEdit(edit.key);
  take.onclick = () => {
    // A later version's record may hold more than its text.
    if (use(edit.text) && edit.original !== null) forget();
    box.remove();
  };
  discard.onclick = () => {
    forget();
    box.parentElement?.querySelector("textarea")?.focus();
    box.remove();
  };
  return box;
}
