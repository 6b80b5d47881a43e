import assert from "node:assert/strict";
import { test } from "node:test";
import * as action from "../../../overrides/games/faerie-saga/action.js";
import { cardsOf, lookUp, worth } from "../../../overrides/games/faerie-saga/cards.js";
import { dealerOf, flipOdds } from "../../../overrides/games/faerie-saga/dealer.js";
import * as moves from "../../../overrides/games/faerie-saga/piles.js";
import { createDice } from "../../../overrides/js/kit/dice.js";
import { playData } from "../support/games.js";

const cards = cardsOf(playData("faerie-saga"));
const inOrder = dealerOf(cards, { shuffle: (items) => items });
const pilesOf = (given) => ({ ...moves.noPiles(), ...structuredClone(given) });
const everyCard = (piles) => [...moves.SHARED_PILES.map((name) => piles[name]), ...Object.values(piles.hands)].flat();
const orders = (items) =>
  items.length === 0 ? [[]] : items.flatMap((one, at) => orders(items.toSpliced(at, 1)).map((rest) => [one, ...rest]));

function seeded(state = 1) {
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

function fullDeck(given = {}, players = []) {
  const table = { piles: pilesOf(given), action: null };
  moves.square(table, cards, players);
  return table.piles;
}

test("a child goes home from a full deck", () => {
  const { ways, of } = flipOdds(fullDeck(), cards, "Doom");
  for (const [belief, top, bottom] of [
    [5, 5273n, 10716n],
    [8, 18731n, 110732n],
    [12, 2311801n, 38202540n],
  ]) {
    const home = [...ways].reduce((sum, [total, weight]) => (total > belief ? sum + weight : sum), 0n);
    assert.equal(home * bottom, top * of);
  }
});

test("the odds shown are those of drawing in every order", () => {
  for (const [deck, discard] of [
    [["doom-1-1", "doom-4-1", "doom-4-2", "agility-2-1", "strength-9-1"], ["doom-10-1"]],
    [
      ["doom-1-1", "doom-9-1"],
      ["doom-3-1", "agility-2-1", "intellect-5-1"],
    ],
    [[], ["doom-3-1", "agility-2-1"]],
    [["doom-2-1"], ["doom-3-1"]],
    [[], []],
  ]) {
    const totals = orders(deck).flatMap((top) =>
      orders(discard).map((rest) =>
        worth(lookUp(cards, moves.drawForStory(pilesOf({ deck: top, discard: rest }), inOrder))),
      ),
    );
    const { ways, of } = flipOdds(pilesOf({ deck, discard }), cards, "Doom");
    assert.deepEqual(new Set(ways.keys()), new Set(totals));
    for (const [total, weight] of ways)
      assert.equal(weight * BigInt(totals.length), BigInt(totals.filter((other) => other === total).length) * of);
  }
});

for (const players of [1, 4, 30]) {
  test(`no card is ever lost or doubled among ${players}`, () => {
    const random = seeded();
    const dealer = dealerOf(
      cards,
      createDice(undefined, () => random),
    );
    const seats = Array.from({ length: players }, (_, at) => `player ${at}`);
    const piles = fullDeck({}, seats);
    const some = (ids) => [...ids, ...ids, "doom-10-1"].filter(() => random(4) === 0);
    const steps = [
      (who) => moves.refill(piles, dealer, who, 4),
      (who) =>
        moves.play(piles, dealer, who, some(moves.handOf(piles, who)), ["Agility", "Willpower", null][random(3)]),
      (who) => moves.finish(piles, dealer, who, some(piles.bank)),
      (who) => moves.discard(piles, who, some(moves.handOf(piles, who))),
      (who) => moves.mayHeal(piles, cards, who) && moves.heal(piles, dealer, who),
      () => moves.spendDoom(piles, some(piles.bank)),
      () => moves.nextExchange(piles, dealer),
      () => moves.flipNarratorCard(piles, dealer),
      () => moves.endFight(piles),
      () => moves.drawForStory(piles, dealer),
    ];
    for (let turn = 0; turn < 3000; turn++) {
      steps[random(steps.length)](seats[random(players)]);
      assert.deepEqual([everyCard(piles).length, new Set(everyCard(piles)).size], [96, 96]);
    }
  });
}

test("piles saved before the deck or the party changed are mended", () => {
  const hands = { here: ["doom-1-1", "hearts-3-1"], gone: ["doom-2-1"] };
  const piles = fullDeck({ deck: ["doom-1-1", "doom-9-1"], hands }, ["here"]);
  assert.deepEqual([piles.hands, piles.deck, new Set(piles.discard).size], [{ here: ["doom-1-1"] }, ["doom-9-1"], 94]);
});

test("a deleted character's action goes with them, and its cards are discarded", () => {
  const table = { piles: pilesOf({ played: ["doom-2-1"], flipped: ["doom-3-1"] }), action: { who: "gone" } };
  moves.square(table, cards, ["here"]);
  assert.deepEqual([table.action, table.piles.played, table.piles.flipped], [null, [], []]);
  assert.equal(table.piles.discard.length, 96);
});

test("only the last card trumps, and only played Doom is banked", () => {
  const deck = ["agility-4-1", "doom-3-1", "strength-1-1", "strength-2-1", "strength-3-1"];
  for (const [chain, flipped] of [
    [["doom-1-1", "agility-5-1"], deck.slice(0, 2)],
    [["agility-5-1", "doom-1-1"], []],
  ]) {
    const piles = pilesOf({ deck, hands: { a: chain }, bank: ["doom-9-1", "doom-2-1"] });
    moves.play(piles, inOrder, "a", chain, "Agility");
    assert.deepEqual(piles.flipped, flipped);
    moves.finish(piles, inOrder, "a", ["doom-9-1"]);
    assert.deepEqual([piles.bank, piles.hands.a], [["doom-2-1", "doom-1-1"], deck.slice(flipped.length).slice(0, 2)]);
  }
});

test("real cards are named by suit and value, from those left in the deck, and follow the same rules", () => {
  const [answers, offered] = [["Agility", "4", "Doom", "3"], []];
  function name(_sides, names) {
    offered.push(names.join(" "));
    return names.indexOf(answers.shift());
  }
  const dice = createDice(undefined, () => name, { real: true, hidden: seeded() });
  const piles = fullDeck({ hands: { a: ["agility-9-1"] } }, ["a"]);
  moves.play(piles, dealerOf(cards, dice), "a", ["agility-9-1"], "Agility");
  assert.deepEqual([piles.flipped, piles.deck.length], [["agility-4-1", "doom-3-1"], 93]);
  assert.deepEqual(offered.slice(0, 2), ["Strength Agility Intellect Willpower Doom", "1 2 3 4 5 6 7 8"]);
});

test("a positive card heals once, and only what this fight cost", () => {
  const hands = { hurt: ["doom-1-1", "doom-2-1"], "hurt before": ["doom-3-1"] };
  const piles = pilesOf({ hands, deck: ["strength-4-1", "doom-9-1", "strength-3-1", "strength-7-1"] });
  const next = () => moves.nextExchange(piles, inOrder);
  const steps = [
    next,
    () => moves.discard(piles, "hurt", hands.hurt),
    () => moves.heal(piles, inOrder, "hurt"),
    next,
    next,
  ];
  const owed = steps.map((step) => {
    step();
    return Object.keys(hands).filter((who) => moves.mayHeal(piles, cards, who));
  });
  assert.deepEqual(owed, [[], ["hurt"], [], [], ["hurt"]]);
});

test("Edge 2 chains only from low cards", () => {
  const chain = (...taps) => taps.reduce((held, card) => action.tapCard(held, card, (last) => last <= 2), []);
  assert.deepEqual([chain(5, 6), chain(1, 2, 5), chain(2, 5, 6), chain(1, 2, 5, 2)], [[6], [1, 2, 5], [2, 6], [1]]);
});

test("difficulty stops at the easiest and runs past the hardest", () => {
  assert.deepEqual(
    [-2, 0, 1, 2, 4].map((level) => action.difficultyAt([0, 4, 9], level)),
    [0, 0, 4, 9, 19],
  );
});

test("a wish against 10", () => {
  const wish = (total, ...ids) => action.wishResult(action.judge(total, 10, "tie"), total, 10, lookUp(cards, ids), 2);
  assert.deepEqual(
    [20, 19, 10].map((total) => wish(total, "doom-1-1")),
    ["permanent", "temporary", "failed"],
  );
  assert.deepEqual([wish(9, "agility-1-1"), wish(9, "doom-1-1", "agility-1-1")], ["failed", "barred"]);
});

test("the discard suggested is the best there is", () => {
  const random = seeded();
  for (let round = 0; round < 200; round++) {
    const [hand, wounds] = [Array.from({ length: random(7) }, () => ({ value: 1 + random(10) })), random(31)];
    const every = Array.from({ length: 2 ** hand.length }, (_, bits) => hand.filter((_, at) => bits & (1 << at)));
    const cost = (chosen) => chosen.length * 100 + worth(chosen);
    const best = Math.min(cost(hand), ...every.filter((chosen) => worth(chosen) >= wounds).map(cost));
    assert.equal(cost(action.cheapestDiscard(hand, wounds)), best);
  }
});
