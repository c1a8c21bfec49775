// Keeps the second tap of a double tap from landing on whatever the first one moved under the finger.

/** After the page has changed, a tap at the same spot this soon was aimed at what was there before. */
const SHIELD_MS = 500;

/** @type {{ x: number, y: number, at: number } | null} */
let lastTap = null;
let isPressed = false;

/** Nothing may shift under a finger, or in the middle of a move. */
export const isTouching = () => isPressed || document.querySelector(".ghost") !== null;

/**
 * Covers the spot that was just tapped, until shortly after the page has answered the tap.
 * @param {Promise<unknown>} answered
 */
export function shieldUntil(answered) {
  if (!lastTap || performance.now() - lastTap.at > SHIELD_MS) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  // A field that has just been focused keeps its focus.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(shield);
  answered.finally(() => setTimeout(() => shield.remove(), SHIELD_MS));
}

/** @param {HTMLElement} service */
export function startTaps(service) {
  document.addEventListener("pointerdown", () => (isPressed = true));
  for (const end of ["pointerup", "pointercancel", "contextmenu", "visibilitychange"]) {
    document.addEventListener(end, () => setTimeout(() => (isPressed = false)));
  }
  service.addEventListener("click", (event) => {
    // A click by the keyboard has no detail.
    lastTap = event.detail ? { x: event.clientX, y: event.clientY, at: performance.now() } : null;
  });
}
