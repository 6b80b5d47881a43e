// The saved card table: its piles, the action in progress, and the steps that can be undone.

import { areTexts, changeCharacter, isRecord, itemsOf, openCharacters, openSlot, shuffle } from "rulesite/kit";
import { cardsOf } from "./cards.js";
import { noPiles, SHARED_PILES, square } from "./piles.js";

/** @typedef {import("./piles.js").Piles} Piles */
/** @typedef {[name: string, value: number][]} Terms */

/**
 * An action whose cards are on the table, and to which the Narrator may still add Doom.
 * @typedef {{who: string, label: string, score: Terms, against: Terms, kind: string}} Action
 */

/** @typedef {{who: string, list: string, key: string, knowledge: number}} Wish What a step wrote on a sheet. */
/** @typedef {{piles: Piles, action: Action | null}} Position */
/** @typedef {{text: string, cards?: string[], wish?: Wish}} Report What a step did, and the cards to show for it. */
/** @typedef {Position & {steps: (Report & {before: Position})[]}} Saved */
/** @typedef {ReturnType<typeof openTable>} Table */

const KEPT_STEPS = 20;

/** @param {any} piles */
const isPiles = (piles) =>
  [...SHARED_PILES.map((name) => piles[name]), ...Object.values(piles.hands)].every(areTexts) &&
  (piles.fight === null ||
    (Number.isInteger(piles.fight.exchange) && isRecord(piles.fight.held) && areTexts(piles.fight.healed)));

/** @param {any} terms */
const isTerms = (terms) =>
  terms.every((/** @type {any} */ [name, value]) => typeof name === "string" && Number.isFinite(value));

/** @param {any} position */
const isPosition = ({ piles, action }) =>
  isPiles(piles) &&
  (action === null ||
    (areTexts([action.who, action.label, action.kind]) && isTerms(action.score) && isTerms(action.against)));

/** @param {any} step */
const isStep = ({ text, cards = [], wish, before }) =>
  areTexts([text, ...cards]) &&
  isPosition(before) &&
  (!wish || (areTexts([wish.who, wish.list, wish.key]) && Number.isFinite(wish.knowledge)));

/** @type {(character: import("../../js/saves/characters.js").Character, points: number) => void} */
export function gainKnowledge({ values }, points) {
  values.knowledge_gained = Math.max(0, (Number(values.knowledge_gained) || 0) + points);
  // A Knowledge that was typed over its formula would otherwise never move.
  if (typeof values.knowledge === "number") values.knowledge += points;
}

/** @param {import("../../js/core/game.js").Game} game */
export function openTable(game) {
  const roster = openCharacters(game.id);
  const slot = openSlot({
    key: `${game.id}/table`,
    label: "hands and deck",
    empty: () => /** @type {Saved} */ ({ piles: noPiles(), action: null, steps: [] }),
    valid: (data) => isPosition(data) && data.steps.every(isStep),
  });
  const dealer = { cards: cardsOf(game), shuffle };

  /** @param {Saved} saved */
  function squared(saved) {
    square(
      saved.piles,
      dealer.cards,
      roster.read().characters.map(({ id }) => id),
    );
    return saved;
  }

  return {
    dealer,
    roster,
    read: () => squared(slot.read()),

    /** @param {() => void} listener */
    subscribe(listener) {
      slot.subscribe(listener);
      roster.subscribe(listener);
    },

    /** @param {(position: Position) => Report} move Changes the position as it is stored now. */
    step: (move) =>
      slot.update((saved) => {
        const { piles, action } = squared(saved);
        const before = structuredClone({ piles, action });
        const report = move(saved);
        saved.steps = [...saved.steps, { ...report, before }].slice(-KEPT_STEPS);
      }),

    undo: () =>
      slot.update((saved) => {
        const { before, wish } = saved.steps.pop() ?? {};
        Object.assign(saved, before);
        if (!wish) return;
        changeCharacter(game.id, wish.who, (character) => {
          character.values[wish.list] = itemsOf(character, wish.list).filter(({ key }) => key !== wish.key);
          gainKnowledge(character, -wish.knowledge);
        });
      }),
  };
}
