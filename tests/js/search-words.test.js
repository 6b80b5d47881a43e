// What search counts as the same word.

import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, fold, queryWords, split, stem } from "../../overrides/js/search/words.js";

test("the forms of a word share a stem that starts each", () => {
  const families = [
    "dodge dodges dodging dodged",
    "ability abilities",
    "run runs running",
    "bonus bonuses",
    "add added",
  ];
  for (const forms of families.map(split)) {
    assert.equal(new Set(forms.map(stem)).size, 1, forms[0]);
    assert.ok(forms.every((form) => form.startsWith(stem(form))));
  }
});

test("folding drops case, accents and marks", () => {
  const folded = {
    "Tilg’ningh, THREDÜN": ["tilgningh", "thredun"],
    "Dræm—Straße": ["draem", "strasse"],
    "ＦＩＲＥ\u00a0pile-ons": ["fire", "pile", "ons"],
    "🎲 (?)": [],
  };
  for (const [typed, words] of Object.entries(folded)) assert.deepEqual(split(fold(typed)), words);
});

test("a number's sign is a word, and a range's dash is not", () => {
  assert.deepEqual(queryWords("-3 or +1, on 2-4"), ["minus", "3", "or", "plus", "1", "on", "2", "4"]);
});

test("a swap is one slip, and the count stops past its limit", () => {
  const pairs = { "gaurd guard": 1, "spirt spirit": 1, "moxy moxie": 2, "hope hope": 0, "bane trump": 3 };
  for (const [pair, edits] of Object.entries(pairs)) assert.equal(distance(...split(pair), 2), edits);
});
