// One seeded Fables fight, played by the real rules with plain tactics, until someone falls or the enemies are out.

import { expression, figure, sheetOf } from "rulesite/kit";
import { roll } from "../../overrides/js/dice/evaluate.js";
import { createDice } from "../../overrides/js/kit/dice.js";
import { takePremade } from "../../overrides/games/fables/character/creation.js";
import * as rules from "../../overrides/games/fables/rules/index.js";

/** @typedef {import("rulesite/kit").Game} Game */
/** @typedef {import("rulesite/kit").Random} Random */
/** @typedef {Required<rules.Member>} Member */

const LONGEST = 40;
/** The Actions that lay an Ethereal enemy to rest. */
const RITES = 3;

/** @type {(seed: number) => Random} */
export function seeded(seed) {
  let state = seed;
  return (n) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * n);
  };
}

/** The premade characters, in turn, with the Max Fatigue of an achievement and nothing else that it gives. @type {(game: Game, size: number, achievement: number) => Member[]} */
export function partyOf(game, size, achievement) {
  const { premades, advancement } = game.tables;
  return Array.from({ length: size }, (_, index) => {
    const character = sheetOf(game).fresh();
    takePremade(game, character, premades.rows[index % premades.rows.length]);
    const gains = advancement.rows.slice(1, achievement).map(({ fatigue_formula: id }) => (id ? rules.formula(game, character, id) : 0));
    character.values.max_fatigue = gains.reduce((sum, gain) => sum + gain, rules.numbers(game, character)("fatigue.max"));
    return { character, fighter: { key: `hero${index}`, enemy: false, row: "", zone: 1, bonus: 0, out: false } };
  });
}

/** They start a Zone away from the party. @type {(rows: import("rulesite/kit").Row[]) => Member[]} */
export const enemiesOf = (rows) =>
  rows.map((row, index) => ({
    character: rules.fromRow(row),
    fighter: { key: `enemy${index}`, enemy: true, row: row._id, zone: 2, bonus: 0, out: false },
  }));

/** Everyone Dodges when they can, declines what is optional, strikes with the higher of two rolls, and otherwise takes the first choice. @type {(random: Random) => rules.Dice} */
function diceOf(random) {
  const pass = () => random(2) === 0;
  return {
    test: ({ edge }) => (edge > 0 ? pass() || pass() : edge < 0 ? pass() && pass() : pass()),
    roll: ({ tree }) => roll(tree, {}, random).total,
    choose({ id, options = [] }) {
      const total = (/** @type {{label: string}} */ { label }) => (id.startsWith("which:") ? Number(label.split(" ").at(-1)) : 0);
      return id.startsWith("may:") ? false : options.toSorted((a, b) => total(b) - total(a))[0].value;
    },
  };
}

/** @param {rules.Means} means */
const worth = ({ blows, area }) => blows.reduce((sum, { dice }) => sum + expression(dice).highest, 0) * (area ? 2 : 1);

/**
 * Characters strike the most hurt enemy that they can reach with the largest dice that they have. The enemy that has
 * attacked least takes each enemy token, and strikes at random. Nobody heals, or spends Spirit.
 * @type {(game: Game, party: Member[], enemies: Member[], random: Random) => boolean} Whether a character fell.
 */
export function someoneFalls(game, party, enemies, random) {
  /** @type {Member[]} */
  const members = structuredClone([...party, ...enemies]);
  const scene = { members, fight: { round: 1, isTask: false, stack: [] } };
  const dice = diceOf(random);
  /** @type {(member: Member, type: string, more?: object) => rules.Report} */
  const act = (member, type, more) => rules.perform(game, scene, { type, by: member.fighter.key, ...more }, dice);
  const standing = (/** @type {boolean} */ enemy) =>
    members.filter((one) => one.fighter.enemy === enemy && rules.standingOf(game, one) === "awake");
  const count = (/** @type {Member} */ one, /** @type {string} */ key) => Number(one.character.values[key] ?? 0);
  const arms = new Map(
    members.map((one) => [one, rules.meansOf(game, one).filter((means) => means.attack && worth(means) > 0).sort((a, b) => worth(b) - worth(a))]),
  );
  let rites = 0;

  /** @type {(member: Member, foes: Member[]) => void} */
  function takeTurn(member, foes) {
    if (act(member, "turn").spends) return;
    const remedy = rules.remediesOf(game, member).find(({ id }) => id.startsWith("conditions/") && id !== "conditions/rooted");
    if (remedy && act(member, "free", { remedy: remedy.id }).done) return;
    for (const means of arms.get(member) ?? []) {
      for (const foe of foes) {
        if (means.blows[0].category === "Mundane" && rules.hasCondition(game, foe.character, "ethereal")) continue;
        if (!means.reaction && act(member, "use", { means: means.id, targets: [foe.fighter.key] }).done) return;
      }
    }
    const [{ fighter }] = foes;
    const step = Math.sign(fighter.zone - member.fighter.zone);
    const spent = rules.remediesOf(game, member).find(({ source: { table, row } }) => table === "features" && (step === 0 || row._id === "loading"));
    const ethereal = step === 0 && fighter.enemy && rules.hasCondition(game, foes[0].character, "ethereal");
    if (spent && !ethereal) act(member, "free", { remedy: spent.id });
    else if (step !== 0) act(member, "move", { zone: member.fighter.zone + step });
    else if (ethereal && ++rites % RITES === 0) fighter.out = true;
  }

  for (const member of members) act(member, "join");
  let [heroes, foes] = [standing(false), standing(true)];
  for (; scene.fight.round <= LONGEST; scene.fight.round++) {
    const initiative = foes.reduce((sum, { fighter }) => sum + (game.tables.enemies.rows.find(({ _id }) => _id === fighter.row)?.initiative ?? 0), 0);
    const stack = [
      ...heroes.map((member) => ({ id: "hero", count: figure(game, "tokens_per_character"), member })),
      { id: "enemy", count: initiative, member: undefined },
      { id: "end", count: figure(game, "end_of_round_tokens"), member: undefined },
    ];
    for (let ended = false; !ended; ) {
      const token = createDice(game, () => random).draw("", stack) ?? stack[0];
      token.count--;
      ended = token.id === "end";
      if (ended) act(members[0], "round");
      else if (token.member) takeTurn(token.member, foes.toSorted((a, b) => count(b, "fatigue") - count(a, "fatigue")));
      else {
        const [least] = foes.toSorted((a, b) => count(a, "attacks") - count(b, "attacks"));
        const first = random(heroes.length);
        takeTurn(/** @type {Member} */ (rules.mustAct(game, scene) ?? least), [...heroes.slice(first), ...heroes.slice(0, first)]);
      }
      [heroes, foes] = [standing(false), standing(true)];
      if (heroes.length < party.length) return true;
      if (foes.length === 0) return false;
    }
  }
  return false;
}

/** The share of fights in which a character falls. @type {(game: Game, party: Member[], enemies: Member[], fights: number) => number} */
export function risk(game, party, enemies, fights) {
  const random = seeded(20_240_229);
  return Array.from({ length: fights }, () => someoneFalls(game, party, enemies, random)).filter(Boolean).length / fights;
}

/**
 * How many of an enemy fell someone in half of all fights. The number goes up after each safe fight and down after
 * each fall, and a fraction is the chance of one more.
 * @type {(game: Game, party: Member[], row: import("rulesite/kit").Row, fights: number) => number}
 */
export function evenNumber(game, party, row, fights) {
  const random = seeded(19_690_720);
  let number = party.length;
  const seen = Array.from({ length: fights }, (_, fight) => {
    const count = Math.floor(number + random(100) / 100);
    const step = 1 + Math.max(0.04, 2 / (fight + 6));
    number *= count > 0 && someoneFalls(game, party, enemiesOf(Array(count).fill(row)), random) ? 1 / step : step;
    return number;
  }).slice(fights / 4);
  return seen.reduce((sum, one) => sum + one) / seen.length;
}
