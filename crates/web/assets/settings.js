// What scripts add to the other pages for staff: arranging the floor, guesses, and printing.

/** @param {SVGSVGElement} room */
function arrange(room) {
  const tables = /** @type {SVGGElement[]} */ ([...room.querySelectorAll("[data-row]")]);
  /** Every table is given its place, or those that have none would be laid out again around this one. */
  const record = () => {
    for (const { dataset } of tables) {
      for (const axis of ["x", "y"]) {
        const [input] = document.getElementsByName(`tables[${dataset.row}].${axis}`);
        /** @type {HTMLInputElement} */ (input).value = dataset[axis] ?? "";
      }
    }
  };
  for (const table of tables) {
    table.addEventListener("pointerdown", (event) => table.setPointerCapture(event.pointerId));
    table.addEventListener("pointermove", (event) => {
      if (!table.hasPointerCapture(event.pointerId)) return;
      const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(room.getScreenCTM()?.inverse());
      const x = Math.min(94, Math.max(6, Math.round(point.x / 10)));
      const y = Math.min(Math.floor(room.viewBox.baseVal.height / 10) - 5, Math.max(5, Math.round(point.y / 10)));
      Object.assign(table.dataset, { x, y });
      table.setAttribute("transform", `translate(${x * 10} ${y * 10})`);
      record();
    });
  }
}

const room = document.querySelector("[data-arrange] svg");
if (room instanceof SVGSVGElement) arrange(room);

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
  const note = Object.assign(document.createElement("p"), { className: "quiet", textContent: "Reading the file…" });
  region.prepend(note);
  region.inert = true;
  const html = await fetch(location.href, { method: "POST", body }).then((reply) => reply.text(), () => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  region.inert = false;
  note.textContent = page.querySelector("main")?.textContent ?? "No answer came. Preview it again to see where it stands.";
  const fresh = page.getElementById("import");
  if (fresh) region.replaceChildren(...fresh.childNodes);
}

/** @type {HTMLFormElement | null} */ (document.querySelector("[data-keeps-file]"))?.addEventListener("submit", sendKeepingFile);
