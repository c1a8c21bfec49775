// The times and guests that the panel's forms suggest. A field that holds a chosen guest's detail has `data-chosen`.

import { editedFields, fieldOf, typeInto } from "./drafts.js";
import { morph } from "./morph.js";

const ASKED_OF_TIMES = ["date", "time", "party_size", "area", "needs"];
/** What the book knows a guest by. None of it may pass to another guest. */
const IDENTITY = ["gpid", "phone", "email"];

let suggestionsAsked = 0;

export async function suggest() {
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector(".panel [data-suggests]"));
  const isAsked = !form?.dataset.suggests || editedFields().some(({ name }) => ASKED_OF_TIMES.includes(name));
  if (!form?.querySelector("[data-suggested]") || !isAsked) return;
  const [own, body] = [++suggestionsAsked, new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]))];
  const home = form.closest(".service")?.getAttribute("data-home");
  // With no answer there are no suggestions, and the form still works.
  const html = await fetch(`${home}/suggestions`, { method: "POST", body }).then((reply) => reply.text(), () => "");
  if (own !== suggestionsAsked) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const old of form.querySelectorAll("[data-suggested]")) {
    const fresh = page.getElementById(old.id);
    if (fresh) morph(old, fresh);
    else old.replaceChildren();
  }
}

/** @param {(field: HTMLInputElement) => boolean} isCleared */
function forgetGuest(isCleared) {
  for (const field of editedFields().filter(({ dataset }) => "chosen" in dataset)) {
    field.removeAttribute("data-chosen");
    if (isCleared(field)) typeInto(field, "");
  }
}

/**
 * Typing over a chosen guest's detail means another guest. They may share the name, unless it is the last name that is typed.
 * @param {HTMLInputElement} typed
 */
export function noteTyping(typed) {
  if (!typed.hasAttribute("data-chosen")) return;
  forgetGuest((field) => field !== typed && (typed.name === "last_name" || IDENTITY.includes(field.name)));
}

/** @param {Element} tapped */
export function takeSuggestion(tapped) {
  const button = tapped.closest("button");
  if (!button) return;
  if ("forgetsGuest" in button.dataset) {
    forgetGuest(() => true);
    fieldOf(button.form, "last_name")?.focus();
  }
  const values = new URLSearchParams(button.dataset.fill);
  for (const [name, value] of values) {
    const field = fieldOf(button.form, name);
    field?.toggleAttribute("data-chosen", values.has("gpid") && value !== "");
    if (field) typeInto(field, value);
  }
}
