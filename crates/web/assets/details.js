// Keeps what a guest has typed, in this tab only, while they choose another time or language.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form[data-keeps-draft]"));
const key = `draft ${location.pathname}`;
// Upgrades, and what the address gives, belong to the time and the party that were chosen.
const chosen = new URLSearchParams(location.search);
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input:not([type=hidden], [type=number]), textarea, select")])
  .filter((field) => !chosen.has(field.name));

/** @param {HTMLInputElement} field */
const propertyOf = (field) => (field.type === "checkbox" ? "checked" : "value");

/** @param {Storage} storage */
function keepDraftIn(storage) {
  const draft = JSON.parse(storage.getItem(key) ?? "{}");
  for (const field of fields.filter(({ name }) => name in draft)) {
    Object.assign(field, { [propertyOf(field)]: draft[field.name] });
    if (draft[field.name]) field.closest("details")?.setAttribute("open", "");
  }

  const save = () => storage.setItem(key, JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, field[propertyOf(field)]]))));
  form.addEventListener("input", save);
  form.addEventListener("submit", ({ submitter }) => (submitter?.getAttribute("name") === "back" ? save() : storage.removeItem(key)));
}

try {
  keepDraftIn(sessionStorage);
} catch {
  // A browser may refuse storage to a page in another site's frame. The form works without it.
}
