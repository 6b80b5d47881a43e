// One combatant of a tracker widget: their row, and all that can be done to them.

import { findRow } from "../core/game.js";
import { siteUrl } from "../core/site.js";
import { characterQuery } from "../saves/characters.js";
import { Refusal } from "../state/slots.js";
import { row } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { ask } from "../widgets/sheet/ask.js";
import { sectionView } from "../widgets/sheet/sections.js";
import { sheetView } from "../widgets/sheet/view.js";
import { conditionName, conditionsView, conditionText } from "./conditions.js";
import { armorOf, characterOf, conditionsOf, countersOf, heal, hurt, isDown, nameIn } from "./fighters.js";
import { foeCard } from "./foe-card.js";
import { methodOf } from "./order.js";

/** @typedef {import("./fighters.js").Fighter} Fighter */
/** @typedef {import("./fighters.js").World} World */
/** @typedef {import("../kit/tool.js").Tool<World>} Tool */

/** What the sheet's script exports as `extension`. @typedef {import("../widgets/sheet.js").Extension} Script */

/** A step on one combatant, as they are now. @type {(tool: Tool, fighter: Fighter, name: string, rule: (world: World, now: Fighter) => unknown) => unknown} */
const change = (tool, fighter, name, rule) =>
  tool.act(`${nameIn(tool.world, fighter)}: ${name}`, (world) => {
    const now = world.fight.fighters.find(({ key }) => key === fighter.key);
    if (!now) throw new Refusal(`${fighter.name} has left the fight.`);
    return rule(world, now);
  });

/** @type {(tool: Tool, fighter: Fighter) => HTMLElement} */
function harmButtons(tool, fighter) {
  const armor = armorOf(tool, tool.world, fighter);
  const amount = { type: "number", label: "Amount", whole: true };
  async function damage() {
    const armored = { type: "switch", label: `Armor takes off ${armor}`, default: "yes" };
    const given = await ask(tool.game, "Damage", { amount, ...(armor > 0 && { armored }) });
    if (given?.amount > 0)
      change(tool, fighter, "Damage", (world, now) => hurt(tool, world, now, given?.amount, given?.armored));
  }
  async function mend() {
    const given = await ask(tool.game, "Heal", { amount });
    if (given?.amount > 0) change(tool, fighter, "Heal", (world, now) => heal(tool, world, now, given?.amount));
  }
  return row(button("Damage", damage, { primary: true }), button("Heal", mend));
}

/** A saved character is played by the sheet's own fields and buttons. @type {(tool: Tool, fighter: Fighter, script: Script) => import("../ui/dom.js").Child[]} */
function sheetControls(tool, fighter, script) {
  const sheet = tool.game.widgets[tool.widget.sheet];
  const view = sheetView(tool, sheet, (world) => characterOf(world, fighter), { named: true, settle: script.settle });
  const section = sheet.sections.find(({ id }) => id === tool.widget.section);
  const address = siteUrl(sheet.url.replace(/#.*|$/, characterQuery(fighter.key)));
  const counters = h("div", { class: "rs-sheet-fields" }, Object.keys(tool.widget.counters).map(view.field));
  return [
    h(
      "div",
      { class: "rs-sheet" },
      section ? sectionView(view, script, section) : [harmButtons(tool, fighter), counters],
    ),
    row(h("a", { class: "rs-button", href: address }, "Open sheet")),
  ];
}

/** @type {(tool: Tool, fighter: Fighter) => import("../ui/dom.js").Child[]} */
function ownControls(tool, fighter) {
  const { game, widget } = tool;
  const table = game.tables[widget.foes];
  const source = table && findRow(table, fighter.row);
  const counters = countersOf(tool, tool.world, fighter).map(({ key, label, value, max }) =>
    field({ type: "count", label, max }, value, (number) =>
      change(tool, fighter, label, (_, { values }) => void Object.assign(values, { [key]: number })),
    ),
  );
  return [harmButtons(tool, fighter), source && foeCard(tool, source), row(counters)];
}

/** @type {(tool: Tool, fighter: Fighter, script: Script) => import("../ui/dom.js").Child} */
function controls(tool, fighter, script) {
  const { game, widget, world } = tool;
  /** @param {number | undefined} place */
  const setPlace = (place) =>
    change(tool, fighter, "Initiative", (_, now) => void Object.assign(now, { place: place ?? null }));
  /** @type {Parameters<typeof conditionsView>[2]} */
  const setConditions = (name, edit) =>
    change(tool, fighter, name, (now, one) => {
      const { items, set } = conditionsOf(tool, now, one);
      set(edit(items));
    });
  return [
    ...(fighter.saved ? sheetControls(tool, fighter, script) : ownControls(tool, fighter)),
    widget.conditions &&
      conditionsView(game.tables[widget.conditions], conditionsOf(tool, world, fighter).items, setConditions),
    methodOf(tool) === "roll" &&
      row(field({ type: "number", label: "Initiative" }, fighter.place ?? undefined, setPlace)),
  ].flat(2);
}

/** @type {(tool: Tool, fighter: Fighter, script: Script) => import("./rows.js").Standing} */
export function standingOf(tool, fighter, script) {
  const { game, widget, world } = tool;
  const { key, enemy, place, card } = fighter;
  const name = nameIn(world, fighter);
  if (fighter.saved && !characterOf(world, fighter)) return { key, name, gone: true };
  const [down, armor] = [isDown(tool, world, fighter), armorOf(tool, world, fighter)];
  const conditions = conditionsOf(tool, world, fighter).items.map((item) =>
    conditionText(conditionName(game.tables[widget.conditions], item), item),
  );
  return {
    ...{ key, name, enemy, down, acting: world.fight.turns.at(-1) === key },
    counters: countersOf(tool, world, fighter),
    badges: [down && "Down", ...conditions],
    notes: [card || (place !== null && `Initiative ${place}`), armor > 0 && `armor ${armor}`],
    controls: () => controls(tool, fighter, script),
  };
}
