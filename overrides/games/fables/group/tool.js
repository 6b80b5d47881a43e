// What the Initiative Stack and the party share: steps that change saved characters and can be undone, and the
// dock at the foot of the screen that reports them.

import {
  announce,
  ask,
  backupPanel,
  button,
  decode,
  ExpressionError,
  fieldView,
  fill,
  h,
  loadStyle,
  log,
  nameOf,
  openCharacters,
  openReadings,
  openSlot,
  readSheet,
  redraw,
  ruleLink,
  versionOf,
} from "rulesite/kit";
import { clearDying, outcome } from "../character/rules.js";
import { changesOf, STEPS_KEPT, takeBack } from "./journal.js";

/** @typedef {import("../../../js/ui/dom.js").Child} Child */
/** @typedef {import("../character/state.js").Character} Character */
/** @typedef {import("../character/state.js").Outcome} Outcome */
/** @template State @typedef {import("./journal.js").World<State>} World */

/**
 * @template State
 * @typedef {object} Tool
 * @property {import("../../../js/core/game.js").Game} game
 * @property {World<State>} world As it was when this was drawn.
 * @property {(edit: (world: World<State>) => Outcome) => void} step Runs on what is stored now.
 * @property {(find: (world: World<State>) => Character | undefined) => import("../../../js/widgets/sheet.js").View} viewOf
 *   Lets the sheet's own fields and panels play a character, as steps of this tool.
 * @property {(...keys: string[]) => HTMLElement} rules Links to rules, by key of the tool's or the sheet's `links`.
 * @property {HTMLElement | false} report What the last step did.
 * @property {HTMLElement} undo
 * @property {() => void} draw
 * @property {() => void} toTop
 */

const STYLES = ["../../../js/widgets/sheet/sheet.css", "../character/character.css", "group.css"];

/** @param {import("../../../js/dice/log.js").Entry} entry */
function rollText({ label, dice = [], total, outcome: verdict, detail }) {
  const faces = dice.flatMap(({ rolls }) => rolls.flatMap((die) => die.faces));
  const shown = faces.length > 1 && verdict ? faces.join(" and ") : total;
  return [`${label}:`, shown, detail, verdict].filter((part) => part || part === 0).join(" ");
}

/**
 * @template State
 * @param {HTMLElement} host
 * @param {import("../../../js/core/game.js").Widget} widget
 * @param {import("../../../js/core/game.js").Game} game
 * @param {import("../../../js/state/slots.js").Format<{state: State, steps: import("./journal.js").Step[]}>} format
 * @param {(tool: Tool<State>) => {page: Child[], dock: Child[]}} views
 */
export async function mountTool(host, widget, game, format, views) {
  await Promise.all(STYLES.map((path) => loadStyle(new URL(path, import.meta.url))));
  const [slot, roster, readings] = [openSlot(format), openCharacters(game.id), openReadings(game.id)];
  const links = { ...game.widgets.character.links, ...widget.links };
  const sheet = { ...game.widgets.character, id: widget.id, links };
  const page = h("div", { class: "rs-sheet rs-group" });
  const dock = h("div", { class: "rs-dock rs-no-print", role: "group", "aria-label": `${widget.title}: controls` });
  /** @type {Child} Shown in place of the last step's report. */
  let message;
  /** @type {string[] | undefined} The rolls of the step that is being taken. */
  let rolls;
  let saving = false;
  const toTop = () => page.scrollIntoView();

  /** @returns {World<State>} */
  const read = () => ({
    state: slot.read().state,
    characters: Object.fromEntries(roster.read().characters.map((character) => [character.id, character])),
  });

  /** @type {(world: World<State>, steps: import("./journal.js").Step[]) => void} */
  function save({ state, characters }, steps) {
    saving = true;
    const changed = changesOf(read().characters, characters).length > 0;
    if (changed) roster.update((now) => ({ ...now, characters: now.characters.map(({ id }) => characters[id]) }));
    slot.update(() => ({ state, steps: steps.slice(-STEPS_KEPT) }));
    saving = false;
  }

  /** Report something that changes nothing. @param {Child} text */
  function say(text) {
    message = text;
    draw();
    announce(dock.querySelector(".rs-dock-report > div")?.textContent);
  }

  /** @type {Tool<State>["step"]} */
  function step(edit) {
    const [before, world] = [read(), read()];
    rolls = [];
    try {
      const told = edit(world);
      const changes = changesOf(before, world);
      if (changes.length + rolls.length === 0) return say(told.text);
      save(world, [...slot.read().steps, { ...told, rolls, changes }]);
      say(undefined);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      say(`Nothing was changed: ${error.message}.`);
    } finally {
      rolls = undefined;
    }
  }

  function undo() {
    const [world, { steps }] = [read(), slot.read()];
    const last = steps.pop();
    if (!last) return;
    const whole = takeBack(world, last.changes);
    const characters = Object.values(world.characters);
    if (!isSound(format, { ...world, steps }) || !isSound(roster.format, { characters, deleted: [] })) {
      save(read(), []);
      return say("The record of earlier steps is damaged, so nothing was undone.");
    }
    for (const character of characters) clearDying(game, character);
    save(world, steps);
    say(`Undone: ${last.text}${whole ? "" : " What was changed elsewhere since then is left as it is."}`);
  }

  /** @type {Tool<State>["rules"]} */
  const rules = (...keys) =>
    h(
      "small",
      { class: "rs-group-rules" },
      [...new Set(keys)]
        .filter((key) => Object.hasOwn(links, key))
        .map((key) => {
          const isRuling = Object.values(game.rulings).some(({ url }) => url === links[key].url);
          return [ruleLink(links[key], `${isRuling ? "Ruling: " : ""}${links[key].title}`), " "];
        }),
    );

  /** @type {(world: World<State>) => Tool<State>["viewOf"]} */
  const viewsOf = (world) => (find) => {
    const character = /** @type {Character} */ (find(world));
    const reader = readSheet(game, sheet, character);
    /** @type {import("../../../js/widgets/sheet.js").View} */
    const view = {
      ...{ game, sheet, character, reader, say, number: reader.number, paper: false, blank: false },
      latest: () => find(read()) ?? character,
      field: (key) => fieldView(view, key),
      ask: (title, fields, note) => ask(host, game, reader, title, fields, note),
      toTop,
      change: (edit, told) =>
        step((now) => {
          const found = find(now);
          if (!found) return outcome([`${nameOf(character)} is no longer here.`]);
          const result = /** @type {Outcome | undefined} */ (edit(found));
          clearDying(game, found);
          const text = result?.text ?? (typeof told === "string" ? told : "Changed by hand.");
          return outcome([`${nameOf(found)}:`, text], ...(result?.rules ?? []));
        }),
    };
    return view;
  };

  function draw() {
    if (saving) return;
    const [world, last] = [read(), slot.read().steps.at(-1)];
    const told = message
      ? [h("div", {}, message)]
      : last && [h("div", {}, last.text), last.rolls.map((roll) => h("small", {}, roll)), rules(...last.rules)];
    const report = Boolean(told) && h("div", { class: "rs-dock-report" }, ...(told ?? []));
    const back = button("Undo", undo, { disabled: !last, "data-key": "undo" });
    const drawn = views({ game, world, step, viewOf: viewsOf(world), rules, report, undo: back, draw, toTop });
    redraw(page, h("div", {}, ...drawn.page));
    refill(dock, drawn.dock);
  }

  for (const each of [slot, roster, readings]) {
    each.subscribe(() => {
      message = undefined;
      draw();
    });
  }
  // The dock reports a step's rolls itself, so the dice tray's strip shows only for others.
  log.subscribe(([entry]) => {
    rolls?.push(rollText(entry));
    dock.toggleAttribute("data-rolled", rolls !== undefined);
  });
  new ResizeObserver(() => document.documentElement.style.setProperty("--rs-dock", `${dock.offsetHeight}px`)).observe(
    dock,
  );
  const backup = h("details", {}, h("summary", {}, "Export and import"), backupPanel());
  // Among other widgets, as when pinned to the screen, the dock stays inside its own.
  dock.toggleAttribute("data-alone", document.querySelectorAll("rule-widget").length === 1);
  fill(host, page, h("div", { class: "rs-sheet" }, backup), dock);
  draw();
}

/** @type {(format: import("../../../js/state/slots.js").Format<any>, data: unknown) => boolean} */
const isSound = (format, data) => "data" in decode(format, JSON.stringify({ version: versionOf(format), data }));

/**
 * The keyboard stays on the same control, or else moves to the next thing to do.
 * @param {HTMLElement} dock
 * @param {Child[]} content
 */
function refill(dock, content) {
  const focused = dock.contains(document.activeElement) && document.activeElement;
  fill(dock, ...content);
  if (!focused) return;
  const buttons = [...dock.querySelectorAll("button")].filter((each) => !each.disabled);
  const key = focused.getAttribute("data-key");
  const next = buttons.find((each) => key && each.dataset.key === key);
  (next ?? buttons.find((each) => each.closest(".rs-dock-choices")) ?? buttons.at(-1))?.focus({ preventScroll: true });
}
