// The party's Goals, Discoveries and Bonds.

import assert from "node:assert/strict";
import test from "node:test";
import { Refusal } from "rulesite/kit";
import {
  achievementOf,
  earn,
  gain,
  lacking,
  partyOf,
  trade,
} from "../../../../overrides/games/fables/party/experience.js";
import { game } from "../../support/fables.js";

test("experience trades two for one, and what is left carries over", () => {
  const party = { ...partyOf(game).empty(), quotas: { goals: 2, discoveries: 1, bonds: 3 } };
  earn(game, party, "goals", 7);
  earn(game, party, "bonds", 3);
  assert.deepEqual(lacking(game, party), ["1 Discovery"]);
  assert.equal(
    trade(game, party, "goals", "discoveries").text,
    "Traded 2 Goals for 1 Discovery. All three quotas are met.",
  );
  gain(game, party, 2);
  assert.deepEqual([party.earned, achievementOf(game, party)], [{ goals: 3, discoveries: 0, bonds: 0 }, 2]);
  assert.throws(() => gain(game, party, 2), Refusal);
});

test("the Guide may overrule a trade or a quota, and is told", () => {
  const party = partyOf(game).empty();
  assert.throws(() => trade(game, party, "goals", "bonds"), Refusal);
  earn(game, party, "goals", 2);
  assert.match(trade(game, party, "goals", "bonds").text, /not spare/);
  assert.match(gain(game, party, 2).text, /waived 1 Goal, 1 Discovery/);
  assert.deepEqual(Object.values(party.earned), [0, 0, 0]);
});
