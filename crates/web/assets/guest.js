// What scripts add to the booking page. It works without them.

for (const form of document.querySelectorAll("form[data-instant]")) {
  const button = /** @type {HTMLElement} */ (form.querySelector("button"));
  let isTyping = false;
  button.hidden = true;
  // A date that is half typed has changed too, and so have a list's options under the arrow keys.
  form.addEventListener("keydown", (event) => {
    isTyping ||= /** @type {KeyboardEvent} */ (event).key !== "Tab";
    button.hidden = !isTyping;
  });
  form.addEventListener("change", () => isTyping || button.click());
  // Until the next page comes, the times on this one are for another party or day.
  form.addEventListener("input", () => setOutdated(true));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    /** @type {HTMLFormElement} */ (form).reset();
    setOutdated(false);
  });
}

/** @param {boolean} isOutdated */
function setOutdated(isOutdated) {
  for (const part of document.querySelectorAll(".times, .week, .waitlist")) part.toggleAttribute("inert", isOutdated);
}

const timer = /** @type {HTMLElement | null} */ (document.querySelector("[data-seconds]"));
if (timer) {
  const end = Date.now() + 1000 * Number(timer.dataset.seconds);
  const clock = /** @type {HTMLElement} */ (timer.querySelector("b"));
  const ticking = setInterval(() => {
    const left = Math.round((end - Date.now()) / 1000);
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left > 0) return;
    clearInterval(ticking);
    timer.classList.add("lapsed");
    timer.textContent = timer.dataset.lapsed ?? "";
  }, 500);
}
