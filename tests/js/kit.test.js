import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as kit from "rulesite/kit";

/** Each is a promise to every game's scripts. */
const NAMES =
  `KIT_VERSION Refusal button chainOdds chanceWhere choiceButton choiceGrid conditionsView expression field figure
  findRow fits fold fragment freeName h isPick itemsOf likeness mountFight mountSheet mountTool nameOf newItem newKey
  originBadge paperLine pickOf plainText plural readingOf rollOf row rowAt ruleLink same sheetOf signed siteUrl stack
  stepper warning wordsOf`.split(/\s+/);

test("the kit exports these names, and its manual lists them all", () => {
  const text = readFileSync(new URL("../../docs/kit.md", import.meta.url), "utf8");
  const rows = text.slice(text.lastIndexOf("|---|")).matchAll(/^\| (.+?) \|/gm);
  const listed = [...rows].flatMap(([, cell]) => [...cell.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name));
  assert.deepEqual(Object.keys(kit), NAMES);
  assert.deepEqual(listed.sort(), NAMES);
});

test("data fits a shape only if every part does", () => {
  const shape = { name: "text", cap: "count?", "turn?": { done: "boolean" }, hands: { "*": ["integer"] } };
  const sound = { name: "", cap: null, hands: { ada: [-1] } };
  const faults = [{ name: 1 }, { name: null }, { cap: -1 }, { turn: {} }, { hands: [] }, { hands: { ada: [0.5] } }];
  assert.ok(kit.fits(sound, shape) && kit.fits({ ...sound, cap: 2, turn: { done: false } }, shape));
  for (const fault of faults) assert.equal(kit.fits({ ...sound, ...fault }, shape), false, JSON.stringify(fault));
  assert.equal(kit.fits(null, shape), false);
  assert.equal(
    kit.fits(null, ({ name }) => name),
    false,
  );
});

test("an expression reads alike as text and as a tree", () => {
  for (const dice of [kit.expression("2d6-1"), kit.expression(kit.expression("2d6 - 1").tree)])
    assert.deepEqual([dice.text, dice.shown, dice.hasDice, dice.highest], ["2d6-1", "2d6 − 1", true, 11]);
  assert.equal(kit.expression("3").hasDice, false);
});
