import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as kit from "rulesite/kit";

/** The names in the first column of the last table of a page of the manual. */
function namesIn(page) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const rows = text.slice(text.lastIndexOf("|---|")).matchAll(/^\| (.+?) \|/gm);
  return [...rows].flatMap(([, cell]) => [...cell.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name));
}

test("the kit exports exactly the names that its manual lists", () => {
  assert.deepEqual(Object.keys(kit), [...namesIn("kit.md"), ...namesIn("tracker.md")].sort());
});
