// The panel: opens it, and brings it up to date around what the host is typing.

import { dropDraft, editedFields, openPanel, restoreDraft, saveDraft } from "./drafts.js";
import { morph } from "./morph.js";
import { noteTyping, suggest, takeSuggestion } from "./suggestions.js";

const TYPING_MS = 150;
/** The parts of a form that only the answer to that form replaces. */
const TYPED = "[data-edited], label:has([data-edited]), [name=idempotency_key]";
/** A refusal, with what it takes to answer it. */
const REFUSAL = ".problem, label:has([aria-invalid], [name=override]), #correct:has([name=override])";

let typingTimer = 0;

/** @param {HTMLFormElement} form */
export const hasOtherEdits = (form) => editedFields().some((field) => field.form !== form);

/**
 * The answer to a form of the panel may close it, so nothing can be typed in it meanwhile.
 * @param {HTMLFormElement} sent
 * @returns {() => void} Lets the host type again.
 */
export function lockPanel(sent) {
  const [forms, focused] = [[...(sent.closest(".panel")?.querySelectorAll("form") ?? [])], document.activeElement];
  for (const form of forms) form.inert = true;
  return () => {
    for (const form of forms) form.inert = false;
    if (forms.length && focused instanceof HTMLElement && document.activeElement === document.body) focused.focus({ preventScroll: true });
  };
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
  // A list that a form would act on stays as the host has read it.
  if (cause === "refresh" && old?.querySelector("[data-frozen]")) return;
  if (sent && isDone) {
    sent.reset();
    for (const field of editedFields()) if (field.form === sent) field.removeAttribute("data-edited");
    saveDraft();
  }
  if (old?.id !== fresh.firstElementChild?.id || old?.hasAttribute("data-cleared")) {
    region.replaceChildren(...fresh.childNodes);
    return begin();
  }
  morph(region, fresh, (part) => {
    return part.matches("[data-suggested], #restored") || (part.matches(TYPED) && !sent?.contains(part)) || (cause === "refresh" && part.matches(REFUSAL));
  });
  if (sent && !isDone) {
    saveDraft();
    focusOn(old?.querySelector("[aria-invalid]"));
    old?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }
  suggest();
}

/** @param {Event} event */
function noteEdit({ target, isTrusted }) {
  if (!(target instanceof HTMLElement) || !target.closest(".panel")) return;
  target.toggleAttribute("data-edited", true);
  if (isTrusted && target instanceof HTMLInputElement) noteTyping(target);
  saveDraft();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(suggest, TYPING_MS);
}

/** @param {MouseEvent} event */
function answerClick({ target }) {
  if (!(target instanceof Element) || !target.closest(".panel")) return;
  if (target.closest(".close, #restored a")) {
    dropDraft();
    openPanel()?.toggleAttribute("data-cleared", true);
  }
  takeSuggestion(target);
}

/** @param {HTMLElement} service */
export function startPanel(service) {
  service.addEventListener("input", noteEdit);
  service.addEventListener("click", answerClick);
  begin();
}
