// The panel's forms. What is typed in them outlasts refreshes, other panels and other pages, and they
// suggest times and guests.

import { morph } from "./morph.js";

const TYPING_MS = 150;
/** An older draft is taken to have been given up. */
const DRAFT_MS = 20 * 60_000;
const ASKED_OF_TIMES = ["date", "time", "party_size", "area", "needs"];
const NAMES_OF_GUEST = ["first_name", "last_name"];

/** @typedef {{ form: string, name: string, value: string, was?: string }} Edit */

let home = "";
let typingTimer = 0;
let suggestionsAsked = 0;

const openPanel = () => document.querySelector(".panel");
const editedFields = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".panel [data-edited]")]);
const draftKey = () => `${home}/${openPanel()?.id}`;

/**
 * @param {HTMLFormElement | null} form
 * @param {string} name
 */
const fieldOf = (form, name) => /** @type {HTMLInputElement | null | undefined} */ (form?.elements.namedItem(name));

/** @param {HTMLFormElement} form */
export const hasOtherEdits = (form) => editedFields().some((field) => field.form !== form);

/** Each edit keeps the value that it was typed over, so that the server can tell if somebody else has changed that. */
function saveDraft() {
  /** @type {Edit[]} */
  const edits = editedFields().map(({ form, name, value, type, checked }) => {
    return { form: form?.id ?? "", name, value: type === "checkbox" && !checked ? "" : value, was: fieldOf(form, `was.${name}`)?.value };
  });
  if (edits.length) sessionStorage.setItem(draftKey(), JSON.stringify({ edits, at: Date.now() }));
  else sessionStorage.removeItem(draftKey());
}

function restoreDraft() {
  /** @type {{ edits: Edit[], at: number } | null} */
  const draft = JSON.parse(sessionStorage.getItem(draftKey()) ?? "null");
  if (!draft || Date.now() - draft.at > DRAFT_MS) return sessionStorage.removeItem(draftKey());
  for (const edit of draft.edits) {
    const form = /** @type {HTMLFormElement | null} */ (document.getElementById(edit.form));
    const [field, was] = [fieldOf(form, edit.name), fieldOf(form, `was.${edit.name}`)];
    if (!field) continue;
    if (field.type === "checkbox") field.checked = edit.value !== "";
    else field.value = edit.value;
    if (was && edit.was !== undefined) was.value = edit.was;
    field.toggleAttribute("data-edited", true);
    field.closest("details")?.setAttribute("open", "");
  }
}

async function suggest() {
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector(".panel [data-suggests]"));
  const isAsked = !form?.dataset.suggests || editedFields().some(({ name }) => ASKED_OF_TIMES.includes(name));
  if (!form?.querySelector("[data-suggested]") || !isAsked) return;
  const [own, body] = [++suggestionsAsked, new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]))];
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

/** @param {Element | null | undefined} field */
function focusOn(field) {
  if (!(field instanceof HTMLElement)) return;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  if (field instanceof HTMLInputElement) field.select();
}

function begin() {
  const panel = openPanel();
  if (!panel) return;
  restoreDraft();
  document.querySelector(".service aside")?.scrollTo(0, 0);
  focusOn(panel.querySelector("[aria-invalid]") ?? panel.querySelector("[autofocus]"));
  suggest();
}

/**
 * @param {Element} fresh The region that holds the panel.
 * @param {HTMLFormElement | "link" | "refresh"} cause
 * @param {boolean} isDone Whether the form that was sent has succeeded.
 */
export function showPanel(fresh, cause, isDone) {
  const [region, old] = [/** @type {Element} */ (document.getElementById("panel")), openPanel()];
  const sent = cause instanceof HTMLFormElement && old?.contains(cause) ? cause : null;
  // A refusal stays until the host has answered it, and so does a list that a form would act on.
  if (cause === "refresh" && old?.querySelector(".problem, [data-frozen]")) return;
  const sentNames = editedFields().filter(({ form }) => form === sent).map(({ name }) => name);
  if (sent && isDone) {
    sent.reset();
    for (const name of sentNames) fieldOf(sent, name)?.removeAttribute("data-edited");
    saveDraft();
  }
  if (old?.id !== fresh.firstElementChild?.id) {
    region.replaceChildren(...fresh.childNodes);
    return begin();
  }
  const isOwn = "[data-edited], label:has([data-edited]), [name=idempotency_key]";
  morph(region, fresh, (part) => part.hasAttribute("data-suggested") || (part.matches(isOwn) && !sent?.contains(part)));
  if (sent && !isDone) {
    for (const name of sentNames) fieldOf(sent, name)?.toggleAttribute("data-edited", true);
    saveDraft();
    focusOn(old?.querySelector("[aria-invalid]"));
    old?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }
  suggest();
}

/**
 * Types into a field of the panel, as the host would.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
export function typeInto(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Event} event */
function noteEdit({ target, isTrusted }) {
  if (!(target instanceof HTMLElement) || !target.closest(".panel")) return;
  const field = /** @type {HTMLInputElement} */ (target);
  field.toggleAttribute("data-edited", true);
  // Another name is another guest than the one who was chosen.
  const chosen = fieldOf(field.form, "gpid");
  if (chosen && isTrusted && NAMES_OF_GUEST.includes(field.name)) chosen.value = "";
  saveDraft();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(suggest, TYPING_MS);
}

/** @param {MouseEvent} event */
function answerClick({ target }) {
  if (!(target instanceof Element)) return;
  if (target.closest(".panel .close")) sessionStorage.removeItem(draftKey());
  const button = /** @type {HTMLButtonElement | null} */ (target.closest("[data-fill]"));
  for (const [name, value] of new URLSearchParams(button?.dataset.fill)) {
    const field = fieldOf(button?.form ?? null, name);
    if (field) typeInto(field, value);
  }
}

/** @param {HTMLElement} service */
export function startPanel(service) {
  home = service.dataset.home ?? "";
  service.addEventListener("input", noteEdit);
  service.addEventListener("click", answerClick);
  begin();
}
