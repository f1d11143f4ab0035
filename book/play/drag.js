// Dragging a handle, by pointer or by the arrow keys. It follows the pointer, and
// the library redraws the picture when it is let go.

import { isSecondTap } from "../cells/dom.js";
import { ARROWS, KEYPAD } from "./keys.js";

/** @import { Input } from "./input.js" */

/** A press that strays fewer pixels than this is a tap. */
export const SLOP = 6;
/** How far an arrow key moves a town, as a fraction of the map's size. */
const NUDGE = 0.04;

/** @param {Event} event */
function townOf({ target }) {
  const isTown = target instanceof HTMLButtonElement && target.dataset.x;
  return isTown ? target : undefined;
}

/**
 * @param {HTMLElement} root
 * @param {(input: Input) => void} send
 */
export function allowDragging(root, send) {
  /**
   * @param {HTMLButtonElement} town
   * @param {number} across As a fraction of the map's width.
   * @param {number} down As a fraction of the map's height.
   */
  const move = ({ value, dataset }, across, down) => {
    const [x, y] = [Number(dataset.x) + across, Number(dataset.y) + down];
    send({ do: "drag", value, x: String(x), y: String(y) });
  };

  root.addEventListener("keydown", (event) => {
    const [town, arrow] = [townOf(event), ARROWS[event.key]];
    // On a keypad the arrows go from one handle to the next instead.
    if (town && arrow && !town.closest(`${KEYPAD}, .viewport:not([data-moves])`)) {
      event.preventDefault();
      move(town, arrow[0] * NUDGE, arrow[1] * NUDGE);
    }
  });

  root.addEventListener("click", (event) => {
    const { target, clientX, clientY } = event;
    if (!(target instanceof HTMLElement) || !("points" in target.dataset) || isSecondTap(event)) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    send({ do: "point", x: String((clientX - x) / width), y: String((clientY - y) / height) });
  });

  root.addEventListener("pointerdown", (down) => {
    const town = townOf(down);
    const map = town?.parentElement?.getBoundingClientRect();
    if (!town || !map || town.closest(".viewport")) return;
    let [across, fall, hasMoved] = [0, 0, false];
    town.setPointerCapture(down.pointerId);
    town.onclick = (click) => {
      if (hasMoved) click.stopPropagation();
      hasMoved = false;
    };
    town.onpointermove = ({ pageX, pageY }) => {
      [across, fall] = [pageX - down.pageX, pageY - down.pageY];
      hasMoved ||= Math.hypot(across, fall) > SLOP;
      town.classList.toggle("dragged", hasMoved);
      town.style.transform = hasMoved ? `translate(${across}px, ${fall}px)` : "";
    };
    town.onpointerup = town.onpointercancel = ({ type }) => {
      town.onpointermove = town.onpointerup = town.onpointercancel = null;
      town.classList.remove("dragged");
      town.style.transform = "";
      if (hasMoved && type === "pointerup") {
        move(town, across / map.width, fall / map.height);
      }
      // A mouse drag ends with an immediate click, but a touch drag does not,
      // so remove the click handler on a timer.
      setTimeout(() => (town.onclick = null));
    };
  });
}
