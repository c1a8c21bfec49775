// Makes a part of the page match a newer copy of it. Elements that are in both stay the same objects,
// and so keep their focus, their scrolling and whether they are open.

/** The scripts set these, and the server knows nothing of them. */
const SCRIPTS_ATTRIBUTES = ["aria-busy", "inert", "data-edited", "data-chosen"];

/**
 * What an element is paired by: its id, or else its kind and the field that it is or holds.
 * @param {Element} element
 */
function keyOf(element) {
  const field = element.matches("label, .fields") ? element.querySelector("[name]") : element;
  return element.id || `${element.tagName} ${element.classList[0]} ${field?.getAttribute("name")}`;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  const isUsers = (/** @type {string} */ name) => SCRIPTS_ATTRIBUTES.includes(name) || (name === "open" && old instanceof HTMLDetailsElement);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isUsers(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isUsers(name)) old.setAttribute(name, value);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {(old: Element) => boolean} isKept
 */
function morphChildren(old, fresh, isKept) {
  /** @type {Map<string, Element[]>} */
  const unused = new Map();
  for (const child of old.children) unused.set(keyOf(child), [...(unused.get(keyOf(child)) ?? []), child]);
  const wanted = [...fresh.childNodes].map((child) => {
    const match = child instanceof Element && unused.get(keyOf(child))?.shift();
    if (match) morph(match, child, isKept);
    return match || child;
  });
  const staying = new Set(wanted);
  for (const child of [...old.childNodes]) if (!staying.has(child) && !(child instanceof Element && isKept(child))) child.remove();
  let next = old.firstChild;
  for (const child of wanted) {
    while (next && !staying.has(next)) next = next.nextSibling;
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh It is used up.
 * @param {(old: Element) => boolean} [isKept] Says which elements to leave as they are, even if `fresh` lacks them.
 */
export function morph(old, fresh, isKept = () => false) {
  if (isKept(old) || old.isEqualNode(fresh)) return;
  // What a field holds now is not in its markup.
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  copyAttributes(old, fresh);
  morphChildren(old, fresh, isKept);
  if (old.matches("input, textarea, select")) {
    const field = /** @type {HTMLInputElement} */ (old);
    if (field.value !== value) field.value = value;
    if (field.type === "checkbox") field.checked = checked;
  }
}
