// A term's definition, opened beside its link.

import { overlay } from "../core/back.js";
import { NOT_BOOK } from "../core/book-only.js";
import { pageOpening, pagePart } from "../core/pages.js";
import { gameId, siteUrl } from "../core/site.js";
import { button, closest, fill, h } from "../ui/dom.js";
import { cardOf } from "./cards.js";
import { showPins } from "./pins.js";

/** @typedef {"tap" | "hover" | "focus"} Cause */

const GAP = 8;
const LEAVE_MS = 300;
/** Left free at the foot of the window, for the result of a roll. */
const TRAY_ROOM = 96;

const box = h("div", { class: "rs-preview md-typeset", role: "dialog", popover: "manual", tabindex: -1 });

/** @type {{opener: HTMLAnchorElement, cause: Cause, trail: HTMLAnchorElement[]} | undefined} */
let shown;
/** @type {Element | undefined} A link whose preview was closed, and which must not reopen it by getting focus back. */
let dismissed;
let leaving = 0;

/**
 * @param {HTMLAnchorElement} link
 * @param {Cause} cause
 */
export async function openPreview(link, cause) {
  const stale = cause === "hover" ? !link.matches(":hover") : cause === "focus" && document.activeElement !== link;
  if (stale || (cause === "focus" && link === dismissed)) return;
  if (cause !== "tap" && shown?.opener === link) return;
  clearTimeout(leaving);
  shown =
    shown && box.contains(link)
      ? { ...shown, cause, trail: [...shown.trail, link] }
      : { opener: link, cause, trail: [link] };
  await draw(shown);
}

/** @param {HTMLAnchorElement} link */
function load({ href, dataset: { term, row } }) {
  if (term) return pagePart(siteUrl(`${gameId}/glossary/#${term}`), ".rs-term");
  const [table, id] = row?.split("/") ?? [];
  return row ? cardOf(table, id) : pageOpening(href);
}

/** @param {NonNullable<typeof shown>} state */
async function draw(state) {
  const link = state.trail[state.trail.length - 1];
  const fullRule = () => h("p", { class: "rs-see" }, h("a", { href: link.href }, "Go to the full rule"));
  const back = () => {
    shown = { ...state, trail: state.trail.slice(0, -1) };
    draw(shown);
  };
  /** @param {import("../ui/dom.js").Child} body */
  const show = (body) => {
    const hint = state.cause === "focus" && h("span", { class: "rs-muted" }, "Down arrow moves in here.");
    fill(
      box,
      h("div", { class: "rs-preview-body" }, body),
      h("div", { class: "rs-row" }, hint, state.trail.length > 1 && button("Back", back), button("Close", close)),
    );
    // Outside an open modal dialog, the box would be inert.
    const parent = state.opener.closest("dialog") ?? document.body;
    if (box.parentNode !== parent) parent.append(box);
    box.setAttribute("aria-label", link.textContent ?? "");
    box.togglePopover(true);
    place(state.opener);
    if (state.cause !== "tap") return;
    box.focus({ preventScroll: true });
    overlay(close, true);
  };
  // On a poor signal the tap still answers at once.
  const waiting = setTimeout(() => shown === state && show([h("p", {}, "Loading…"), fullRule()]), 400);
  const term = await load(link).catch(() => null);
  clearTimeout(waiting);
  if (shown !== state) return;
  term?.querySelector(".rs-used")?.remove();
  const withheld = term?.matches(NOT_BOOK) && h("p", { class: "rs-hidden-note" }, "“Book only” is on, and hides this.");
  show(
    term
      ? [term, withheld, !term.querySelector(".rs-see") && fullRule()]
      : [h("p", {}, "The definition did not load."), fullRule()],
  );
  showPins();
}

/**
 * Put the box under the link, or over it if there is more room there.
 * @param {HTMLElement} link
 */
function place(link) {
  const anchor = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [above, below] = [anchor.top - 2 * GAP, clientHeight - TRAY_ROOM - anchor.bottom - GAP];
  box.style.maxHeight = "";
  const under = box.offsetHeight <= below || below >= above;
  box.style.maxHeight = `${Math.min(clientHeight - 2 * GAP, Math.max(under ? below : above, 220))}px`;
  const within = (/** @type {number} */ start, /** @type {number} */ room) =>
    `${Math.max(GAP, Math.min(start, room - GAP))}px`;
  box.style.top = within(
    under ? anchor.bottom + GAP : anchor.top - GAP - box.offsetHeight,
    clientHeight - box.offsetHeight,
  );
  box.style.left = within(anchor.left, clientWidth - box.offsetWidth);
}

function close() {
  if (!shown) return;
  dismissed = shown.opener;
  if (box.contains(document.activeElement)) shown.opener.focus({ preventScroll: true });
  shown = undefined;
  box.remove();
  overlay(close, false);
}

/** @param {KeyboardEvent} tab */
function leavesBox({ target, shiftKey }) {
  const stops = [...box.querySelectorAll("a[href], button, summary")].filter((stop) => stop.checkVisibility());
  return shiftKey ? target === box || target === stops[0] : target === stops.at(-1);
}

/** @param {Event} event */
const isInside = (event) => event.composedPath().some((node) => node === box || node === shown?.opener);

document.addEventListener("pointerdown", (event) => {
  if (!isInside(event)) close();
  else if (shown) shown.cause = "tap"; // Once it is used, it stays when the mouse leaves.
});
document.addEventListener("pointerover", (event) => {
  clearTimeout(leaving);
  if (shown?.cause === "hover" && !isInside(event)) leaving = setTimeout(close, LEAVE_MS);
});
document.addEventListener("focusin", (event) => {
  if (!isInside(event)) close();
  if (event.target !== dismissed) dismissed = undefined;
});
document.addEventListener("keydown", (event) => {
  if (!shown) return;
  if (event.key === "Escape" || (event.key === "Tab" && leavesBox(event))) close();
  else if (event.key === "ArrowDown" && event.target === shown.opener) box.focus();
  else return;
  event.preventDefault();
});
box.addEventListener("click", (event) => closest(event, "a:not([data-term], [data-page])") && setTimeout(close));
addEventListener("scroll", () => shown && box.isConnected && place(shown.opener), { passive: true });
addEventListener("pagehide", close);
