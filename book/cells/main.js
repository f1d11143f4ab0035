// Gives every cell an editor, with the reader's saved edits.

import { Browser } from "./browser.js";
import { loadEditors } from "./editor.js";
import { Functions } from "./functions.js";
import { askToJoin } from "./join.js";
import { showProgress } from "./progress.js";
import { acceptSecret } from "./secret.js";
import { server } from "./server.js";
import { Service } from "./service.js";
import { Sheet } from "./sheet.js";
import { addWork } from "./work.js";

/** @import { Source } from "./cell.js" */

/**
 * What the build wrote. See site/page.rs.
 * @typedef {object} Page
 * @property {string} chapter
 * @property {Omit<Source, "index">[]} cells
 * @property {string | null} module
 * @property {number} seconds
 * @property {Record<string, string>} endings
 * @property {Record<string, number>} exercises
 * @property {{address: string, edition: string} | null} compiler
 * @property {{address: string, analysis: string} | null} playground
 */

/** @param {Page} page */
export function start({ chapter, cells, module, seconds, endings, exercises, compiler, playground }) {
  const isServed = document.querySelector("meta[name=runs-cells]") !== null;
  const service = compiler && !isServed ? new Service(compiler) : undefined;
  if (isServed) acceptSecret("/.run");
  if (compiler && service?.isOwn) {
    acceptSecret(compiler.address);
    askToJoin(compiler.address);
  }
  const progress = () => showProgress(exercises);
  progress();
  addEventListener("storage", progress);
  if (cells.length === 0) return;

  const functions = playground && !isServed ? new Functions(playground) : undefined;
  const browser = new Browser(module, { seconds, endings }, { service, functions });
  // Preload these, since the class server may be down when they are needed.
  if (service?.isOwn) Promise.all([browser.load(), loadEditors()]).catch(() => {});
  const sheet = new Sheet(chapter, cells, isServed ? server : browser);
  const followLink = addWork(sheet);
  if (functions) document.querySelector("main")?.append(functions.consent.notice());
  browser.addEventListener("ready", () => sheet.refresh());
  sheet.addEventListener("change", progress);
  sheet.load();
  addEventListener("storage", () => sheet.load());
  // A page restored from the back/forward cache has missed `storage` events.
  addEventListener("pageshow", ({ persisted }) => persisted && sheet.load());
  for (const touch of ["pointerdown", "focusin"]) {
    addEventListener(touch, ({ target }) => {
      if (!(target instanceof Element && target.closest(".bench"))) return;
      // A failure is reported when the editor is opened, or a cell is run.
      Promise.all([loadEditors(), isServed || browser.load()]).catch(() => {});
    });
  }
  // Adding the editors changed the layout, so scroll to the link's target
  // again.
  document.querySelector(":target")?.scrollIntoView();
  followLink?.();
}
