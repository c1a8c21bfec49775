// What scripts add to the other pages for staff: arranging the floor, finding a mistake, guesses, printing and importing.

import { arrange } from "./arrange.js";
import "./unsaved.js";

const floor = document.querySelector("[data-arrange]");
if (floor instanceof HTMLElement) arrange(floor);

const mistake = document.querySelector(":is(.settings, .card, .columns) :is([aria-invalid], [data-wrong])");
if (mistake instanceof HTMLElement) {
  mistake.focus({ preventScroll: true });
  mistake.scrollIntoView({ block: mistake.offsetHeight > innerHeight / 2 ? "start" : "center" });
}

document.querySelector(".editor")?.addEventListener("input", () => {
  document.querySelector(".save .saved")?.remove();
  document.querySelector("[data-unsaved]")?.removeAttribute("hidden");
});

const guesses = { zone: Intl.DateTimeFormat().resolvedOptions().timeZone, country: navigator.language.match(/-([A-Z]{2})\b/)?.[1] };
for (const [kind, guess] of Object.entries(guesses)) {
  const input = document.querySelector(`[data-guess=${kind}]`);
  if (input instanceof HTMLInputElement) input.value ||= guess ?? "";
}

const printer = document.querySelector("[data-print]");
if (printer instanceof HTMLElement) {
  printer.hidden = false;
  printer.addEventListener("click", () => print());
}

/**
 * A page that is loaded anew has forgotten its file, so only what is below the file is replaced.
 * @param {SubmitEvent} event
 */
async function sendKeepingFile(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const [body, region] = [new FormData(form, event.submitter), /** @type {HTMLElement} */ (document.getElementById("import"))];
  const note = Object.assign(document.createElement("p"), { className: "quiet", textContent: form.dataset.reading });
  region.prepend(note);
  region.inert = true;
  const html = await fetch(location.href, { method: "POST", body }).then((reply) => reply.text(), () => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  region.inert = false;
  note.textContent = page.querySelector("main")?.textContent ?? form.dataset.noAnswer ?? "";
  const fresh = page.getElementById("import");
  if (fresh) region.replaceChildren(...fresh.childNodes);
}

/**
 * Another file or other options need a preview of their own.
 * @param {Event} event
 */
function dropPreview({ target }) {
  document.querySelector("button[name=import]")?.remove();
  if (target instanceof HTMLInputElement && target.type === "file") document.querySelector("[data-report]")?.remove();
}

const importer = document.querySelector("[data-keeps-file]");
if (importer instanceof HTMLFormElement) {
  importer.addEventListener("submit", sendKeepingFile);
  importer.addEventListener("input", dropPreview);
}
