// Gives every cell an editor, with the reader's saved edits.

import { Browser } from "./browser.js";
import { showProgress } from "./progress.js";
import { acceptSecret, server } from "./server.js";
import { Sheet } from "./sheet.js";
import { addWork } from "./work.js";

/** @import { Source } from "./cell.js" */

/**
 * @param {{chapter: string, cells: Omit<Source, "index">[], module: string | null,
 *   seconds: number}} page What the build wrote. See site/page.rs.
 */
export function start({ chapter, cells, module, seconds }) {
  const isServed = document.querySelector("meta[name=runs-cells]") !== null;
  if (isServed) acceptSecret();
  showProgress();
  addEventListener("storage", showProgress);
  if (cells.length === 0) return;

  const browser = new Browser(module, seconds);
  const sheet = new Sheet(chapter, cells, isServed ? server : browser);
  const followLink = addWork(sheet);
  sheet.addEventListener("change", showProgress);
  sheet.load();
  addEventListener("storage", () => sheet.load());
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && sheet.load());
  for (const touch of isServed ? [] : ["pointerdown", "focusin"]) {
    addEventListener(touch, ({ target }) => {
      // A failure is reported when a cell is run.
      if (target instanceof Element && target.closest(".bench")) browser.load().catch(() => {});
    });
  }
  addEventListener("beforeunload", (event) => {
    if (document.querySelector(".unsaved:not([hidden])")) event.preventDefault();
  });
  // The editors have moved whatever a link was aimed at.
  document.querySelector(":target")?.scrollIntoView();
  followLink?.();
}
