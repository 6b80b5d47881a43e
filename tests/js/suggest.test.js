import assert from "node:assert/strict";
import { test } from "node:test";
import { roomFor } from "../../overrides/js/suggest/ranges.js";
import { changesOf, suggestionText } from "../../overrides/js/suggest/suggestion.js";
import { editorOf, issueOf, LONGEST_ADDRESS } from "../../overrides/js/suggest/ways.js";

const at = { line: 8, dash: 2, indent: 4, flow: false, keys: { name: 8, damage: 9 } };
const row = { id: "epee", name: "Épée", cells: { name: "Épée", damage: "1d6", tags: "sharp" }, at };
const columns = Object.fromEntries(["name", "damage", "tags", "note"].map((key) => [key, { label: key }]));
const project = "https://github.com/jo/rules/edit/main/";
const form = {
  game: "demo",
  table: "gear",
  title: "Gear",
  project,
  path: "content/a b/gear.yml",
  columns,
  rows: [row],
};
const draft = (cells, more = {}) => ({ form, row, cells: { ...row.cells, ...cells }, why: "", ...more });

test("spaces, empty items and a list of the same one item are no change", () => {
  assert.deepEqual(changesOf(draft({ damage: " 1d6 ", tags: ["sharp", ""], note: "\u0007" })), []);
});

test("a new name keeps the old address, unless it is the same address", () => {
  assert.match(suggestionText(draft({ name: "Rapier" })), /\n {2}_was: \{to: \[epee\]\}\n/);
  assert.doesNotMatch(suggestionText(draft({ name: "EPEE" })), /_was/);
  assert.match(
    suggestionText(draft({ name: "Rapier" }, { row: { ...row, isLinked: true } })),
    /_aliases: \{to: \[Épée/,
  );
});

test("an issue's address stays within the limit, and what does not fit is to be pasted", () => {
  const pasted = [1, 300, 3000].map((length) => {
    const { url, paste } = issueOf(draft({ note: "é".repeat(length) }));
    assert.ok(encodeURIComponent(url).length <= LONGEST_ADDRESS);
    assert.ok((paste ?? new URL(url).searchParams.get("body")).includes("é".repeat(length)));
    return Boolean(paste);
  });
  assert.deepEqual(pasted, [false, false, true]);
  assert.equal(issueOf(draft({ note: "x" }, { form: { ...form, project: null } })), undefined);
});

test("the editor opens at the cell's line, and a new row is indented as the last one is", () => {
  const { url, steps } = editorOf(draft({ damage: "1d8" }));
  assert.equal(url, `${project}content/a%20b/gear.yml#L9`);
  assert.equal(steps[0].text, "damage: 1d8");
  const added = editorOf({ form, cells: { name: "No", note: "a: b" }, why: "" });
  assert.equal(added.steps[0].text, '  - name: "No"\n    note: "a: b"');
});

/** The neighbours' new ranges and the new die, or the problem, when a row (by its range, or a new one) asks for a range. */
function room(dice, spans, typed, changed) {
  const rows = spans.map((span) => ({ id: span.join("-"), name: "", cells: { roll: span.join("-") }, span }));
  const table = {
    roll: { dice, key: "roll", isOpen: spans[0][0] === null },
    columns: { roll: { label: "Roll" } },
    rows,
  };
  const found = roomFor({ form: table, row: rows.find(({ id }) => id === changed), cells: { roll: typed } });
  return found.problem ?? [...found.neighbours.map(({ cells }) => cells.roll), found.dice ?? ""].join(" ").trim();
}

test("a range is taken from its neighbours, and what a row gives up goes to them", () => {
  const spans = (text) => text.split(" ").map((span) => span.split("-").map((end) => (end ? Number(end) : null)));
  for (const [dice, before, typed, changed, after] of [
    ["1d6", "1-3 4-6", "3–4", undefined, "1-2 5-6"],
    ["1d6", "1-3 4-6", "7", undefined, "1d7"],
    ["1d6", "1-3 4-6", "8", undefined, "4-7 1d8"],
    ["1d6", "1-2 3-5 6-6", "4", "3-5", "1-3 5-6"],
    ["1d6", "1-2 3-4 5-6", "6", "3-4", "1-4 5"],
    ["d66", "11-26 31-66", "31", undefined, "32-66"],
    ["d66", "11-31 32-66", "31", undefined, "11-26"],
    ["2d6", "2-9 10-", "12", undefined, "10-11"],
    ["1d100", "1-100", "96-00", undefined, "1-95"],
    ["1d6", "-3 4-", "7+", undefined, "4-6"],
    ["1d6", "-3 4-", "-1 or less", undefined, "0-3"],
    ["2d6", "2-12", "13", undefined, "2d6 never rolls 13."],
    ["1d6", "1-3 4-6", "2-3", "1-3", "No row would be left for 1."],
    ["1d6", "1-5 6-6", "6", undefined, /leave the row for 6 with no roll/],
    ["1d6", "1-6", "", undefined, /type a range/],
  ]) {
    (typeof after === "string" ? assert.equal : assert.match)(room(dice, spans(before), typed, changed), after);
  }
});
