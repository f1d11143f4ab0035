// Support for widgets whose map the reader can edit or replace.

import { make, saveFile } from "../../cells/dom.js";
import { OwnMaps } from "./own.js";
import { detailsOf, noteDownload, textOf } from "./shelf.js";
import { allowLooking } from "./viewport.js";

/** @import { Input } from "../input.js" */
/** @import { Library, Reply } from "../library.js" */

/** How many milliseconds the message from `echo` stays visible. */
const ECHO = 6000;

/** The one map that comes with the site. */
async function city() {
  const response = await fetch(new URL("helsinki.json", import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error("The streets could not be loaded. Try reloading the page.");
  return response.text();
}

export class Maps {
  #own = new OwnMaps();
  #echo = make("p", { className: "echo", ariaHidden: "true" });
  #timer = 0;
  #root;
  /** The last width that a picture was drawn for. */
  #width = 0;

  /**
   * @param {HTMLElement} root
   * @param {(input: Input) => void} send
   */
  constructor(root, send) {
    this.#root = root;
    root.querySelector(".view")?.after(this.#own.element);
    root.append(this.#echo);
    allowLooking(root, send);
    new ResizeObserver(() => {
      const isStale = root.clientWidth > 0 && Math.abs(root.clientWidth - this.#width) > 30;
      if (!isStale) return;
      this.#width = root.clientWidth;
      send({ do: "" });
    }).observe(root);
    root.addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      if (!action || isTyping || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (root.querySelector(`[data-do=${action}]:not([aria-disabled])`)?.getClientRects().length) send({ do: action });
    });
  }

  cancel() {
    this.#own.library.cancel();
  }

  /**
   * Handles the import panel's actions, and returns the input to send on to the
   * library, if any.
   * @param {Input} input
   * @returns {Promise<Input | undefined>}
   */
  async filter(input) {
    if (!this.#own.takes(input)) return input;
    const value = await this.#own.act(input);
    if (!value) return undefined;
    this.#root.scrollIntoView();
    return { do: "take", value, details: JSON.stringify(await detailsOf(value)) };
  }

  /**
   * Asks the library, and stores or downloads what its reply says.
   * @param {Library} library
   * @param {{widget: string, input?: Input}} request
   * @returns {Promise<Reply>}
   */
  async ask(library, request) {
    this.#width = this.#root.parentElement?.clientWidth ?? 0;
    const size = { width: String(this.#width), height: String(innerHeight) };
    const sized = { ...request, input: { ...request.input, ...size } };
    let reply = await library.ask(sized);
    // The library may ask for two maps: the current one and the next.
    for (let tries = 0; reply.needs && tries < 2; tries += 1) {
      const text = await (reply.needs === "helsinki" ? city() : textOf(reply.needs));
      if (!text) return { refusal: "This browser no longer has that map. If you saved it as a file, open that." };
      reply = await library.ask({ ...sized, stored: { id: reply.needs, text } });
    }
    if (reply.keep) await this.#own.keep(reply.keep);
    if (reply.download) {
      saveFile(reply.download.name, reply.download.text);
      noteDownload(reply.download.id);
    }
    return reply;
  }

  /**
   * Repeats the status for a moment, if the result of `action` is out of sight.
   * @param {string} action
   * @param {string} status
   */
  echo(action, status) {
    const { top = 0, bottom = 0 } = this.#root.querySelector(".view .status")?.getBoundingClientRect() ?? {};
    const isSeen = top > 0 && bottom < innerHeight;
    const isQuiet = isSeen || ["", "look", "zoom", "fit", "tool", "save", "name"].includes(action);
    this.#echo.textContent = isQuiet || this.#root.querySelector("[data-flow]") ? "" : status;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#echo.textContent = ""), ECHO);
  }

  /**
   * Clears a gesture's transform after any reply, even a refusal, and focuses
   * any field that the library asks to have filled in.
   */
  settle() {
    this.#root.querySelector(".sheet")?.removeAttribute("style");
    const box = this.#root.querySelector("[data-asks]");
    if (!(box instanceof HTMLInputElement)) return;
    box.removeAttribute("data-asks");
    box.value = box.defaultValue;
    box.focus();
    box.select();
  }
}
