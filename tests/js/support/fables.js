// Fables characters, fights and loaded dice for the rules' tests.

import assert from "node:assert/strict";
import { findRow, newItem, pickOf, sheetOf } from "rulesite/kit";
import * as rules from "../../../overrides/games/fables/rules/index.js";
import { playData } from "./games.js";

export const game = playData("fables");
export const row = (table, id, from = game) => findRow(from.tables[table], id) ?? assert.fail(`no ${table}/${id}`);

/** Grit 6, Tempo 4, Moxie 5 and Vision 7: Max Fatigue 11, 1 Dodge, 1 Stamina and 3 Spirit. */
export function hero({ weapons = [], skilled = false, conditions = [], armor, ability, ...values } = {}, from = game) {
  const character = sheetOf(from).fresh();
  const items = (table, ids) => ids.map((id) => newItem(row(table, id, from)));
  Object.assign(character.values, { name: "Ada", grit: 6, tempo: 4, moxie: 5, vision: 7 }, values, {
    weapons: items("weapons", weapons),
    weapon_skills: items("weapons", skilled ? weapons : []),
    conditions: items("conditions", conditions),
    gear: items("starting-kit", ["food"]),
  });
  for (const weapon of character.values.weapons) if (weapon.cells.ammunition) weapon.values.ammo = 10;
  if (armor) character.values.armor = pickOf(row("armor", armor, from));
  if (ability) {
    const { effect, rank = 1, limit = "standard", toll = "rested", upgrades = [], spent = 0, type } = ability;
    const pick = (table, id) => ({ ...pickOf(row(table, id, from)), rank });
    const made = { effect: pick("effects", effect), limit: pick("limits", limit), toll: pick("tolls", toll) };
    if (type) made.damage_type = pick("damage-types", type);
    character.extra.abilities = [
      { key: "power", name: "", ...made, upgrades: upgrades.map((id) => pick("upgrades", id)), spent },
    ];
  }
  return character;
}

const place = (character, key, more) => ({
  character,
  fighter: { key, enemy: false, row: "", zone: 1, bonus: 0, out: false, ...more },
});

export const ally = (key, given, zone = 1, from = game) => place(hero({ name: key, ...given }, from), key, { zone });

export const enemy = (key, id, zone = 1, from = game) =>
  place(rules.fromRow({ ...row("enemies", id, from), _name: key }), key, { enemy: true, row: id, zone });

/** An enemy with no traits, armor or Dodges, and plenty of Fatigue. */
export const dummy = (key, zone = 1, more = {}) =>
  place(rules.fromNumbers({ name: key, fatigue: 40, armor: 0, dodges: 0, damage: "1d6", ...more }), key, {
    enemy: true,
    zone,
  });

/** `tests` and `rolls` are what the dice give, in order. Each must be used, and no more may be needed. */
export function table(scene, from = game) {
  const member = (key) => scene.members.find((one) => rules.keyOf(one) === key) ?? scene.members[0];
  function act(type, by, { tests = [], rolls = [], choices = [], ...action } = {}) {
    const asked = [];
    const next = (list, request) =>
      asked.push(request) && (list.shift() ?? assert.fail(`unexpected: ${request.label}`));
    const [passes, totals, picks] = [[...tests], [...rolls], [...choices]];
    const dice = { test: (one) => next(passes, one), roll: (one) => next(totals, one), choose: () => picks.shift() };
    const report = rules.play(from, scene, { type, by: rules.keyOf(member(by)), ...action }, dice);
    assert.deepEqual([passes, totals, picks], [[], [], []], "dice or choices were left over");
    return { ...report, asked };
  }
  return {
    scene,
    member,
    act,
    give(key, id, values) {
      Object.assign(rules.setCondition(from, member(key).character, id, true).values, values);
    },
    use(by, targets, { means = 0, ...more } = {}) {
      return act("use", by, { means: rules.meansOf(from, member(by)).at(means).id, targets, ...more });
    },
    n: (key, ...names) => names.map((name) => rules.numbers(from, member(key).character)(name)),
    conditions: (key) => rules.conditionsOf(from, member(key).character).map(({ id }) => id),
    state: (key) => rules.standingOf(from, member(key)),
    uses: (key) => rules.meansOf(from, member(key)).at(-1).left,
  };
}

export const fight = (...members) => table({ members, fight: { round: 1, isTask: false, stack: [] } });
export const sheet = (given, readings) => table({ members: [{ character: hero(given) }], readings });
