// Under `serve`: reloads the page when the book has been rebuilt, and shows
// the error when a rebuild has failed.

/** @typedef {{build: string, error: string | null}} Status */

const build = new URL(import.meta.url).searchParams.get("build");
const banner = document.createElement("pre");
banner.className = "build-error";
banner.setAttribute("role", "alert");

let typed = -Infinity;
addEventListener("input", () => (typed = performance.now()));

/** Saved edits outlast a reload, but a run and the reader's place do not. */
const isBusy = () =>
  performance.now() - typed < 3000 ||
  document.querySelector(".bench.running, .unsaved:not([hidden]), .lost") !== null;

/** @param {string | null} error */
function show(error) {
  if (error === null) {
    banner.remove();
  } else if (!banner.isConnected || banner.textContent !== error) {
    banner.textContent = error;
    document.body.append(banner);
  }
}

/** @returns {Promise<void>} */
async function poll() {
  let pause = 150;
  try {
    if (!document.hidden) {
      /** @type {Status} */
      const status = await (await fetch("/.live")).json();
      if (status.build !== build && !isBusy()) {
        location.reload();
        return;
      }
      show(status.error);
    }
  } catch {
    pause = 3000; // The server has stopped, but it may be started again.
  }
  setTimeout(poll, pause);
}

poll();
