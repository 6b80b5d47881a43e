// The printed sheet, which says enough to be played from with no phone.

import { findRow, h, isPick, itemsOf, paperLine, plainText, plural, sheetOf, signed } from "rulesite/kit";
import { abilityLines } from "../abilities/card.js";
import { conditionsOf, formula, KIND_NAMES, maxUses, meansOf, proseOf } from "../rules/index.js";
import { bonusesOf, POINT_NAMES, pointsLeft } from "./growth.js";
import { trainingOf, trainingText } from "./training.js";

/** @import {Child, Game, View} from "rulesite/kit" */
/** @import {Means} from "../rules/index.js" */

const NOTE_LINES = 4;

/** Small print under a line. @type {(...texts: unknown[]) => Child} */
const note = (...texts) => texts.filter(Boolean).map((text) => h("div", { class: "rs-fables-note" }, String(text)));

/** @type {(view: View, label: string, text: string | number) => HTMLElement} */
const filled = (view, label, text) => paperLine(label, view.blank ? "" : String(text));

/** @type {(view: View, ...keys: string[]) => Child} */
const plain = (view, ...keys) => keys.map(view.field);

/** @type {(...children: Child[]) => HTMLElement} What no column may split. */
const block = (...children) => h("div", { class: "rs-fables-block" }, ...children);

/** @type {(view: View, means: Means) => HTMLElement} */
function weaponBlock({ game, reader }, { name, dice, left, range, sources, weapons: [item], blows: [blow] }) {
  const { hands } = findRow(game.tables.weapons, item.id) ?? { hands: 0 };
  const units = reader.item("weapons", item).number("item.weight");
  const facts = [
    range !== null && (range > 0 ? `Range ${plural(range, "Zone")}` : "Own Zone"),
    hands && plural(hands, "hand"),
    plural(units, "Unit"),
    left !== null && `ammunition ${left}`,
  ];
  return block(
    paperLine(name, `${dice} ${findRow(game.tables["damage-types"], blow.type ?? "")?._name ?? ""}`),
    note(
      facts.filter(Boolean).join(" · "),
      item.values.made,
      ...sources.map((source) => `${source.row._name}: ${plainText(proseOf(source))}`),
    ),
  );
}

/** @param {View} view */
function inventory(view) {
  const { game, character, reader } = view;
  const worn = sheetOf(game).picked("armor", reader.held("armor")).row;
  const eases = character.values.armor_eases;
  const items = itemsOf(character, "gear").map((item) => {
    const { number } = reader.item("gear", item);
    const { row, name } = sheetOf(game).picked("gear", item);
    const [count, units] = [number("item.quantity"), number("item.weight") * number("item.quantity")];
    const unit = row?.unit;
    const amount = [count, count === 1 ? unit?.replace(/s$/, "") : unit, units > 0 && `(${plural(units, "Unit")})`];
    return [filled(view, name, amount.filter((part) => part || part === 0).join(" ")), note(item.values.made)];
  });
  return [
    filled(view, "Load", `${view.number("load")} of ${view.number("carrying_capacity")} Units`),
    plain(view, "armor", "protection"),
    note(
      character.values.armor_name,
      worn && `${plural(worn.weight - view.number("armor_lighter"), "Unit")}. ${plainText(worn.drawback ?? "")}`,
      worn && isPick(eases) && `This set does not hinder ${eases.name}.`,
    ),
    items,
    paperLine(""),
  ];
}

/** @type {(view: View, check: ReturnType<typeof bonusesOf>[number][number]) => HTMLElement} */
function bonusLine(view, { part, name, rank, bonus }) {
  const label = { traits: `${name} Modifier`, skills: `· ${name}`, crafts: name }[part];
  return filled(view, label, part === "skills" && rank ? `rank ${rank}, ${signed(bonus)}` : signed(bonus));
}

/** By section id. @type {Record<string, (view: View) => Child>} */
export const ON_PAPER = {
  "1-lucky-token": (view) => plain(view, "token"),
  "2-fortune": (view) => plain(view, "fortune", "spread"),
  dying: (view) => plain(view, "death_passes", "death_fails"),
  attacks: (view) => [
    view.blank
      ? Array.from({ length: 2 * formula(view.game, view.character, "starting_weapons") }, (_, at) =>
          paperLine(at % 2 ? "Range, Features" : "Weapon, damage"),
        )
      : meansOf(view.game, view).map((means) => means.weapons.length === 1 && weaponBlock(view, means)),
    note(...view.game.tables.accuracy.rows.map((row) => `${row._name} hits: ${plainText(row.hits)}`)),
  ],
  checks: (view) => [
    bonusesOf(view.game, view.character).map((ranks) => block(ranks.map((each) => bonusLine(view, each)))),
    view.blank && paperLine("Craft"),
  ],
  conditions: ({ game, character }) =>
    note(
      ...conditionsOf(game, character).map(
        ({ row }) => row && plainText(`${row._name}: ${row.effect} ${row.ends ?? ""}`),
      ),
    ),
  inventory,
  growth: (view) => {
    const [left, training] = [pointsLeft(view.game, view.character), trainingOf(view.character)];
    const skills = itemsOf(view.character, "weapon_skills").map(({ name }) => name);
    return [
      plain(view, "achievement"),
      Object.entries(POINT_NAMES).map(([kind, name]) =>
        filled(view, `Unspent ${name}s`, left[/** @type {"trait"} */ (kind)]),
      ),
      filled(view, "Weapon Skills", skills.join(", ")),
      note(training && trainingText(training)),
    ];
  },
};

/** The keys of the sheet's long texts, which print across the page. @param {Game} game */
export const longFields = (game) =>
  Object.entries(sheetOf(game).fields).flatMap(([key, { long }]) => (long ? key : []));

/** Abilities and long notes need the width of the page. @param {View} view */
export function paperFoot(view) {
  const { game, character, reader, blank } = view;
  const abilities = blank
    ? Array.from({ length: formula(game, character, "starting_abilities") }, () =>
        block(["Name", ...Object.values(KIND_NAMES), "Upgrades", "Uses"].map((label) => paperLine(label))),
      )
    : meansOf(game, view).map(
        ({ name, left, ability }) =>
          ability &&
          block(
            paperLine(name, `${left} of ${plural(maxUses(game, ability), "use")}`),
            h("div", { class: "rs-fables-note" }, abilityLines(game, ability)),
          ),
      );
  const texts = longFields(game).map((key) =>
    h(
      "div",
      {},
      h("h2", { class: "rs-fables-heading" }, sheetOf(game).label(key)),
      reader.held(key)
        ? h("div", { class: "rs-fables-text" }, reader.held(key))
        : Array.from({ length: NOTE_LINES }, () => paperLine("")),
    ),
  );
  return [
    h("h2", { class: "rs-fables-heading" }, "Abilities"),
    h("div", { class: "rs-fables-across" }, abilities),
    h("div", { class: "rs-fables-across" }, texts),
  ];
}
