// Touch, mouse and keyboard input on a zoomable map. A CSS transform follows a
// gesture immediately, and the library redraws the map when it ends. See
// src/roads/presentation/page/editor/.

import { isSecondTap, make } from "../../cells/dom.js";
import { SLOP } from "../drag.js";
import { ARROWS } from "../keys.js";

/** @import { Input } from "../input.js" */
/** @typedef {{x: number, y: number}} Point */

/** A drag starts or ends at a town within this many pixels. */
const REACH = 20;
/** A wheel gesture ends after this many milliseconds without an event. */
const REST = 200;

/** @param {Point} a @param {Point} b */
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One movement of the picture or of a town, from its start until it is sent. */
class Gesture {
  /** A point p of the picture is now shown at zoom × p + shift. */
  #zoom = 1;
  #shift = { x: 0, y: 0 };
  #thread = make("div", { className: "thread" });
  hasMoved = false;
  /** @type {HTMLButtonElement | undefined} */
  town;

  /** @param {HTMLElement} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    this.sheet = /** @type {HTMLElement} */ (viewport.firstElementChild);
  }

  /** @param {Point} point On the screen. */
  townAt(point) {
    const towns = [...this.viewport.querySelectorAll("button")].filter((it) => it !== this.town);
    const name = document.elementFromPoint(point.x, point.y)?.getAttribute("data-town");
    if (name) return towns.find((it) => it.value === name);
    const near = towns.filter((it) => gap(middle(it), point) < REACH);
    return near.sort((a, b) => gap(middle(a), point) - gap(middle(b), point)).at(0);
  }

  /** @param {Point} point On the screen. */
  shares(point) {
    const { x, y, width, height } = this.viewport.getBoundingClientRect();
    const [across, down] = [point.x - x - this.#shift.x, point.y - y - this.#shift.y];
    return { x: String(across / this.#zoom / width), y: String(down / this.#zoom / height) };
  }

  /**
   * Pans so that screen point `from` moves to `to`, and zooms about it.
   * @param {Point} from @param {Point} to @param {number} zoom
   */
  carry(from, to, zoom) {
    const corner = this.viewport.getBoundingClientRect();
    for (const axis of /** @type {const} */ (["x", "y"])) {
      this.#shift[axis] = to[axis] - corner[axis] - zoom * (from[axis] - corner[axis] - this.#shift[axis]);
    }
    this.#zoom *= zoom;
    this.sheet.style.transform = `translate(${this.#shift.x}px, ${this.#shift.y}px) scale(${this.#zoom})`;
  }

  /** @param {Point} point */
  #partner(point) {
    return "joins" in this.viewport.dataset ? this.townAt(point) : undefined;
  }

  /** @param {HTMLElement} town @param {Point} point */
  pull(town, point) {
    const [from, corner, partner] = [middle(town), this.viewport.getBoundingClientRect(), this.#partner(point)];
    const to = partner ? middle(partner) : point;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    this.#thread.style.cssText = `left:${from.x - corner.x}px;top:${from.y - corner.y}px;width:${gap(from, to)}px;rotate:${angle}rad`;
    this.#thread.classList.toggle("joining", partner !== undefined);
    this.viewport.append(this.#thread);
  }

  letGo() {
    this.#thread.remove();
  }

  /**
   * @param {Point} point Where it ended.
   * @returns {Input}
   */
  input(point) {
    if (!this.town) return { do: "look", value: String(this.#zoom), ...this.shares(middle(this.viewport)) };
    const [{ value }, other] = [this.town, this.#partner(point)?.value];
    return other ? { do: "join", value, other } : { do: "drag", value, ...this.shares(point) };
  }
}

/** @param {Event} event */
function viewportOf({ target }) {
  const viewport = target instanceof Element && target.closest(".viewport");
  return viewport instanceof HTMLElement ? viewport : undefined;
}

/**
 * @param {HTMLElement} root
 * @param {(input: Input) => void} send
 */
export function allowLooking(root, send) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Gesture | undefined} */
  let gesture;
  let [wasDrag, timer] = [false, 0];

  /** @param {Point} point */
  const finish = (point) => {
    gesture?.letGo();
    if (gesture?.hasMoved) send(gesture.input(point));
    wasDrag = gesture?.hasMoved ?? false;
    gesture = undefined;
  };

  root.addEventListener("pointerdown", (event) => {
    const [viewport, { x, y }] = [viewportOf(event), event];
    if (!viewport || event.button !== 0) return;
    viewport.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { x, y });
    gesture ??= new Gesture(viewport);
    gesture.letGo();
    const mayMove = fingers.size === 1 && !gesture.hasMoved && "moves" in viewport.dataset;
    gesture.town = undefined;
    gesture.town = mayMove ? gesture.townAt(event) : undefined;
  });

  root.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const [from, to] = [fingers.get(pointerId), { x, y }];
    if (!from || !gesture || (!gesture.hasMoved && gap(from, to) < SLOP)) return;
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    gesture.hasMoved = true;
    fingers.set(pointerId, to);
    if (gesture.town) gesture.pull(gesture.town, to);
    else if (other) gesture.carry(from, to, gap(other, to) / Math.max(gap(other, from), 1));
    else gesture.carry(from, to, 1);
  });

  root.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && fingers.size === 0) finish(event);
  });

  // The browser has taken over the touch, to scroll the page.
  root.addEventListener("pointercancel", () => {
    gesture?.letGo();
    gesture?.sheet.removeAttribute("style");
    gesture = undefined;
    fingers.clear();
  });

  // Handles overlap, so send the point and let the library find the nearest. A
  // click from the keyboard has no point, and is left alone.
  const tap = (/** @type {MouseEvent} */ event) => {
    const viewport = viewportOf(event);
    if (!viewport || event.detail === 0) return;
    event.stopPropagation();
    if (!wasDrag && !isSecondTap(event)) send({ do: "point", ...new Gesture(viewport).shares(event) });
  };
  root.addEventListener("click", tap, { capture: true });

  // The wheel scrolls the page, until the map has been clicked or Ctrl is held.
  const wheel = (/** @type {WheelEvent} */ event) => {
    const viewport = viewportOf(event);
    if (!viewport || fingers.size > 0 || !(event.ctrlKey || viewport.matches("[data-pans]:focus-within"))) return;
    event.preventDefault();
    gesture ??= new Gesture(viewport);
    gesture.hasMoved = true;
    gesture.carry(event, event, 2 ** -Math.max(-0.5, Math.min(0.5, event.deltaY / (event.ctrlKey ? 80 : 250))));
    clearTimeout(timer);
    timer = setTimeout(() => fingers.size === 0 && finish(event), REST);
  };
  root.addEventListener("wheel", wheel, { passive: false });

  root.addEventListener("keydown", (event) => {
    const viewport = viewportOf(event);
    if (!viewport || event.ctrlKey || event.metaKey || event.altKey) return;
    const isMovingTown = event.target !== viewport && "moves" in viewport.dataset;
    const [arrow, zoom] = [ARROWS[event.key], { "+": "2", "=": "2", "-": "0.5" }[event.key]];
    if (zoom) send({ do: "zoom", value: zoom });
    else if (arrow && !isMovingTown) send({ do: "look", x: String(0.5 + arrow[0] / 4), y: String(0.5 + arrow[1] / 4) });
    else return;
    event.preventDefault();
  });
}
