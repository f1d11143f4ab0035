// Asks a student for the class's join code, if this browser lacks the right one.

import { button, make, tools } from "./dom.js";
import { fetchWithSecret, keepIfRight, offered } from "./secret.js";

const NEEDED = "To run new code, type the join code from your teacher.";
const WRONG = "That join code is wrong, or has been changed. Look at your teacher's again.";

/** Dispatches the event `joined`. */
const classroom = new EventTarget();

/** @param {string} route */
const isRefused = (route) => fetchWithSecret(route, {}).then(({ status }) => status === 403, () => false);

/** @returns {Promise<void>} */
export const whenJoined = () => new Promise((resolve) => classroom.addEventListener("joined", () => resolve(), { once: true }));

/**
 * @param {string} route A URL that answers a `GET` with 403 without the code.
 * @returns {Promise<boolean>} Whether it had to ask.
 */
export async function askToJoin(route) {
  if (!(await isRefused(route))) return false;
  if (!document.querySelector(".join")) document.querySelector("main")?.prepend(joinForm(route));
  return true;
}

/** @param {string} route */
function joinForm(route) {
  const words = make("p", { role: "alert" }, offered() === null ? NEEDED : WRONG);
  const code = make("input", { ariaLabel: "Join code", required: true, size: 10, spellcheck: false, autocapitalize: "none" });
  const later = button("Later", () => form.remove());
  const form = make("form", { className: "join bench" }, words, tools(code, make("button", {}, "Join"), later));
  const joined = () => {
    form.remove();
    classroom.dispatchEvent(new Event("joined"));
  };
  // Otherwise mdBook would turn the page.
  form.onkeydown = (event) => event.stopPropagation();
  form.onsubmit = (event) => {
    event.preventDefault();
    keepIfRight(route, code.value.replace(/\s/g, "")).then(
      (isRight) => (isRight ? joined() : (words.textContent = WRONG)),
      () => (words.textContent = "The class's computer does not answer."),
    );
  };
  // Another tab may join first.
  addEventListener("storage", async () => form.isConnected && !(await isRefused(route)) && joined());
  return form;
}
