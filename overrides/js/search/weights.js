// What counts for how much in the ranking. A name is best answered by the entry of that name, and a question by the
// entry that holds most of it, so each has its own weights.

export const NAMING = {
  // A word in a name, an alias or an ask; in the text; in the title of the page or table; in a term's full rule.
  ...{ name: 1, alias: 0.93, ask: 0.91, text: 0.7, place: 0.5, ruleText: 0, ruleName: 0 },
  // Each kind of entry, and the number of places that link to it.
  ...{
    term: 1,
    termRow: 0.98,
    page: 0.95,
    section: 0.9,
    row: 0.89,
    table: 0.9,
    widget: 0.84,
    ruling: 0.8,
    uses: 0.008,
  },
  // A small word; a rare one; what is left to a very long text; a word that is in the text besides; words in order.
  ...{ smallWord: 0.25, rarity: 1, longText: 0.75, twice: 0.1, phrase: 0 },
  // The label that best fits the query; the next; the power of its share of the query; what a part of a label keeps.
  ...{ label: 1, nextLabel: 0.4, wholeQuery: 1, partOfLabel: 0.3 },
};

/** @typedef {typeof NAMING} Weights */

/** @type {Weights} */
export const ASKING = {
  ...{ name: 1, alias: 1.2, ask: 0.91, text: 1.1, place: 0.5, ruleText: 0.55, ruleName: 0.45 },
  ...{ term: 1, termRow: 1, page: 0.82, section: 0.75, row: 0.78, table: 0.8, widget: 0.9, ruling: 0.82, uses: 0.008 },
  ...{ smallWord: 0.1, rarity: 1, longText: 0.75, twice: 0.1, phrase: 0.2 },
  ...{ label: 0.7, nextLabel: 0.75, wholeQuery: 1.3, partOfLabel: 0.1 },
};
