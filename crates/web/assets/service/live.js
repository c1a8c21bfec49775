// Keeps the service page up to date, and follows its links and forms without reloading it.

import { morph } from "./morph.js";
import { hasOtherEdits, lockPanel, showPanel } from "./panel.js";
import { isTouching, shieldUntil } from "./taps.js";
import { clearWarning, showConnection, showsDoneAct, showToast, warn } from "./toast.js";

const POLL_MS = 300;
const PATIENCE_MS = 4000;
const TYPING_MS = 150;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const here = () => new URL(element("tools").dataset.here ?? "", document.baseURI).href;

/** The host's requests, which run one at a time so that none is lost on a slow line. */
let queue = Promise.resolve();
let requestsInQueue = 0;
/** Raised by each thing that the host does, so that a refresh from before it is dropped. */
let turn = 0;
let linksFollowed = 0;
let formsInQueue = 0;
let typingTimer = 0;

/** Scrolls what has just appeared to the present. */
const scrolled = new WeakSet();
function scrollToNow() {
  for (const strip of document.querySelectorAll(".timeline, .pacing")) {
    if (scrolled.has(strip) || !(strip instanceof HTMLElement)) continue;
    scrolled.add(strip);
    const now = strip.dataset.now ?? /** @type {HTMLElement | null} */ (strip.querySelector(".now"))?.offsetLeft;
    strip.scrollLeft = Number(now ?? 0) - 180;
  }
}

/**
 * @param {string} html
 * @param {HTMLFormElement | "link" | "refresh"} cause
 * @returns {boolean} False if it was some other page.
 */
function show(html, cause) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const toast = page.querySelector(".service #toast");
  if (!toast) return false;
  const isDone = toast.querySelector("[data-done]") !== null;
  const isBeingTyped = (/** @type {Element} */ old) => old.id === "find" && old === document.activeElement;
  for (const fresh of page.querySelectorAll("[data-region]")) {
    if (fresh.id === "panel") showPanel(fresh, cause, isDone);
    else morph(element(fresh.id), fresh, isBeingTyped);
  }
  // An undo is only for the host's last act, and it stays while they look at other things.
  if (isDone && formsInQueue > 1) toast.querySelector("form")?.remove();
  if (cause instanceof HTMLFormElement || (cause === "link" && !showsDoneAct())) showToast([...toast.childNodes]);
  else if (cause === "link") clearWarning();
  document.title = page.title;
  scrollToNow();
  return true;
}

/**
 * @param {() => Promise<void>} request
 * @param {"unsaved" | "unanswered"} ifLost Names the words that say so.
 */
function enqueue(request, ifLost) {
  turn++;
  requestsInQueue++;
  element("menu").removeAttribute("open");
  queue = queue.then(request).catch(() => warn(ifLost)).finally(() => requestsInQueue--);
  return queue;
}

/**
 * @param {string} url
 * @param {"pushState" | "replaceState"} entry
 */
function go(url, entry) {
  const own = ++linksFollowed;
  return enqueue(async () => {
    // Only the last of several waiting links matters.
    if (own !== linksFollowed) return;
    const reply = await fetch(url, { signal: AbortSignal.timeout(2 * PATIENCE_MS) });
    if (!show(await reply.text(), "link")) return location.assign(reply.url);
    history[here() === location.href ? "replaceState" : entry](null, "", here());
  }, "unanswered");
}

/** @param {SubmitEvent} event */
function sendForm(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.submitter?.hasAttribute("formtarget")) return;
  event.preventDefault();
  if (form.id === "search") return search();
  // Each drag fills the same form anew, so that one may be sent while it is still waiting.
  if (form.ariaBusy && !form.hidden) return;
  const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form, event.submitter)]));
  if (hasOtherEdits(form)) body.set("keeps_panel", "true");
  form.ariaBusy = "true";
  formsInQueue++;
  if (!element("toast").contains(form)) showToast([]);
  const unlock = lockPanel(form);
  const sent = enqueue(async () => {
    const answer = fetch(here(), { method: "POST", body, signal: AbortSignal.timeout(4 * PATIENCE_MS) });
    const html = await answer.then((reply) => reply.text()).finally(unlock);
    const reply = await answer;
    if (show(html, form)) return history.replaceState(null, "", here());
    if (reply.redirected) return location.assign(reply.url);
    // The error page's words, such as that there have been too many requests.
    const words = new DOMParser().parseFromString(html, "text/html").querySelector("main p");
    if (!words) throw new Error(reply.statusText);
    showToast([words]);
  }, "unsaved");
  shieldUntil(sent.finally(() => {
    form.ariaBusy = null;
    formsInQueue--;
  }));
}

function search() {
  const url = new URL(here());
  const wasSearching = url.searchParams.has("find");
  url.searchParams.set("find", /** @type {HTMLInputElement} */ (element("find")).value);
  go(url.href, wasSearching ? "replaceState" : "pushState");
}

/** @param {HTMLElement} part */
function jumpTo(part) {
  if (part instanceof HTMLDetailsElement) part.open = true;
  part.scrollIntoView();
  part.querySelector("summary")?.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  const url = new URL(link.getAttribute("href") ?? "", document.baseURI);
  if (url.pathname !== location.pathname) return;
  event.preventDefault();
  if (url.hash) return jumpTo(element(url.hash.slice(1)));
  if (document.activeElement === element("find")) element("find").blur();
  const answered = go(url.href, "pushState");
  if (!link.hasAttribute("data-repeats")) shieldUntil(answered);
}

/** @param {string} home */
async function poll(home) {
  const isBusy = () => requestsInQueue > 0 || isTouching();
  try {
    const [own, signal] = [turn, AbortSignal.timeout(PATIENCE_MS)];
    const reply = await fetch(`${home}/pulse`, { signal });
    if (reply.status === 401) return location.reload();
    if (!reply.ok) throw new Error(reply.statusText);
    if ((await reply.text()) !== element("tools").dataset.pulse && !isBusy()) {
      const html = await (await fetch(here(), { signal: AbortSignal.timeout(4 * PATIENCE_MS) })).text();
      if (own === turn && !isBusy() && !show(html, "refresh")) throw new Error("It is not the service page");
    }
    showConnection(true);
  } catch {
    showConnection(false);
  }
  setTimeout(poll, POLL_MS, home);
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  // A locked panel has lost the focus, but the keys are still meant for it.
  const isTyping = document.querySelector(".panel [inert]") || (event.target instanceof Element && event.target.matches("input, textarea, select"));
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.altKey || (isTyping && event.key !== "Escape")) return;
  const target = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.focus();
  target.click();
}

/** @param {HTMLElement} service */
export function startLive(service) {
  service.addEventListener("click", followLink);
  service.addEventListener("submit", sendForm);
  service.addEventListener("input", (event) => {
    if (event.target !== element("find")) return;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(search, TYPING_MS);
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Node && !element("menu").contains(target)) element("menu").removeAttribute("open");
  });
  document.addEventListener("keydown", shortcut);
  addEventListener("popstate", () => go(location.href, "replaceState"));
  scrollToNow();
  poll(service.dataset.home ?? "");
}
