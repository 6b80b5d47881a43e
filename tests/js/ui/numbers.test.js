import assert from "node:assert/strict";
import test from "node:test";
import { readNumber } from "../../../overrides/js/ui/numbers.js";

test("numbers are read as people type them", () => {
  const plain = {
    3: 3,
    " +3 ": 3,
    "−2": -2,
    "1,000": 1000,
    "0,5": 0.5,
    ".5": 0.5,
    "1.": 1,
    "１２": 12,
    "0,125": 0.125,
  };
  const fractions = { "1/4": 0.25, "1 1/2": 1.5, "1½": 1.5, "-1½": -1.5 };
  for (const [text, value] of Object.entries({ ...plain, ...fractions })) assert.equal(readNumber(text), value, text);
  for (const text of ["", "1/0", "0/0", "1e3", "2d6", "1 2", "9".repeat(12)]) assert.equal(readNumber(text), undefined);
});
