// The strip at the foot of the page, which shows the newest roll. Opened, it is the tray and shows the whole log.

import { button, closest, fill, h } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { entrySpeech, entryView } from "./entry.js";

/** @typedef {import("./log.js").Entry} Entry */

/** @type {(() => unknown) | undefined} */
let repeat;
/** @type {Element | null} Where the keyboard was before it entered the tray. */
let opener = null;
/** @type {Element | null} The widget that was last tapped. */
let tapped = null;
/** @type {string[]} The entries in the list, as JSON. */
let shown = [];

/** @type {ReturnType<typeof build> | undefined} */
let built;

/** The tray's parts, made at first use. `panel` takes the tray's own controls. */
export function strip() {
  built ??= build();
  return built;
}

function build() {
  const element = /** @type {HTMLElement} */ (document.querySelector(".rs-tray") ?? h("div"));
  const list = h("div", { class: "rs-log", role: "log", "aria-label": "Rolls, newest first", "aria-live": "off" });
  const again = button("↻", () => repeat?.(), { "aria-label": "Roll again", title: "Roll again", hidden: true });
  const more = button("⋯", () => {}, {
    "data-open": "tray",
    "aria-label": "Open the dice tray",
    title: "Dice tray and log",
    "data-strip-only": true,
  });
  const close = button("✕", hide, { "aria-label": "Close the dice tray", title: "Close" });
  const panel = h("div", { class: "rs-tray-panel" });
  element.setAttribute("role", "region");
  element.setAttribute("aria-label", "Dice tray");
  fill(element, panel, list, h("div", { class: "rs-tray-buttons" }, again, more, close));
  element.addEventListener("focusin", ({ relatedTarget }) => {
    if (relatedTarget instanceof Element && !element.contains(relatedTarget)) opener = relatedTarget;
  });
  addEventListener("keydown", (event) => event.key === "Escape" && !document.querySelector("dialog[open]") && hide());
  return { element, list, again, panel };
}

const tray = () => strip().element;

/** @param {boolean} visible */
function reveal(visible) {
  tray().hidden = !visible;
  document.documentElement.toggleAttribute("data-tray", visible);
}

function hide() {
  const { element, list } = strip();
  if (element.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  reveal(false);
  element.removeAttribute("data-open");
  list.removeAttribute("tabindex");
}

const mainButtons = () => [...(tapped?.querySelectorAll(".rs-primary") ?? [])];

// A tool draws itself again after a tap, and its next main button may land under the strip.
globalThis.addEventListener?.(
  "click",
  (event) => {
    if (closest(event, ".rs-tray")) return;
    tapped = closest(event, "rule-widget");
    // Any other tap leaves the page still, so that a second one lands on the same control.
    const before = closest(event, ".rs-primary") ? 0 : mainButtons().length;
    requestAnimationFrame(() => mainButtons().length > before && mainButtons().forEach(keepClear));
  },
  true,
);

/** Show the whole tray. */
export function expand() {
  reveal(true);
  tray().setAttribute("data-open", "");
  strip().list.tabIndex = 0;
}

/**
 * Bring the list up to date. After a roll, that is one entry added and perhaps the oldest taken away.
 * @param {Entry[]} entries
 */
export function showLog(entries) {
  const { list, again } = strip();
  const texts = entries.map((entry) => JSON.stringify(entry));
  if (texts.join() === shown.join()) return;
  if (texts.length > 1 && texts.slice(1).every((text, index) => text === shown[index])) {
    list.prepend(entryView(entries[0]));
    while (list.children.length > entries.length) list.lastElementChild?.remove();
  } else {
    fill(list, entries.map(entryView));
  }
  shown = texts;
  again.hidden = true;
}

/**
 * @param {Entry} entry
 * @param {() => unknown} [rollAgain]
 */
export function showLatest(entry, rollAgain) {
  const { list, again } = strip();
  repeat = rollAgain;
  again.hidden = !rollAgain;
  reveal(true);
  list.scrollTop = 0;
  announce(entrySpeech(entry));
  if (document.activeElement?.matches("button")) keepClear(document.activeElement);
  requestAnimationFrame(() => mainButtons().forEach(keepClear));
}

/**
 * Scroll the page just enough that the strip does not cover an element.
 * @param {Element} element
 */
export function keepClear(element) {
  if (tray().hidden || tray().hasAttribute("data-open") || element.closest(".rs-tray, dialog, [role=dialog]")) return;
  const [cover, box] = [tray(), element].map((part) => part.getBoundingClientRect());
  const covered = box.bottom > cover.top && box.top < innerHeight && box.right > cover.left && box.left < cover.right;
  if (covered) scrollBy({ top: Math.min(box.bottom - cover.top + 8, box.top - 64), behavior: "instant" });
}
