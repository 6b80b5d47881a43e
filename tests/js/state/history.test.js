import assert from "node:assert/strict";
import test from "node:test";
import { Refusal, sheetOf } from "rulesite/kit";
import { openHistory } from "../../../overrides/js/state/history.js";
import { playData } from "../support/games.js";
import { freshTabs } from "../support/storage.js";

const format = (key) => ({ key, label: key, empty: () => ({ n: 0, text: "" }), valid: ({ n }) => n >= 0 });
const open = () => openHistory("demo/tool", { one: format("demo/one"), two: format("demo/two") });
const add = (history, n) =>
  history.act(`Add ${n}`, ({ one, two }) => {
    one.n += n;
    two.n += n;
  });

test("each tab takes back its own damage, from a character who had none", () => {
  const [first, second] = freshTabs(2);
  const game = playData("fables");
  const history = openHistory("fables/character", { roster: sheetOf(game).slot });
  const fatigue = ({ roster }) => sheetOf(game).read(roster.characters[0]).number("fatigue");
  const hurt = (n) => (world) => void Object.assign(world.roster.characters[0].values, { fatigue: fatigue(world) + n });
  history.edit(({ roster }) => roster.characters.push({ id: "a", made: true, values: {}, extra: {} }));
  history.act("Take 5", hurt(3));
  second();
  history.act("Take 6", hurt(4));
  first();
  assert.equal(history.undo().step.name, "Take 5");
  assert.equal(fatigue(history.read()), 4);
  history.redo();
  assert.equal(fatigue(history.read()), 7);
});

test("a step over two slots is undone in both or in neither", () => {
  freshTabs(1);
  const history = open();
  add(history, 1);
  add(history, 5);
  history.edit(({ two }) => Object.assign(two, { n: 2 }));
  assert.equal(history.undo().moved, false);
  assert.deepEqual([history.read().one.n, history.read().two.n, history.next("undone")], [6, 2, undefined]);
  assert.equal(history.undo().moved, true);
  assert.deepEqual([history.read().one.n, history.read().two.n], [5, 1]);
});

test("a rule that throws, or spoils a slot, changes nothing", () => {
  freshTabs(1);
  const history = open();
  const halfway = ({ one }) => {
    one.n = 9;
    throw new Refusal("No.");
  };
  assert.throws(() => history.act("Halfway", halfway), Refusal);
  assert.throws(() => add(history, -1), /nothing was changed/);
  assert.deepEqual([history.read().one.n, history.next("done")], [0, undefined]);
});

test("keystrokes are one step, and earlier ones leave no trace", () => {
  freshTabs(1);
  const history = open();
  for (const text of ["W", "Wr", "Wren"]) {
    history.act("Name", ({ one }) => void Object.assign(one, { text, n: one.n + 1 }), { run: "box" });
  }
  assert.deepEqual(history.read().one, { n: 1, text: "Wren" });
  history.undo();
  assert.deepEqual([history.read().one.text, history.next("done")], ["", undefined]);
  assert.throws(() => history.act("Amend", () => {}, { run: "box", instead: true }), Refusal);
});

test("the newest hundred steps are kept, and a new step ends Redo", () => {
  freshTabs(1);
  const history = open();
  for (let step = 0; step < 105; step++) add(history, 1);
  while (history.undo());
  assert.equal(history.read().one.n, 5);
  add(history, 1);
  assert.equal(history.redo(), undefined);
});
