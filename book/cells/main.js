// Gives every cell an editor, with the reader's saved edits.

import { Browser } from "./browser.js";
import { askToJoin } from "./join.js";
import { showProgress } from "./progress.js";
import { acceptSecret } from "./secret.js";
import { server } from "./server.js";
import { Service } from "./service.js";
import { Sheet } from "./sheet.js";
import { addWork } from "./work.js";

/** @import { Source } from "./cell.js" */

/**
 * @param {{chapter: string, cells: Omit<Source, "index">[], module: string | null, manual: boolean,
 *   seconds: number, endings: Record<string, string>, compiler: {address: string, edition: string} | null}} page What the build wrote. See site/page.rs.
 */
export function start({ chapter, cells, module, seconds, endings, compiler, manual }) {
  const isServed = document.querySelector("meta[name=runs-cells]") !== null;
  const service = compiler && !isServed ? new Service(compiler) : undefined;
  if (isServed) acceptSecret("/.run");
  if (compiler && service?.isOwn) {
    acceptSecret(compiler.address);
    askToJoin(compiler.address);
  }
  showProgress();
  addEventListener("storage", showProgress);
  if (cells.length === 0) return;

  const browser = new Browser(module, { seconds, endings }, service);
  // Preload the module, since the class server may be down when it is needed.
  if (service?.isOwn) browser.load().catch(() => {});
  const sheet = new Sheet(chapter, cells, isServed ? server : browser, manual);
  const followLink = addWork(sheet);
  sheet.addEventListener("change", showProgress);
  sheet.load();
  addEventListener("storage", () => sheet.load());
  // A page restored from the back/forward cache has missed `storage` events.
  addEventListener("pageshow", ({ persisted }) => persisted && sheet.load());
  for (const touch of isServed ? [] : ["pointerdown", "focusin"]) {
    addEventListener(touch, ({ target }) => {
      // A failure is reported when a cell is run.
      if (target instanceof Element && target.closest(".bench")) browser.load().catch(() => {});
    });
  }
  // Adding the editors changed the layout, so scroll to the link's target
  // again.
  document.querySelector(":target")?.scrollIntoView();
  followLink?.();
}
