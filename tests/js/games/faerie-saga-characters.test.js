import assert from "node:assert/strict";
import { test } from "node:test";
import { counted } from "../../../overrides/games/faerie-saga/action.js";
import { limitBelief, writeWish } from "../../../overrides/games/faerie-saga/belief.js";
import { cardsOf } from "../../../overrides/games/faerie-saga/cards.js";
import { applyCards, limitsOf, suggest } from "../../../overrides/games/faerie-saga/creation.js";
import { heroOf } from "../../../overrides/games/faerie-saga/hero.js";
import { playData } from "../support/games.js";

const game = playData("faerie-saga");
const characterOf = (values, extra = {}) => ({ id: "a", made: true, values, extra });
const item = (id) => ({ key: "k", id, name: "", values: {} });

test("hinderances make cards count 0", () => {
  for (const [hinderance, edge_cards, held, values] of [
    ["naive", 2, 4, [4, 5, 6, 7]],
    ["panicky", 2, 1, [0, 5, 6, 7]],
    ["overconfident", 2, 3, [4, 5, 6, 0]],
    ["overconfident", 2, 2, [4, 5, 6, 7]],
    ["overconfident", 1, 2, [4, 5, 6, 0]],
    ["overconfident", 1, 1, [4, 5, 6, 7]],
    ["overconfident", 4, 3, [4, 5, 6, 0]],
  ]) {
    const { quirks } = heroOf(game, characterOf({ edge_cards, hinderances: [item(hinderance)] }));
    assert.deepEqual(
      [4, 5, 6, 7].map((value) => counted({ value }, quirks, held)),
      values,
    );
  }
});

test("cards become a character, and a card too low for Edge buys none", () => {
  const cards = [
    "strength-5-1",
    "doom-6-1",
    "agility-9-1",
    "willpower-3-1",
    "intellect-7-1",
    "agility-2-1",
    "strength-7-1",
  ];
  for (const [type, spare, scores, knowledge, handSize] of [
    ["mortal-child", ["edge", "belief", ""], [5, 6, 9, 3, 10], 10, 3],
    ["mortal-child", ["edge", "edge", ""], [5, 6, 9, 3, 8], 10, 3],
    ["mortal-child", ["belief", "belief", ""], [5, 6, 9, 3, 11], 9, 2],
    ["mortal-child", ["edge", "belief", "intellect"], [5, 6, 10, 3, 9], 11, 3],
    ["faerie", ["faerie-magic", "wings", "wings"], [3, 8, 9, 3, 3, 10], 0, 2],
    ["faerie", ["edge", "belief", "agility"], [3, 10, 9, 3, 3, 1], 0, 3],
  ]) {
    const deal = { first: 6, cards, places: ["strength", "agility", "intellect", "willpower", ...spare] };
    const character = characterOf({ type: { id: type, name: "" }, hinderances: [item("naive")] }, { deal });
    applyCards(game, character);
    const hero = heroOf(game, character);
    assert.deepEqual(
      [hero.scores.map(({ value }) => value), hero.knowledge, hero.handSize],
      [scores, knowledge, handSize],
    );
    assert.equal(
      deal.places
        .slice(0, 4)
        .map((id) => character.values[`${id}_code`].name)
        .join(""),
      "CXDC",
    );
  }
});

test("every first arrangement is legal", () => {
  const [deck, limits] = [[...cardsOf(game).values()], limitsOf(game, characterOf({}))];
  for (let round = 0; round < 288; round++) {
    const six = Array.from({ length: 6 }, (_, at) => deck[(round + at * [1, 7, 19][Math.floor(round / 96)]) % 96]);
    const places = suggest(six, limits);
    const abilities = places.filter((place) => !["edge", "belief"].includes(place));
    assert.deepEqual(abilities.sort(), ["agility", "intellect", "strength", "willpower"]);
    assert.ok(six.every((card, at) => places[at] !== "edge" || (card.suit !== "Doom" && card.value >= 7)));
  }
});

/** A child's Belief after each of some changes on the sheet. */
function beliefAfter(child, ...changes) {
  return changes.map((change) => {
    const before = structuredClone(child);
    Object.assign(child.values, change);
    limitBelief(game, child, before);
    return heroOf(game, child).belief;
  });
}

test("Belief typed over its cap comes down to it, and falls with Knowledge", () => {
  const child = characterOf({ intellect_cards: 9 });
  assert.deepEqual(beliefAfter(child, { belief: 15 }, { knowledge_gained: 1 }, { knowledge_gained: 0 }), [11, 10, 10]);
});

test("Belief lost to Knowledge never comes back", () => {
  const child = characterOf({ intellect_cards: 9 });
  assert.deepEqual(beliefAfter(child, { knowledge_gained: 5 }, { knowledge_gained: 0 }), [6, 6]);
  const savedByTheFirstRelease = characterOf({ intellect_cards: 9, knowledge_gained: 5 });
  assert.deepEqual(beliefAfter(savedByTheFirstRelease, { knowledge_gained: 0 }), [6]);
});

test("moving cards about costs no Belief while the child is being made", () => {
  const child = { ...characterOf({ belief_cards: 5 }), made: false };
  assert.deepEqual(beliefAfter(child, { intellect_cards: 9 }, { intellect_cards: 3 }), [11, 13]);
});

test("permanent and barred wishes cost Knowledge, and so Belief", () => {
  const child = characterOf({ intellect_cards: 12 });
  const costs = ["failed", "temporary", "permanent", "barred"].map((result) =>
    writeWish(game, child, result, " Cake "),
  );
  const { knowledge, belief, barredWishes } = heroOf(game, child);
  assert.deepEqual([costs, knowledge, belief, barredWishes], [[0, 0, 1, 1], 14, 6, ["Cake"]]);
});
