import assert from "node:assert/strict";
import test from "node:test";
import { applyPatch, Conflict, diff, inverse } from "../../../overrides/js/state/patch.js";

const stored = (patch) => JSON.parse(JSON.stringify(patch));
const undo = (before, after, now, options) => applyPatch(now, inverse(stored(diff(before, after))), options);
const items = (...keys) => keys.map((key) => ({ key }));

test("any change can be made and reversed from its stored patch", () => {
  let state = 7;
  const below = (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const some = () => ["a", "b", "c", "d"].filter(() => below(3)).sort(() => below(3) - 1);
  const kinds = [
    () => below(3),
    () => [null, true, "x"][below(3)],
    some,
    () => [below(2), below(2)],
    (depth) => Object.fromEntries(some().map((key) => [key, any(depth - 1)])),
    (depth) => some().map((key) => ({ key, value: any(depth - 1) })),
    (depth) => some().map((id) => ({ id, value: any(depth - 1) })),
  ];
  const any = (depth) => kinds[below(depth ? kinds.length : 4)](depth);
  for (let round = 0; round < 3000; round++) {
    const kind = kinds[4 + below(3)];
    const [before, after] = [kind(2), kind(2)];
    assert.deepEqual(applyPatch(before, stored(diff(before, after))), after);
    assert.deepEqual(undo(before, after, after), before);
  }
});

test("a patch holds only what changed", () => {
  const party = (hp) => [
    { id: "a", notes: "long" },
    { id: "b", notes: "long", hp },
  ];
  assert.deepEqual(diff(party(3), party(2)).after, [{ id: "a" }, { id: "b", hp: 2 }]);
});

test("a counter is undone by its difference, within its bounds", () => {
  const counters = () => ({ unset: 6, max: 8 });
  assert.deepEqual(undo({}, { hp: 3 }, { hp: 4 }, { counters }), { hp: 7 });
  assert.throws(() => undo({}, { hp: 3 }, { hp: 6 }, { counters }), Conflict);
  assert.throws(() => undo({}, { hp: 3 }, { hp: 4 }, { counters: () => ({}) }), Conflict);
  assert.throws(() => undo({ zone: 1 }, { zone: 2 }, { zone: 3 }), Conflict);
});

test("items are undone by identity, and one that has been changed is never taken away", () => {
  assert.deepEqual(undo(items("a", "b", "c"), items("a", "c"), items("z", "a", "c")), items("z", "a", "b", "c"));
  assert.deepEqual(undo({}, { list: items("a") }, { list: items("a", "b") }), { list: items("b") });
  assert.deepEqual(undo(["x", "y", "z"], ["y", "z"], ["z"]), ["x", "z"]);
  assert.throws(() => undo([], items("a"), [{ key: "a", note: "mine" }]), Conflict);
  assert.throws(() => undo(["x", "y", "z"], ["z", "y", "x"], ["y", "x"]), Conflict);
});

test("a dialog's changes win, and leave the rest as it is now", () => {
  const patch = diff({ name: "Old", upgrades: [] }, { name: "New", upgrades: [] });
  const now = { name: "Other", upgrades: items("swift") };
  assert.deepEqual(applyPatch(now, patch, { insist: true }), { name: "New", upgrades: items("swift") });
});

test("a key called __proto__ is data like any other", () => {
  const result = applyPatch({}, JSON.parse('{"before": {}, "after": {"__proto__": {"odd": 1}}}'));
  assert.deepEqual([Object.keys(result), result.odd, {}.odd], [["__proto__"], undefined, undefined]);
});
