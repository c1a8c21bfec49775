// The notice of the host's last act, with its undo, and the warning that a request got no answer.

/** A warning stays long enough to be read, however soon the connection is back. */
const WARNING_MS = 3000;

const toast = () => /** @type {HTMLElement} */ (document.getElementById("toast"));

let toastTimer = 0;
/** @type {{ element: HTMLElement, at: number, wasOffline: boolean } | null} */
let warning = null;

export const showsDoneAct = () => toast().querySelector("[data-done]") !== null;

function restartTimer() {
  clearTimeout(toastTimer);
  if (showsDoneAct()) toastTimer = setTimeout(() => showToast([]), Number(toast().dataset.ms));
}

export function clearWarning() {
  if (!warning) return;
  warning.element.remove();
  warning = null;
  restartTimer();
}

/** @param {Node[]} nodes */
export function showToast(nodes) {
  // A live region is read out only if it stays in the page.
  toast().replaceChildren(...nodes);
  warning = null;
  restartTimer();
}

/**
 * Adds a warning to the notice. An undo waits beside it, so that it can be tried again.
 * @param {"unsaved" | "unanswered"} kind Names its words.
 */
export function warn(kind) {
  clearWarning();
  clearTimeout(toastTimer);
  const element = Object.assign(document.createElement("b"), { className: "wrong", textContent: toast().dataset[kind] });
  warning = { element, at: performance.now(), wasOffline: false };
  toast().append(element);
}

/**
 * A warning goes once a lost connection is back. If only one answer was lost, it stays until the host's next act.
 * @param {boolean} isOnline
 */
export function showConnection(isOnline) {
  /** @type {HTMLElement} */ (document.getElementById("offline")).hidden = isOnline;
  if (!warning) return;
  warning.wasOffline ||= !isOnline;
  if (isOnline && warning.wasOffline && performance.now() - warning.at > WARNING_MS) clearWarning();
}
