// Moves a party on the timeline, by dragging it or with the arrow keys.

/** Less than this is a tap. */
const SLOP_PIXELS = 8;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A party on its way to another table or time. Its ghost shows where it would land. */
class Move {
  /** @param {SVGAElement} party */
  constructor(party) {
    const { step, scale } = /** @type {HTMLElement} */ (party.closest("#timeline")).dataset;
    this.party = party;
    this.step = Number(step);
    this.stepPixels = Number(step) * Number(scale);
    this.lanes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".lane")]);
    this.home = this.lane = this.lanes.findIndex((lane) => lane.contains(party));
    this.steps = 0;
    this.ghost = /** @type {SVGSVGElement} */ (party.querySelector("svg")?.cloneNode(true));
    this.left = this.ghost.x.baseVal.value;
    this.ghost.classList.add("ghost", ...party.classList);
    party.classList.add("lifted");
  }

  /**
   * @param {number} steps Later than its own time. A seated party keeps its time.
   * @param {number} lane
   */
  to(steps, lane) {
    this.steps = "seated" in this.party.dataset ? 0 : steps;
    if (this.lanes[lane]?.dataset.table || lane === this.home) this.lane = lane;
    this.ghost.setAttribute("x", String(this.left + this.steps * this.stepPixels));
    this.lanes[this.lane].querySelector("svg")?.append(this.ghost);
    const time = new Date(this.minute() * 60_000).toISOString().slice(11, 16);
    const help = /** @type {HTMLElement} */ (document.getElementById("move-help"));
    help.textContent = `Table ${this.lanes[this.lane].dataset.table} at ${time}. Enter moves it, and Escape leaves it.`;
  }

  minute() {
    return Number(this.party.dataset.minute) + this.steps * this.step;
  }

  /** @param {boolean} isWanted */
  end(isWanted) {
    this.ghost.remove();
    this.party.classList.remove("lifted");
    if (!isWanted || (this.steps === 0 && this.lane === this.home)) return;
    const { number, revision, size } = this.party.dataset;
    const form = /** @type {HTMLFormElement} */ (document.getElementById("move"));
    const table = this.lane === this.home ? "" : this.lanes[this.lane].dataset.table;
    const fields = { confirmation_number: number, expected_revision: revision, party_size: size, table };
    for (const [name, value] of Object.entries({ ...fields, minute: this.steps ? this.minute() : "" })) {
      form[name].value = value;
    }
    form.requestSubmit();
  }
}

/** @type {Move | null} */
let move = null;

/** @param {boolean} isWanted */
function finish(isWanted) {
  const ending = move;
  move = null;
  ending?.end(isWanted);
}

/** @param {Event} event */
function partyOf(event) {
  const party = event.target instanceof Element && event.target.closest(".lane [data-number]");
  return party instanceof SVGAElement ? party : null;
}

document.addEventListener("pointerdown", (start) => {
  const party = partyOf(start);
  finish(false);
  if (!party || start.button !== 0) return;
  const dragging = new AbortController();
  const options = { signal: dragging.signal };
  /** @param {PointerEvent} event */
  const drag = (event) => {
    if (!move && Math.hypot(event.pageX - start.pageX, event.pageY - start.pageY) < SLOP_PIXELS) return;
    move ??= new Move(party);
    const lane = move.lanes.findIndex((each) => event.clientY < each.getBoundingClientRect().bottom);
    move.to(Math.round((event.pageX - start.pageX) / move.stepPixels), lane);
  };
  /** @param {PointerEvent} event */
  const drop = (event) => {
    // The click that may follow a drag must not open the party.
    if (move) document.addEventListener("click", (click) => click.preventDefault(), { ...options, capture: true });
    finish(event.type === "pointerup");
    document.removeEventListener("pointermove", drag);
    setTimeout(() => dragging.abort());
  };
  document.addEventListener("pointermove", drag, options);
  document.addEventListener("pointerup", drop, options);
  document.addEventListener("pointercancel", drop, options);
});

document.addEventListener("dragstart", (event) => partyOf(event) && event.preventDefault());
document.addEventListener("focusout", (event) => partyOf(event) && finish(false));

document.addEventListener("keydown", (event) => {
  const [party, arrow] = [partyOf(event), ARROWS[event.key]];
  if (party && arrow) {
    move ??= new Move(party);
    move.to(move.steps + arrow[0], move.lane + arrow[1]);
    move.ghost.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (move && ["Enter", "Escape"].includes(event.key)) {
    finish(event.key === "Enter");
  } else {
    return;
  }
  event.preventDefault();
}, { capture: true });
