// Attacks and Abilities on the live sheet: accuracy, then damage, with ammunition and uses counted.

import {
  button,
  fieldsOf,
  findRow,
  fragment,
  h,
  itemsOf,
  nameOf,
  pickName,
  rollAndLog,
  rowOf,
  siteUrl,
  toText,
  typeset,
  withItem,
} from "rulesite/kit";
import { accuracyRow, countAttack, outcome, reset } from "./rules.js";
import { isRow, numbers } from "./state.js";
import { play, rulesLine, testFate } from "./table.js";

/** @typedef {import("./table.js").View} View */
/** @typedef {import("./state.js").Character} Character */
/** @typedef {{name: string, dice: import("../../../js/dice/tree.js").Tree}} Blow */

/** @type {(view: View, character: Character, label: string) => boolean} Whether the next attack hits. */
export function aim(view, character, label) {
  const step = accuracyRow(view.game, numbers(view.game, character)("attacks"));
  return step.automatic || testFate(view, character, `${label}, ${step._name.toLowerCase()}`, step.edge);
}

/** @type {(character: Character, blow: Blow) => number} */
export const rollBlow = (character, { name, dice }) => rollAndLog(dice, {}, `${name} (${nameOf(character)})`).total;

/** @param {View} view */
function weaponsOf({ game, sheet, character, reader }) {
  const field = fieldsOf(sheet).weapons;
  return itemsOf(character, "weapons").map((item) => ({
    item,
    row: rowOf(game, field, item),
    name: pickName(game, field, item),
    dice: withItem(game, reader, field, item).bind({ op: "var", name: "item.damage" }),
  }));
}

/** @typedef {ReturnType<typeof weaponsOf>[number]} Weapon */

/** @type {(view: View, weapons: Weapon[]) => void} */
const attack = (view, weapons) =>
  play(view, (character) => {
    const hit = aim(view, character, weapons.map(({ name }) => name).join(" and "));
    const ammunition = countAttack(
      view.game,
      character,
      weapons.map(({ item }) => item.key),
    ).text;
    if (!hit) return outcome(["Miss.", ammunition], "accuracy");
    const blows = weapons.map((weapon) => `${rollBlow(character, weapon)} with the ${weapon.name}`);
    const two = weapons.length > 1;
    return outcome(
      [`Hit for ${blows.join(", or ")}${two ? ": choose one" : ""}.`, ammunition],
      two ? "dual" : "accuracy",
    );
  });

/** @type {(view: View, weapon: Weapon) => HTMLElement} */
function weaponView(view, weapon) {
  const { game } = view;
  const { item, row, name, dice } = weapon;
  const skilled = row && itemsOf(view.character, "weapon_skills").some((skill) => isRow(skill, row));
  const features = [
    ...(row?.features ?? []).map((/** @type {string} */ id) => findRow(game.tables.features, id)),
    skilled && findRow(game.tables["skill-features"], row.skill_feature ?? ""),
  ].filter(Boolean);
  const ammo = "ammo" in item.values && ` · ${item.values.ammo} left`;
  const label = [h("b", {}, name), h("span", {}, typeset(toText(dice)), ammo)];
  return h(
    "div",
    { class: "rs-fables-weapon", "data-key": item.key },
    button(label, () => attack(view, [weapon]), { "aria-label": `Attack with ${name}`, "data-key": "attack" }),
    h(
      "small",
      {},
      features.map((feature) => [
        h("a", { href: siteUrl(feature._url), title: fragment(feature.effect).textContent }, feature._name),
        " ",
      ]),
    ),
  );
}

/** @param {View} view */
export function attacksPanel(view) {
  const weapons = weaponsOf(view);
  const light = weapons.filter(({ row }) => row?.hands === 1);
  const pairs = light.flatMap((first, index) => light.slice(index + 1).map((second) => [first, second]));
  const step = accuracyRow(view.game, view.number("attacks"));
  const newRound = (/** @type {Character} */ character) => {
    reset(view.game, character, "round");
    return outcome([]);
  };
  return [
    h(
      "div",
      { class: "rs-fables-weapons" },
      weapons.map((weapon) => weaponView(view, weapon)),
    ),
    h(
      "div",
      { class: "rs-fables-line" },
      h("span", {}, `${step._name} hits: `, h("b", {}, fragment(step.hits))),
      button("New Round", () => play(view, newRound)),
    ),
    pairs.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "Dual wield"),
        h(
          "div",
          { class: "rs-row" },
          pairs.map((pair) => button(`${pair[0].name} and ${pair[1].name}`, () => attack(view, pair))),
        ),
        rulesLine(view, "dual"),
      ),
  ];
}
