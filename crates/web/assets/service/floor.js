// The floor: dragging a party to a table, and tapping tables into a field of the panel.

import { onDrag, scrollNearEdge, sendMove } from "./drag.js";
import { typeInto } from "./drafts.js";

const DRAGGABLE = ".room [data-number], .service:has(.room) aside :is([data-number], [data-enquiry])";

/**
 * The field that a tapped table goes into: the last one that was focused, if it takes tables.
 * @type {HTMLInputElement | null}
 */
let tablesField = null;

/** @param {EventTarget | null} target */
const tableOf = (target) => /** @type {SVGElement | null} */ (target instanceof Element ? target.closest(".room [data-table]") : null);

/**
 * @param {HTMLElement | SVGElement} source
 * @returns {import("./drag.js").Drag}
 */
function carry(source) {
  const { number, revision, enquiry, name, table: from } = source.dataset;
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", textContent: name });
  /** @type {SVGElement | null} */
  let target = null;
  document.body.append(ghost);
  source.classList.add("lifted");
  return {
    move(event) {
      Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      scrollNearEdge(/** @type {Element} */ (document.getElementById("room")), event);
      target?.classList.remove("target");
      target = tableOf(document.elementFromPoint(event.clientX, event.clientY));
      if (target === source) target = null;
      target?.classList.add("target");
    },
    end(isDropped) {
      ghost.remove();
      source.classList.remove("lifted");
      target?.classList.remove("target");
      if (!isDropped || !target) return;
      sendMove({ confirmation_number: number, expected_revision: revision, enquiry_id: enquiry, table: target.dataset.table, from_table: from });
    },
  };
}

/** @param {string} typed One table, or a range of them. */
function spelledOut(typed) {
  const all = [...document.querySelectorAll(".room [data-table]")].map((table) => table.getAttribute("data-table") ?? "");
  const [first, last] = typed.split(typed.includes("–") ? "–" : "-").map((end) => all.indexOf(end.trim()));
  return first >= 0 && last > first && !all.includes(typed) ? all.slice(first, last + 1) : [typed];
}

/** @param {MouseEvent} event */
function toggleTable(event) {
  const name = tableOf(event.target)?.dataset.table;
  if (!name || !tablesField?.isConnected || event.defaultPrevented) return;
  event.preventDefault();
  if (tablesField.closest("[inert]")) return;
  // The first tap replaces a party's tables. A server's section is long, so it is only added to.
  if (!tablesField.matches("[data-edited], .section *")) return typeInto(tablesField, name);
  const typed = tablesField.value.split(/[,+]/).map((part) => part.trim()).filter(Boolean).flatMap(spelledOut);
  typeInto(tablesField, (typed.includes(name) ? typed.filter((other) => other !== name) : [...typed, name]).join(", "));
}

/** @param {HTMLElement} service */
export function startFloor(service) {
  onDrag(service, DRAGGABLE, carry);
  service.addEventListener("click", toggleTable);
  service.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.closest(".panel")) {
      tablesField = target instanceof HTMLInputElement && "tables" in target.dataset ? target : null;
    }
  });
}
