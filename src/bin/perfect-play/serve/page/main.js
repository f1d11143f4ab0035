// Under `serve`: gives every cell an editor, with the reader's saved edits.

import { Cell } from "./cell.js";
import { loadEdits } from "./edits.js";
import { acceptSecret } from "./server.js";
import { Sheet } from "./sheet.js";

/** @typedef {{chapter: string, cells: {code: string, aside: boolean, exercise: boolean}[]}} Source */

acceptSecret();

// The print page joins all the chapters, and keeps its plain listings.
const data = document.querySelector("script.cells");
if (data && !/\/print(\.html)?$/.test(location.pathname)) {
  /** @type {Source} */
  const { chapter, cells } = JSON.parse(data.textContent);
  const edits = loadEdits(chapter, cells.map(({ code }) => code));
  const sheet = new Sheet();
  document.querySelectorAll("main .cell").forEach((element, index) => {
    const source = { chapter, index, ...cells[index] };
    sheet.cells.push(new Cell(element, source, edits[index], sheet));
  });
  sheet.markStale();
  addEventListener("beforeunload", (event) => {
    if (document.querySelector(".unsaved:not([hidden])")) event.preventDefault();
  });
  // The editors have moved whatever a link was aimed at.
  document.querySelector(":target")?.scrollIntoView();
}
