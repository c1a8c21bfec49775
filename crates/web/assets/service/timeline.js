// Moves a party on the timeline, by dragging it or with the arrow keys.

import { onDrag, scrollNearEdge, sendMove } from "./drag.js";

const MOVABLE = ".lane [data-number]";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A party on its way to another table or time. Its ghost shows where it would land. */
class Move {
  /** @param {HTMLElement | SVGElement} party */
  constructor(party) {
    this.timeline = /** @type {HTMLElement} */ (party.closest(".timeline"));
    this.party = party;
    this.step = Number(this.timeline.dataset.step);
    this.stepPixels = this.step * Number(this.timeline.dataset.scale);
    this.lanes = /** @type {HTMLElement[]} */ ([...this.timeline.querySelectorAll(".lane")]);
    this.home = this.lane = this.lanes.findIndex((lane) => lane.contains(party));
    this.steps = 0;
    this.ghost = /** @type {SVGSVGElement} */ (party.querySelector("svg")?.cloneNode(true));
    this.left = this.ghost.x.baseVal.value;
    this.ghost.classList.add("ghost", ...party.classList);
    this.help = /** @type {HTMLElement} */ (document.getElementById("move-help"));
    this.usualHelp = this.help.textContent;
    party.classList.add("lifted");
  }

  /**
   * @param {number} steps Later than its own time. A seated party keeps its time.
   * @param {number} lane
   */
  to(steps, lane) {
    const hasTime = "minute" in this.party.dataset;
    this.steps = hasTime ? steps : 0;
    if (this.lanes[lane]?.dataset.table || lane === this.home) this.lane = lane;
    this.ghost.setAttribute("x", String(this.left + this.steps * this.stepPixels));
    this.lanes[this.lane].querySelector("svg")?.append(this.ghost);
    const place = [this.lanes[this.lane].dataset.table, hasTime && this.clock()].filter(Boolean).join(" · ");
    /** @type {Element} */ (this.ghost.querySelector("text")).textContent = place;
    this.help.textContent = this.help.dataset.words?.replace("{place}", () => place) ?? "";
  }

  minute() {
    return Number(this.party.dataset.minute) + this.steps * this.step;
  }

  clock() {
    const hourCycle = /** @type {"h12" | "h23"} */ (this.timeline.dataset.hours);
    return new Date(this.minute() * 60_000).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short", timeZone: "UTC", hourCycle });
  }

  /** @param {boolean} isWanted */
  end(isWanted) {
    this.ghost.remove();
    this.party.classList.remove("lifted");
    this.help.textContent = this.usualHelp;
    if (!isWanted || (this.steps === 0 && this.lane === this.home)) return;
    const [from, to] = [this.home, this.lane].map((lane) => this.lanes[lane].dataset.table);
    sendMove({
      confirmation_number: this.party.dataset.number,
      expected_revision: this.party.dataset.revision,
      minute: this.steps ? String(this.minute()) : "",
      table: to === from ? "" : to,
      from_table: from,
    });
  }
}

/**
 * @param {HTMLElement | SVGElement} party
 * @param {PointerEvent} start
 * @returns {import("./drag.js").Drag}
 */
function drag(party, start) {
  const move = new Move(party);
  const startX = start.clientX + move.timeline.scrollLeft;
  return {
    move(event) {
      scrollNearEdge(move.timeline, event);
      const lane = move.lanes.findIndex((each) => event.clientY < each.getBoundingClientRect().bottom);
      move.to(Math.round((event.clientX + move.timeline.scrollLeft - startX) / move.stepPixels), lane);
    },
    end: (isDropped) => move.end(isDropped),
  };
}

/**
 * The move that the arrow keys have begun.
 * @type {Move | null}
 */
let keyed = null;

/** @param {boolean} isWanted */
function endKeyed(isWanted) {
  const ending = keyed;
  keyed = null;
  ending?.end(isWanted);
}

/** @param {KeyboardEvent} event */
function moveByKey(event) {
  const [party, arrow] = [event.target instanceof Element && event.target.closest(MOVABLE), ARROWS[event.key]];
  if (party instanceof SVGElement && arrow) {
    keyed ??= new Move(party);
    keyed.to(keyed.steps + arrow[0], keyed.lane + arrow[1]);
    keyed.ghost.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (keyed && ["Enter", "Escape"].includes(event.key)) {
    endKeyed(event.key === "Enter");
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {HTMLElement} service */
export function startTimeline(service) {
  for (const type of ["pointerdown", "focusout"]) service.addEventListener(type, () => endKeyed(false));
  onDrag(service, MOVABLE, drag);
  service.addEventListener("keydown", moveByKey);
}
