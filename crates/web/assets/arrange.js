// The floor plan in Settings. Dragging, reshaping or resizing fills in the form's fields, and typing in those redraws the plan.

/** A unit of the form's numbers is this many of the drawing's. */
const SCALE = 10;
const FLOOR_WIDTH = 100;
const FLOOR_DEPTH = 1000;
const [SMALLEST, LARGEST] = [5, 50];
/** From one seat of a counter to the next, as the server draws them. */
const SEAT_STEP = 7;
/** The empty floor that is kept below the lowest piece. */
const SPARE_DEPTH = 13;
/** A finger that moves less than this has tapped. */
const TAP_SLACK = 0.6;

/** @typedef {{ x: number, y: number }} Point */

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.round(Math.min(most, Math.max(least, value)));

/** @type {(element: Element | null, values: Record<string, string | number>) => void} */
const setAttributes = (element, values) => Object.entries(values).forEach(([name, value]) => element?.setAttribute(name, String(value)));

/** @type {(element: Element | null, x: number, y: number) => void} */
const place = (element, x, y) => setAttributes(element, { transform: `translate(${x * SCALE} ${y * SCALE})` });

/** A table or a counter, with the row of the form that describes it. */
class Piece {
  /** @param {SVGGElement} element */
  constructor(element) {
    this.element = element;
    this.isTable = "row" in element.dataset;
    this.row = this.isTable ? `tables[${element.dataset.row}]` : `counters[${element.dataset.counter}]`;
    this.outline = /** @type {SVGRectElement} */ (element.querySelector("rect"));
    const { e, f } = /** @type {SVGGElement} */ (this.outline.parentNode).transform.baseVal.getItem(0).matrix;
    this.x = e / SCALE;
    this.y = f / SCALE;
    this.width = this.outline.width.baseVal.value / SCALE;
    this.depth = this.outline.height.baseVal.value / SCALE;
    this.isRound = this.outline.rx.baseVal.value > SCALE;
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (document.getElementsByName(`${this.row}.${name}`)[0]);
  }

  /** @param {Point} centre Of a counter, that of its first seat. */
  moveTo({ x, y }) {
    const length = this.isTable ? 0 : (this.element.children.length - 1) * SEAT_STEP;
    const [left, right] = [Math.ceil(this.width / 2), Math.floor(FLOOR_WIDTH - this.width / 2 - length)];
    this.x = within(x, left, Math.max(left, right));
    this.y = within(y, Math.ceil(this.depth / 2), FLOOR_DEPTH);
    this.recordPlace();
  }

  recordPlace() {
    [this.x, this.y] = [Math.round(this.x), Math.round(this.y)];
    this.field("x").value = String(this.x);
    this.field("y").value = String(this.y);
    this.draw();
  }

  /** @type {(width: number, depth: number) => void} */
  resize(width, depth) {
    [this.width, this.depth] = [within(width, SMALLEST, LARGEST), within(depth, SMALLEST, LARGEST)];
    this.field("width").value = String(this.width);
    this.field("depth").value = String(this.depth);
    this.moveTo(this);
  }

  /** @param {string} shape */
  reshape(shape) {
    this.field("shape").value = shape;
    this.isRound = shape === "round";
    const side = Math.min(this.width, this.depth);
    if (this.isRound) this.resize(side, side);
    else this.resize(this.width, this.depth);
  }

  readFields() {
    /** @type {(name: string, otherwise: number, least: number, most: number) => number} */
    const number = (name, otherwise, least, most) => (this.field(name).value ? within(Number(this.field(name).value), least, most) : otherwise);
    [this.x, this.y] = [number("x", this.x, 0, FLOOR_WIDTH), number("y", this.y, 0, FLOOR_DEPTH)];
    if (this.isTable) {
      [this.width, this.depth] = [number("width", this.width, SMALLEST, LARGEST), number("depth", this.depth, SMALLEST, LARGEST)];
      this.isRound = this.field("shape").value ? this.field("shape").value === "round" : Number(this.field("max").value) <= 2;
      const [name, seats] = this.element.querySelectorAll("text");
      [name.textContent, seats.textContent] = [this.field("id").value, this.field("max").value];
    }
    this.draw();
  }

  draw() {
    if (!this.isTable) {
      const inRow = Math.floor((FLOOR_WIDTH - this.x) / SEAT_STEP) + 1;
      [...this.element.children].forEach((seat, n) => place(seat, this.x + (n % inRow) * SEAT_STEP, this.y + Math.floor(n / inRow) * SEAT_STEP));
      return;
    }
    const [width, height] = [this.width * SCALE, this.depth * SCALE];
    place(this.element, this.x, this.y);
    setAttributes(this.outline, { x: -width / 2, y: -height / 2, width, height, rx: this.isRound ? Math.min(width, height) / 2 : SCALE });
    place(this.element.querySelector(".arrange-handle"), this.width / 2, this.depth / 2);
  }
}

class Plan {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
    this.pieces = [...root.querySelectorAll(".arrange-piece")].map((element) => new Piece(/** @type {SVGGElement} */ (element)));
    /** @type {Piece | undefined} */
    this.selected = undefined;
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {PointerEvent} event */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return { x: x / SCALE, y: y / SCALE };
  }

  /** @param {Piece | undefined} piece */
  select(piece) {
    this.selected = piece;
    for (const { element } of this.pieces) element.classList.toggle("selected", element === piece?.element);
    const table = piece?.isTable ? piece : undefined;
    [this.part("[data-hint]").hidden, this.part("[data-tools]").hidden] = [Boolean(table), !table];
    if (!table) return;
    table.draw();
    this.part("[data-name]").textContent = table.field("id").value;
    this.part("[data-shape=round]").ariaPressed = String(table.isRound);
    this.part("[data-shape=rectangular]").ariaPressed = String(!table.isRound);
  }

  /** Every piece is given its place, or those that have none would be laid out again around the one that changed. */
  record() {
    for (const piece of this.pieces) if (!piece.field("x").value || !piece.field("y").value) piece.recordPlace();
    this.makeRoom();
    this.root.dispatchEvent(new Event("input", { bubbles: true }));
  }

  makeRoom() {
    const bottom = Math.max(...this.pieces.map((piece) => piece.y + piece.depth / 2));
    const height = Math.max(this.svg.viewBox.baseVal.height, (bottom + SPARE_DEPTH) * SCALE);
    this.svg.setAttribute("viewBox", `0 0 ${FLOOR_WIDTH * SCALE} ${height}`);
  }

  /** @type {(piece: Piece, down: PointerEvent) => void} */
  drag(piece, down) {
    if (!down.isPrimary || down.button !== 0) return;
    const isResizing = down.target instanceof Element && down.target.closest(".arrange-handle");
    const [start, { x, y, width, depth }, gesture] = [this.pointOf(down), piece, new AbortController()];
    let hasMoved = false;
    this.select(piece);
    // On top of its neighbours, so that none hides its handle.
    piece.element.before(...this.svg.querySelectorAll(".selected ~ .arrange-piece"));
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const now = this.pointOf(event);
      const [across, along] = [now.x - start.x, now.y - start.y];
      hasMoved ||= event.isPrimary && Math.hypot(across, along) > TAP_SLACK;
      if (!hasMoved || !event.isPrimary) return;
      if (isResizing) piece.resize(width + 2 * across, depth + 2 * along);
      else piece.moveTo({ x: x + across, y: y + along });
      this.record();
    };
    addEventListener("pointermove", follow, { signal: gesture.signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => gesture.abort(), { signal: gesture.signal });
  }

  /** @param {DOMStringMap} tool The data of the button that was pressed. */
  use({ shape, grow }) {
    const table = this.selected;
    if (!table) return;
    if (shape) table.reshape(shape);
    else if (grow) table.resize(table.width + Number(grow), table.depth + Number(grow));
    else table.resize(table.depth, table.width);
    this.select(table);
    this.record();
  }
}

/** @param {HTMLElement} root */
export function arrange(root) {
  const plan = new Plan(root);
  for (const piece of plan.pieces) {
    piece.element.addEventListener("pointerdown", (event) => plan.drag(piece, event));
    document.getElementById(piece.row)?.addEventListener("input", () => {
      piece.readFields();
      plan.makeRoom();
    });
  }
  // `touch-action` has no effect inside an SVG. A finger on the bare floor still scrolls the page.
  plan.svg.addEventListener("touchstart", (event) => {
    if (event.target instanceof Element && event.target.closest(".arrange-piece")) event.preventDefault();
  }, { passive: false });
  plan.part(".arrange-floor").addEventListener("click", () => plan.select(undefined));
  for (const button of root.querySelectorAll("button")) button.addEventListener("click", () => plan.use(button.dataset));
}
