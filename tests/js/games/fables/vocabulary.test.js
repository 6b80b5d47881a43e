// The vocabulary is closed, covers every row, and needs no script for a new one.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { sheetOf } from "rulesite/kit";
import { seeded } from "../../../../benchmark/fables/fight.js";
import { CIRCUMSTANCES } from "../../../../overrides/games/fables/rules/circumstances.js";
import * as rules from "../../../../overrides/games/fables/rules/index.js";
import { COUNTERS, VERBS } from "../../../../overrides/games/fables/rules/vocabulary.js";
import { roll } from "../../../../overrides/js/dice/evaluate.js";
import { toText } from "../../../../overrides/js/dice/text.js";
import { ally, dummy, enemy, fight, game, table } from "../../support/fables.js";
import { playData } from "../../support/games.js";

const ROOT = new URL("../../../../", import.meta.url);
const MANUAL = readFileSync(new URL("docs/fables-mechanics.md", ROOT), "utf8");
const TABLES = [
  "conditions",
  "features",
  "skill-features",
  "effects",
  "upgrades",
  "limits",
  "tolls",
  "armor",
  "enemies",
];
const PARTLY = ["ingredients", "spirit-uses"];
const ROWS = [...TABLES, ...PARTLY].flatMap((id) =>
  game.tables[id].rows.filter((row) => TABLES.includes(id) || row.mechanics.length > 0),
);
const ids = (id) => game.tables[id].rows.map(({ _id }) => _id);

test("the content, the rules and the manual know the same words", () => {
  const parts = game.tables.conditions.columns.mechanics.columns;
  const verbs = new Set([...Object.values(VERBS).flat(), "remind", "nothing"]);
  assert.deepEqual(new Set(parts.when.values), new Set(Object.keys(VERBS)));
  assert.deepEqual(new Set(parts.do.values), verbs);
  assert.deepEqual(new Set(parts.if.values), new Set(Object.keys(CIRCUMSTANCES)));
  assert.deepEqual(parts.counter.values, Object.keys(COUNTERS));
  const words = [...Object.keys(parts), ...parts.counter.values, ...parts.when.values, ...verbs, ...parts.if.values];
  assert.deepEqual(
    words.filter((word) => !new RegExp(`\`${word}[\`:]`).test(MANUAL)),
    [],
  );
});

test("every row has mechanics or a reminder, at a moment that its verb fits", () => {
  const fits = (one) => ["remind", "nothing", ...VERBS[one.when]].includes(one.do);
  assert.ok(ROWS.length > 150);
  assert.deepEqual(
    ROWS.filter(({ mechanics }) => mechanics.length === 0 || !mechanics.every(fits)).map(({ _name }) => _name),
    [],
    "See docs/fables-mechanics.md. At least give it `mechanics: [{when: use, do: remind}]`.",
  );
});

test("the dice and conditions in a row's mechanics are those in its prose", () => {
  for (const { mechanics, ...cells } of ROWS) {
    const prose = Object.values(cells)
      .filter((cell) => typeof cell === "string")
      .join(" ")
      .replace(/<[^>]*>|\s/g, "");
    for (const { amount, rounds, conditions, do: verb } of mechanics) {
      const dice = [amount, rounds].flatMap((tree) => (tree && toText(tree).includes("d") ? toText(tree) : []));
      const names = verb === "inflict" && !rounds ? conditions.map((id) => id[0].toUpperCase() + id.slice(1)) : [];
      for (const word of [...dice, ...names]) assert.ok(prose.includes(word), `${cells._name}: ${word}`);
    }
  }
});

test("a condition that ends with the next Round counts two", () => {
  for (const { _name, ends, rounds } of game.tables.conditions.rows)
    assert.equal(rounds === 2, ends.replace(/<[^>]*>/g, "").startsWith("When the next Round ends"), _name);
});

test("the manual's new condition works with no script", (context) => {
  const project = mkdtempSync(join(tmpdir(), "fables-"));
  context.after(() => rmSync(project, { recursive: true }));
  cpSync(new URL("content/fables", ROOT), join(project, "content/fables"), { recursive: true });
  const chilled = MANUAL.match(/```yaml\n([^`]*)\n```/)[1].replace(/^/gm, "  ");
  appendFileSync(join(project, "content/fables/tables/conditions.yml"), `${chilled}\n`);
  const changed = playData("fables", project);
  const t = table({ members: [ally("a", { conditions: ["chilled"] }, 1, changed)] }, changed);
  assert.equal(t.act("dodge", "a", { tests: [false] }).asked[0].edge, -1);
  t.act("hurt", "a", { damage: 3, damageType: "frost" });
  assert.deepEqual([t.n("a", "fatigue"), rules.remediesOf(changed, t.member("a"))[0].label], [[6], "End Chilled"]);
  assert.deepEqual(
    [1, 2].map(() => t.act("round").done && t.conditions("a")),
    [["chilled"], []],
  );
});

/** The content as it was released, before any row had mechanics. */
function withoutMechanics() {
  const plain = playData("fables");
  for (const row of TABLES.flatMap((id) => plain.tables[id].rows))
    for (const key of ["mechanics", "threat", "rounds"]) delete row[key];
  for (const row of plain.tables.effects.rows) delete row.category;
  for (const id of ["strength", "danger"]) delete plain.tables[id];
  return plain;
}

test("rows without mechanics are reminders, and the book's own rules still hold", () => {
  const plain = withoutMechanics();
  const given = { weapons: ["mace"], conditions: ["prone"], ability: { effect: "snare", limit: "fickle" } };
  const t = table({ members: [ally("a", given, 1, plain), enemy("x", "corrupted-spirit", 1, plain)] }, plain);
  assert.deepEqual(
    t.use("a", ["x"], { means: 1 }).reminders.map(({ name }) => name),
    ["Fickle", "Snare", "Prone"],
  );
  t.give("x", "ethereal");
  t.use("a", ["x"], { tests: [true], rolls: [6] });
  t.act("free", "a", { remedy: "conditions/prone" });
  assert.deepEqual(
    [t.n("x", "fatigue"), t.conditions("a"), rules.estimate(plain, t.scene.members)],
    [[0], [], undefined],
  );
});

test("a reminder comes at its moment", () => {
  const t = fight(ally("a", { weapons: ["greatsword"] }), dummy("x", 1, { fatigue: 9 }));
  const names = (dice) => t.use("a", ["x"], dice).reminders.map(({ name }) => name);
  assert.deepEqual([names({ rolls: [5] }), names({ tests: [true], rolls: [8] })], [[], ["Cleaving"]]);
});

test("every Effect, Upgrade, Limit and Toll is applied, or reminded of, in some play of it", () => {
  const { effects, upgrades, limits, tolls } = game.tables;
  const plays = [
    ...effects.rows.map((row) => [row, { effect: row._id, rank: 2 }]),
    ...upgrades.rows.map((row) => [row, { effect: row.effect, upgrades: [row._id], rank: 2 }]),
    ...limits.rows.map((row) => [row, { effect: "glamour", limit: row._id }]),
    ...tolls.rows.map((row) => [row, { effect: "glamour", toll: row._id, rank: 2, spent: 1 }]),
  ];
  const dice = {
    test: ({ label }) => !/^(Fickle|Dodge)/.test(label),
    roll: () => 2,
    choose: ({ options }) => options[0].value,
  };
  const silent = plays.filter(([row, ability]) => {
    const hurt = { fatigue: 3, conditions: ["prone"], weapons: ["mace"] };
    const { scene, member } = fight(
      ally("a", { ability, ...hurt }),
      ally("b", hurt),
      ally("d"),
      ally("c", hurt, 2),
      dummy("x", 1, { armor: 1 }),
      dummy("y", 2),
    );
    scene.fight.stack = [{ id: "b", count: 3 }];
    const seen = [];
    function act(type, by, more) {
      const first = rules.play(game, scene, { type, by, ...more }, dice);
      const bars = first.lines.filter(({ kind }) => kind === "bar").map(({ id }) => id);
      const last = first.done ? first : rules.play(game, scene, { ...first.action, overruled: bars }, dice);
      seen.push(...[first, last].flatMap(({ lines, reminders }) => [...lines.map(({ link }) => link), ...reminders]));
    }
    act("pay", "a", { ability: "power" });
    const foe = rules.meansOf(game, member("a"), "power")[0].side === "foe";
    for (const targets of foe ? [["x"], ["x", "y"]] : [["b"], ["b", "c"]]) act("use", "a", { means: "power", targets });
    act("free", "x", { remedy: "conditions/rooted" });
    for (const [by, target] of ["ax", "bx", "xb", "xa"])
      act("use", by, { means: rules.meansOf(game, member(by))[0].id, targets: [target] });
    act("round");
    return !row.mechanics.some((one) => one.do === "nothing") && !seen.some((link) => link?.url === row._url);
  });
  assert.deepEqual(
    silent.map(([row]) => row._name),
    [],
  );
});

test("any action on any character either finishes or changes nothing, and reads as words", () => {
  const random = seeded(7);
  const any = (list) => list[random(list.length)];
  const dice = {
    test: () => any([true, false, true, undefined]),
    roll: ({ tree }) => roll(tree, {}, random).total,
    choose: ({ options }) => any(options).value,
  };
  const [seen, plain] = [new Set(), withoutMechanics()];
  for (const [index, upgrade] of game.tables.upgrades.rows.entries()) {
    const from = index % 6 ? game : plain;
    const ability = {
      effect: upgrade.effect,
      upgrades: [upgrade._id],
      rank: 1 + random(3),
      limit: any(ids("limits")),
      toll: any(ids("tolls")),
    };
    const given = () => ({
      ability,
      skilled: true,
      ...any([{}, {}, { fatigue: 6 }, { fatigue: 11 }, { fatigue: 11, death_passes: 2 }]),
      weapons: [1, 2].map(() => any(ids("weapons"))),
      armor: any(ids("armor")),
      conditions: [any(ids("conditions"))],
    });
    const members = [
      ally("a", given(), 1, from),
      ally("b", given(), 2, from),
      enemy("x", any(ids("enemies")), 1, from),
    ];
    const scene =
      index % 4
        ? { members, fight: { round: 1, isTask: false, stack: [] } }
        : { members: [{ character: members[0].character }] };
    for (let step = 0; step < 20; step++) {
      const [by, target] = [any(scene.members), any(scene.members)];
      const type = any([
        ..."use use use use use use use use".split(" "),
        ..."start join turn move free dodge check spirit pay hurt heal round deathTest wake revive rest session finish".split(
          " ",
        ),
      ]);
      const action = {
        ...{
          type,
          by: rules.keyOf(by),
          means: any(rules.meansOf(from, by)).id,
          targets: scene.fight ? [rules.keyOf(target)] : [],
        },
        ...{
          zone: 1 + random(3),
          remedy: rules.remediesOf(from, by)[0]?.id,
          ability: "power",
          label: "Check",
          damage: 9,
          amount: 3,
          slept: true,
        },
      };
      const before = structuredClone(scene);
      let report = rules.play(from, scene, action, dice);
      if (!report.done) {
        assert.deepEqual(scene, before);
        assert.ok(report.question || report.summary, type);
        const line = any(report.lines.filter(({ fixed }) => !fixed));
        if (line) report = rules.play(from, scene, rules.overrule(report.action, line.id), dice);
      }
      if (report.done) seen.add(type);
      assert.doesNotMatch(
        [...report.lines.map(({ text }) => text), ...report.reminders.map(({ html }) => html)].join("\n"),
        /undefined|NaN|null| {2}/,
      );
      for (const { character } of scene.members)
        assert.ok(sheetOf(from).slot.valid({ characters: [JSON.parse(JSON.stringify(character))], deleted: [] }));
    }
  }
  assert.ok(seen.size >= 17, [...seen].join());
});
