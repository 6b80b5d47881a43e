// The screen: the game's own items and the reader's pins, in the reader's order.

import { loadGame } from "../core/game.js";
import { pagePart } from "../core/pages.js";
import { gameId, siteUrl } from "../core/site.js";
import { button, fill, h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { arrangement } from "./pin-format.js";
import { screenSlot } from "./pins.js";
import { enhanceTables } from "./tables.js";

const screen = /** @type {HTMLElement} */ (document.querySelector(".rs-screen"));
const own = /** @type {HTMLElement[]} */ ([...screen.children]);
const items = new Map(own.map((item) => [item.dataset.key ?? "", withControls(item)]));
const standard = [...items.keys()];
const empty = h("p", { class: "rs-muted" }, "Nothing is here yet. Choose Pin on any term, table or roller.");

/** @param {string} key */
async function fetchPinned(key) {
  const [kind, id] = key.split(":");
  if (kind === "term") return pagePart(siteUrl(`${gameId}/glossary/#${id}`), ".rs-term");
  if (kind === "table") return pagePart(siteUrl(`${gameId}/tables/${encodeURIComponent(id)}/`), ".rs-table");
  const url = (await loadGame(gameId)).widgets[id]?.url;
  return url ? pagePart(siteUrl(url), ".rs-widget") : null;
}

/** @param {{key: string, title: string}} pin */
function pinnedItem({ key, title }) {
  const waiting = h("p", { class: "rs-muted" }, `Loading ${title}…`);
  const item = withControls(h("section", { class: "rs-screen-item", "data-key": key, "data-title": title }, waiting));
  fetchPinned(key).then(
    (part) => {
      part?.classList.remove("rs-own");
      part?.querySelector(".rs-used")?.remove();
      waiting.replaceWith(part ?? h("p", { class: "rs-warning" }, `${title} is no longer in the rules.`));
      enhanceTables(item);
    },
    () => fill(waiting, `${title} did not load. Reload the page when you have a signal.`),
  );
  return item;
}

/** @param {HTMLElement} item */
function withControls(item) {
  const { key = "", title } = item.dataset;
  /** @type {(label: string, name: string, act: () => void) => HTMLElement} */
  const control = (label, name, act) =>
    button(
      label,
      ({ currentTarget }) => {
        act();
        /** @type {HTMLElement} */ (currentTarget).focus();
      },
      { "aria-label": name },
    );
  item.prepend(
    h(
      "div",
      { class: "rs-row rs-arrange" },
      h("strong", {}, title),
      control("↑", `Move ${title} up`, () => move(key, -1)),
      control("↓", `Move ${title} down`, () => move(key, 1)),
      control("Remove", `Remove ${title}`, () => remove(key, title ?? "")),
    ),
  );
  return item;
}

/**
 * @param {string} key
 * @param {number} step
 */
function move(key, step) {
  screenSlot.update((data) => {
    const order = arrangement(data, standard);
    const from = order.indexOf(key);
    order.splice(Math.max(0, from + step), 0, ...order.splice(from, 1));
    data.order = order;
  });
}

/**
 * @param {string} message
 * @param {(data: import("./pin-format.js").Screen) => import("./pin-format.js").Screen} change
 */
function undoably(message, change) {
  const before = screenSlot.read();
  screenSlot.update(change);
  notify("screen", message, { Undo: () => screenSlot.update(() => before) });
}

/**
 * @param {string} key
 * @param {string} title
 */
function remove(key, title) {
  undoably(`${title} is off your screen.`, (data) => ({
    ...data,
    pins: data.pins.filter((pin) => pin.key !== key),
    hidden: [...new Set([...data.hidden, key])],
  }));
}

/** @param {import("./pin-format.js").Screen} data */
function show(data) {
  for (const pin of data.pins) if (!items.has(pin.key)) items.set(pin.key, pinnedItem(pin));
  const wanted = arrangement(data, standard).map((key) => /** @type {HTMLElement} */ (items.get(key)));
  fill(screen, wanted.length ? wanted : empty);
}

const arrange = button(
  "Arrange",
  () => arrange.setAttribute("aria-pressed", String(screen.classList.toggle("rs-arranging"))),
  {
    "aria-pressed": "false",
  },
);
screen.before(
  h(
    "div",
    { class: "rs-row rs-no-print" },
    arrange,
    button("Print", () => print()),
    button("Reset", () => undoably("Your screen is back to the standard one.", screenSlot.format.empty)),
  ),
);
screenSlot.subscribe(show);
show(screenSlot.read());
