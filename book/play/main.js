// Starts each game or stepper as the reader nears it. Until then, and if it
// cannot start, the still figure stays.

import { Widget } from "./widget.js";

/** @type {Map<Element, Widget>} */
const widgets = new Map();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) {
        watcher.unobserve(target);
        widgets.get(target)?.start();
      }
    }
  },
  { rootMargin: "300px" },
);

/** Opens a shared link. One that names nothing here goes to the first. */
function followLink() {
  const link = location.hash.slice(1);
  if (!link.startsWith("play=")) return;
  const all = [...widgets.values()];
  const widget = all.find(({ name }) => name === link.split(".")[1]) ?? all[0];
  watcher.unobserve(widget.figure);
  widget.start(link);
}

for (const figure of document.querySelectorAll("figure")) {
  if (figure.dataset.play) {
    widgets.set(figure, new Widget(figure, figure.dataset.play));
    watcher.observe(figure);
  }
}
followLink();
addEventListener("hashchange", followLink);
