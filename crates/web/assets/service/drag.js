// Dragging. A mouse drags at once. A finger or a pen rests on a party first, since a swipe scrolls.

/** Less than this is a tap. */
const SLOP_PIXELS = 8;
const LIFT_MS = 250;
/** This near to its edge, the area that a party is dragged over scrolls. */
const EDGE_PIXELS = 36;
const SCROLL_PIXELS = 12;

/** @typedef {{ move(event: PointerEvent): void, end(isDropped: boolean): void }} Drag */

/**
 * @param {Element} area
 * @param {PointerEvent} at
 */
export function scrollNearEdge(area, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = area.getBoundingClientRect();
  if (x < left || right < x || y < top || bottom < y) return;
  const step = (/** @type {number} */ toStart, /** @type {number} */ toEnd) => Number(toEnd < EDGE_PIXELS) - Number(toStart < EDGE_PIXELS);
  area.scrollBy(step(x - left, right - x) * SCROLL_PIXELS, step(y - top, bottom - y) * SCROLL_PIXELS);
}

/**
 * Sends the form for a drop. Its fields that are not among `values` are blank.
 * @param {Record<string, string | undefined>} values
 */
export function sendMove(values) {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("move"));
  for (const name of ["confirmation_number", "expected_revision", "enquiry_id", "minute", "table", "from_table"]) {
    form[name].value = values[name] ?? "";
  }
  form.requestSubmit();
}

/**
 * @param {HTMLElement} within
 * @param {string} selector What can be dragged.
 * @param {(source: HTMLElement | SVGElement, start: PointerEvent) => Drag} begin Called when it is lifted.
 */
export function onDrag(within, selector, begin) {
  const sourceOf = (/** @type {Event} */ { target }) => {
    return /** @type {HTMLElement | SVGElement | null} */ (target instanceof Element ? target.closest(selector) : null);
  };
  /** @type {Drag | undefined} */
  let drag;
  // Safari lets a touch be kept from scrolling only by a listener that was there before it began.
  within.addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), { passive: false });
  within.addEventListener("dragstart", (event) => sourceOf(event) && event.preventDefault());
  // A finger that rests on a link before it moves would otherwise open the browser's menu.
  within.addEventListener("contextmenu", (event) => {
    if (sourceOf(event) && /** @type {PointerEvent} */ (event).pointerType !== "mouse") event.preventDefault();
  });

  within.addEventListener("pointerdown", (start) => {
    const source = sourceOf(start);
    if (!source || start.button !== 0 || !start.isPrimary) return;
    const [moving, clicking] = [new AbortController(), new AbortController()];
    const isMouse = start.pointerType === "mouse";
    let hasMoved = false;
    const lift = () => {
      drag = begin(source, start);
      drag.move(start);
    };
    const liftTimer = isMouse ? 0 : setTimeout(lift, LIFT_MS);
    /** @param {PointerEvent} event */
    const move = (event) => {
      if (event.pointerId !== start.pointerId) return;
      hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= SLOP_PIXELS;
      if (!hasMoved) return;
      clearTimeout(liftTimer);
      if (isMouse && !drag) lift();
      drag?.move(event);
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      moving.abort();
      clearTimeout(liftTimer);
      if (drag && hasMoved) {
        // The click that may follow a drag must not open the party.
        document.addEventListener("click", (click) => click.preventDefault(), { signal: clicking.signal, capture: true });
        setTimeout(() => clicking.abort());
      }
      drag?.end(hasMoved && event.type === "pointerup" && event.pointerId === start.pointerId);
      drag = undefined;
    };
    document.addEventListener("pointermove", move, { signal: moving.signal });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) document.addEventListener(type, end, { signal: moving.signal });
    // A second finger means that the host is scrolling or zooming.
    document.addEventListener("pointerdown", end, { signal: moving.signal, capture: true });
  });
}
