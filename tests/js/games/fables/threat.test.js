// The Guide's numbers hold up in play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figure } from "rulesite/kit";
import { enemiesOf, partyOf, risk } from "../../../../benchmark/fables/fight.js";
import { estimate } from "../../../../overrides/games/fables/rules/index.js";
import { ally, dummy, enemy, game, row } from "../../support/fables.js";

test("each enemy's Threat tells a light fight from a deadly one", () => {
  const risks = game.tables.enemies.rows
    .filter(({ threat }) => threat)
    .map((each) => {
      const party = partyOf(game, 4, each.achievement ?? 1);
      const { strength } = estimate(game, party);
      const [light, deadly] = [Math.round(strength / 2 / each.threat), Math.ceil((strength * 1.6) / each.threat)].map(
        (count) => risk(game, party, enemiesOf(Array(count || 1).fill(each)), 3),
      );
      assert.ok(light < deadly, `${each._name}: run benchmark/fables/threat.js ${each._id}`);
      return [light, deadly];
    });
  const mean = (at) => risks.reduce((sum, pair) => sum + pair[at], 0) / risks.length;
  assert.ok(risks.length >= 10 && mean(0) < 0.2 && mean(1) > 0.8, `${mean(0)} and ${mean(1)}`);
});

test("the estimate counts who is standing, and says whom it cannot rate", () => {
  const party = partyOf(game, 4, 1);
  const verdict = (id, count) =>
    estimate(game, [...party, ...enemiesOf(Array(count).fill(row("enemies", id)))]).verdict._id;
  assert.deepEqual(
    [verdict("wild-hog", 6), verdict("wild-bear", 2), verdict("basilisk", 2)],
    ["light", "fierce", "deadly"],
  );
  const mixed = estimate(game, [
    ally("a"),
    ally("b", { fatigue: 8 }),
    ally("c", { fatigue: 11 }),
    dummy("x"),
    enemy("y", "bandit"),
  ]);
  assert.deepEqual([mixed.strength, mixed.threat, mixed.unrated], [15, row("enemies", "bandit").threat, 1]);
});

test("each ready fight is fair for its party, and puts every enemy in one of its Zones", () => {
  for (const { _name, achievement, zones, enemies, enemy_zones: places } of game.tables.fights.rows) {
    const members = [...partyOf(game, 4, achievement), ...enemiesOf(enemies.map((id) => row("enemies", id)))];
    assert.equal(estimate(game, members).verdict._id, "fair", _name);
    assert.deepEqual(
      places.map((zone) => zone >= 1 && zone <= zones.length),
      enemies.map(() => true),
    );
  }
});

test("a task's chance is that of the Stack", () => {
  // End of Round is as likely to come after any number of the party's tokens as after any other.
  const tokens = 4 * figure(game, "tokens_per_character");
  const chance = (rounds, needed) => {
    if (rounds === 0) return Number(needed <= 0);
    return (
      Array.from({ length: tokens + 1 }, (_, drawn) => chance(rounds - 1, needed - drawn)).reduce((a, b) => a + b) /
      (tokens + 1)
    );
  };
  for (const task of game.tables.tasks.rows)
    assert.equal(Math.round(100 * chance(task.rounds, 4 * task.progress)), task.chance);
});
