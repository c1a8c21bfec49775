// What is typed in the panel. An edited field has `data-edited`. In a panel with `data-draft`, the edits
// outlast other panels and other pages.

/** An older draft is taken to have been given up. */
const DRAFT_MS = 20 * 60_000;

/** @typedef {{ form: string, name: string, value: string, was?: string, isChosen: boolean }} Edit */
/** @typedef {{ edits: Edit[], idempotencyKey?: string, at: number }} Draft */

export const openPanel = () => /** @type {HTMLElement | null} */ (document.querySelector(".panel"));
export const editedFields = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".panel [data-edited]")]);
const keyField = () => /** @type {HTMLInputElement | null} */ (document.querySelector(".panel [name=idempotency_key]"));

/** Where the open panel's draft is stored, if it keeps one. */
function storageKey() {
  const name = openPanel()?.dataset.draft;
  return name && `${location.pathname}/${name}`;
}

/**
 * @param {HTMLFormElement | null} form
 * @param {string} name
 */
export const fieldOf = (form, name) => /** @type {HTMLInputElement | null | undefined} */ (form?.elements.namedItem(name));

/**
 * Types into a field of the panel, as the host would.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
export function typeInto(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function dropDraft() {
  const key = storageKey();
  if (key) sessionStorage.removeItem(key);
}

/**
 * Each edit keeps the value that it was typed over, so that the server can tell if somebody else has changed that.
 * The draft keeps its idempotency key, since it may have been saved although no answer came.
 */
export function saveDraft() {
  const edits = editedFields().map(({ form, name, value, type, checked, dataset }) => ({
    form: form?.id ?? "",
    name,
    value: type === "checkbox" && !checked ? "" : value,
    was: fieldOf(form, `was.${name}`)?.value,
    isChosen: "chosen" in dataset,
  }));
  const key = storageKey();
  if (key && edits.length) sessionStorage.setItem(key, JSON.stringify({ edits, idempotencyKey: keyField()?.value, at: Date.now() }));
  else dropDraft();
}

/** @param {Edit} edit */
function restoreEdit(edit) {
  const form = /** @type {HTMLFormElement | null} */ (document.getElementById(edit.form));
  const [field, was] = [fieldOf(form, edit.name), fieldOf(form, `was.${edit.name}`)];
  if (!field) return;
  if (field.type === "checkbox") field.checked = edit.value !== "";
  else field.value = edit.value;
  if (was && edit.was !== undefined) was.value = edit.was;
  field.toggleAttribute("data-edited", true);
  field.toggleAttribute("data-chosen", edit.isChosen);
  field.closest("details")?.setAttribute("open", "");
}

export function restoreDraft() {
  const [key, field] = [storageKey(), keyField()];
  if (!key || openPanel()?.hasAttribute("data-starts-afresh")) return;
  /** @type {Draft | null} */
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (!draft || Date.now() - draft.at > DRAFT_MS) return dropDraft();
  draft.edits.forEach(restoreEdit);
  if (field && draft.idempotencyKey) field.value = draft.idempotencyKey;
  document.getElementById("restored")?.removeAttribute("hidden");
}
