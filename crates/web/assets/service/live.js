// Keeps the service page up to date, and follows its links and forms without reloading it.

const POLL_MS = 300;
const PATIENCE_MS = 4000;
const TOAST_MS = 12_000;

const service = /** @type {HTMLElement | null} */ (document.querySelector(".service"));

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Raised by each thing that the host does, so that an answer to an earlier request is dropped. */
let turn = 0;
let isSending = false;
let isPressed = false;
let toastTimer = 0;

/** @param {string} words Empty once all is well. */
function warn(words) {
  const banner = element("offline");
  banner.hidden = !words;
  if (banner.textContent !== words) banner.textContent = words;
}

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const words = folded(/** @type {HTMLInputElement} */ (element("filter")).value.trim());
  for (const party of document.querySelectorAll("li.party")) {
    /** @type {HTMLElement} */ (party).hidden = !folded(party.querySelector("a")?.textContent ?? "").includes(words);
  }
}

/**
 * Replaces a region, and keeps what was open, scrolled or focused in it.
 * @param {Element} region
 * @param {Element} fresh
 */
function replace(region, fresh) {
  const focused = region.contains(document.activeElement) && document.activeElement?.id;
  const kept = [...region.querySelectorAll("details[id], #timeline, #room, #pacing-strip")].map((old) => {
    return { id: old.id, open: old.hasAttribute("open"), left: old.scrollLeft, top: old.scrollTop };
  });
  region.replaceWith(fresh);
  for (const { id, open, left, top } of kept) {
    element(id)?.toggleAttribute("open", open);
    element(id)?.scrollTo(left, top);
    element(id)?.setAttribute("data-placed", "");
  }
  if (focused) element(focused)?.focus({ preventScroll: true });
}

/** Scrolls what has just appeared to the present. */
function settle() {
  filter();
  const timeline = document.querySelector("#timeline:not([data-placed])");
  if (timeline instanceof HTMLElement) timeline.scrollLeft = Number(timeline.dataset.now) - 180;
  const now = document.querySelector("#pacing-strip:not([data-placed]) .now");
  if (now instanceof HTMLElement && now.parentElement) now.parentElement.scrollLeft = now.offsetLeft - 120;
}

function focusPanel() {
  const first = document.querySelector("#panel [aria-invalid]") ?? document.querySelector("#panel [autofocus]");
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLInputElement) first.select();
  clearTimeout(toastTimer);
  if (document.querySelector("[data-brief]")) toastTimer = setTimeout(() => element("toast").replaceChildren(), TOAST_MS);
}

/**
 * @param {string} html
 * @param {boolean} isAsked False for a refresh, which leaves the panel alone: it may be half filled in.
 * @returns {boolean} False if it was some other page.
 */
function show(html, isAsked) {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.querySelector(".service")) return false;
  for (const fresh of page.querySelectorAll(isAsked ? "[data-region]" : "[data-region]:not([data-still])")) {
    // A live region is read out only if it stays in the page.
    if (fresh.id === "toast") element("toast").replaceChildren(...fresh.childNodes);
    else replace(element(fresh.id), fresh);
  }
  document.title = page.title;
  settle();
  if (isAsked) focusPanel();
  return true;
}

/**
 * @param {string} url
 * @param {URLSearchParams} [body]
 */
async function go(url, body) {
  const own = ++turn;
  isSending = true;
  try {
    const reply = await fetch(url, { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(4 * PATIENCE_MS) });
    const html = await reply.text();
    if (own !== turn) return;
    if (!show(html, true)) return location.assign(reply.url);
    history.replaceState(null, "", element("tools").dataset.here);
  } catch {
    const words = body ? "No answer came, so that may not have been saved. Check it." : "No answer came. Try again.";
    element("toast").replaceChildren(Object.assign(document.createElement("b"), { className: "wrong", textContent: words }));
  } finally {
    if (own === turn) isSending = false;
  }
}

/** Nothing may shift under a finger, or in the middle of a move. */
const isBusy = () => isSending || isPressed || document.querySelector(".ghost, #calendar[open]") !== null;

async function poll() {
  try {
    const [own, signal] = [turn, AbortSignal.timeout(PATIENCE_MS)];
    const reply = await fetch(service?.dataset.pulseUrl ?? "", { signal });
    if (reply.status === 401) return location.reload();
    if (!reply.ok) throw new Error(reply.statusText);
    const { pulse, here } = element("tools").dataset;
    if ((await reply.text()) !== pulse && !isBusy()) {
      const html = await (await fetch(here ?? "", { signal })).text();
      if (own === turn && !isBusy() && !show(html, false)) throw new Error("It is not the service page");
    }
    warn("");
  } catch {
    warn("No connection. This may be out of date, and changes cannot be saved.");
  }
  setTimeout(poll, POLL_MS);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  const url = new URL(link.getAttribute("href") ?? "", document.baseURI);
  if (url.pathname !== location.pathname) return;
  event.preventDefault();
  if (url.hash) element(url.hash.slice(1)).scrollIntoView();
  else go(url.href);
}

/**
 * The hidden input that says what a field held when it was shown.
 * @param {HTMLInputElement} field
 */
const original = ({ form, name }) => /** @type {HTMLInputElement | null | undefined} */ (form?.elements.namedItem(`was.${name}`));

/**
 * A panel's fields that were typed in, apart from those of one form.
 * @param {HTMLElement} panel
 * @param {HTMLFormElement} sent
 */
function drafts(panel, sent) {
  const fields = /** @type {HTMLInputElement[]} */ ([...panel.querySelectorAll("input:not([type=hidden]), textarea")]);
  return fields.filter((field) => {
    return field.form !== sent && field.value !== (original(field)?.value ?? field.defaultValue).replaceAll("\r\n", "\n");
  });
}

/**
 * Puts drafts into a newer panel. Each keeps the value that it was typed over, so that the server
 * can tell if somebody else has changed that field since.
 * @param {HTMLInputElement[]} typed
 */
function restoreDrafts(typed) {
  for (const draft of typed) {
    const field = /** @type {HTMLInputElement | null} */ (document.querySelector(`#panel [name="${draft.name}"]`));
    if (!field) continue;
    field.value = draft.value;
    const [was, now] = [original(draft), original(field)];
    if (was && now) now.value = was.value;
  }
}

/** @param {HTMLElement} panel */
const panelUrl = (panel) => panel.firstElementChild?.getAttribute("data-url");

/**
 * What is half typed in the panel outlives the sending of any other form.
 * @param {SubmitEvent} event
 */
async function sendForm(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || event.submitter?.hasAttribute("formtarget")) return;
  event.preventDefault();
  if (isSending) return;
  const [panel, own] = [element("panel"), turn + 1];
  await go(form.action, new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form, event.submitter)])));
  const url = panel.contains(form) && panelUrl(panel);
  if (!drafts(panel, form).length || panel.isConnected || own !== turn) return;
  if (!element("panel").firstElementChild) {
    // Until a newer one comes, the old panel's revision guards the booking.
    element("panel").replaceWith(panel);
    if (!url) return;
    const html = await fetch(url).then((reply) => reply.text(), () => "");
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("panel");
    if (own !== turn || !fresh?.firstElementChild) return;
    panel.replaceWith(fresh);
  }
  if (url && url === panelUrl(element("panel"))) restoreDrafts(drafts(panel, form));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.altKey || (isTyping && event.key !== "Escape")) return;
  const target = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.focus();
  target.click();
}

if (service) {
  service.addEventListener("click", followLink);
  // The first tap of two may have put another button under the finger.
  service.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  service.addEventListener("submit", sendForm);
  document.addEventListener("keydown", shortcut);
  document.addEventListener("pointerdown", () => (isPressed = true));
  for (const end of ["pointerup", "pointercancel", "contextmenu"]) {
    document.addEventListener(end, () => setTimeout(() => (isPressed = false)));
  }
  element("filter").hidden = false;
  element("filter").addEventListener("input", filter);
  settle();
  focusPanel();
  poll();
}
