import assert from "node:assert/strict";
import { test } from "node:test";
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
