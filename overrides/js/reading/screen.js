// The screen: the game's own items and the reader's pins, in the reader's order.

import { countWithheld } from "../core/book-only.js";
import { loadGame } from "../core/game.js";
import { pagePart } from "../core/pages.js";
import { gameId, siteUrl } from "../core/site.js";
import { openHistory } from "../state/history.js";
import { loadControls } from "../ui/dialog.js";
import { historyButton } from "../ui/dock.js";
import { button, fill, h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { update } from "../ui/update.js";
import { cardOf } from "./cards.js";
import { arrangement, move } from "./pin-format.js";
import { screenSlot } from "./pins.js";
import { enhanceTables } from "./tables.js";

/** @typedef {import("./pin-format.js").Screen} Screen */

const screen = /** @type {HTMLElement} */ (document.querySelector(".rs-screen"));
const history = openHistory(`${gameId}/screen`, { screen: screenSlot.format });
const own = /** @type {HTMLElement[]} */ ([...screen.children]);
const items = new Map(own.map((item) => [item.dataset.key ?? "", withControls(item)]));
const standard = [...items.keys()];
const empty = h("p", { class: "rs-muted" }, "Nothing is here yet. Choose Pin on any term, table or roller.");

/** @param {string} key */
async function fetchPinned(key) {
  const [kind, id] = key.split(":");
  if (kind === "result") return (await import("../widgets/shared-result.js")).resultCard(id);
  if (kind === "term") return pagePart(siteUrl(`${gameId}/glossary/#${id}`), ".rs-term");
  if (kind === "row") return cardOf(id.split("#")[0], id.split("#")[1]);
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
      countWithheld();
      if (item.querySelector("[data-base]")) import("./base.js").then((base) => base.followSwitch());
    },
    () => fill(waiting, `${title} did not load. Reload the page when you have a signal.`),
  );
  return item;
}

/** @param {HTMLElement} item */
function withControls(item) {
  const { key = "", title } = item.dataset;
  /** @type {(label: string, name: string, change: (screen: Screen) => void) => HTMLElement} */
  const control = (label, name, change) =>
    button(
      label,
      ({ currentTarget }) => {
        history.act(name, (world) => void change(world.screen));
        /** @type {HTMLElement} */ (currentTarget).focus();
      },
      { "aria-label": name },
    );
  item.prepend(
    h(
      "div",
      { class: "rs-row rs-arrange", "data-guard": true },
      h("strong", {}, title),
      control("↑", `Move ${title} up`, (data) => move(data, standard, key, -1)),
      control("↓", `Move ${title} down`, (data) => move(data, standard, key, 1)),
      control("Remove", `Remove ${title}`, (data) => {
        data.pins = data.pins.filter((pin) => pin.key !== key);
        data.hidden = [...new Set([...data.hidden, key])];
      }),
    ),
  );
  return item;
}

/** @param {"undo" | "redo"} verb */
function travel(verb) {
  const { step, moved } = history[verb]() ?? {};
  if (step && !moved) notify("screen", `“${step.name}” can no longer be ${verb}ne, so nothing was changed.`);
}

function show() {
  const data = screenSlot.read();
  for (const pin of data.pins) if (!items.has(pin.key)) items.set(pin.key, pinnedItem(pin));
  const wanted = arrangement(data, standard).map((key) => /** @type {HTMLElement} */ (items.get(key)));
  fill(screen, wanted.length ? wanted : empty);
  showBar();
}

function showBar() {
  const arranging = screen.classList.contains("rs-arranging");
  const [undo, redo] = [history.next("done")?.name, history.next("undone")?.name];
  const arrange = () => [screen.classList.toggle("rs-arranging"), showBar()];
  const reset = () => history.act("Reset", (world) => void Object.assign(world.screen, screenSlot.format.empty()));
  update(
    bar,
    button("Arrange", arrange, { pressed: arranging }),
    button("Print", () => print()),
    button("Reset", reset),
    (arranging || undo || redo) && [
      historyButton("Undo", undo, () => travel("undo")),
      historyButton("Redo", redo, () => travel("redo")),
    ],
  );
}

const bar = /** @type {HTMLElement} */ (document.querySelector(".rs-screen-bar"));
loadControls();
history.subscribe(show);
show();
