// Many short texts, folded into one string and searched by scanning it. That is ready far sooner than an inverted
// index, and a scan of a few megabytes takes a millisecond or two.

import { fold, split, withSigns } from "./words.js";

export class Lines {
  /** @type {Map<string, string[]>} */
  #vocabularies = new Map();

  /** @param {string[]} texts None may hold a line break. */
  constructor(texts) {
    /** Every word has a space on each side. */
    this.text = fold(withSigns(` ${texts.join(" \n ")} \n`));
    this.starts = [0];
    for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) this.starts.push(at + 1);
  }

  /** @param {number} line */
  words(line) {
    return split(this.text.slice(this.starts[line], this.starts[line + 1]));
  }

  /** @param {number} line */
  length(line) {
    return this.starts[line + 1] - this.starts[line];
  }

  /** @param {string} initial A letter that the words must start with, or "" for all. */
  vocabulary(initial) {
    const words =
      this.#vocabularies.get(initial) ??
      [...new Set(this.text.match(RegExp(` ${initial}[^ ]+`, "g")))].map((word) => word.slice(1));
    this.#vocabularies.set(initial, words);
    return words;
  }

  /**
   * Visit each word that holds some letters. A space before them ties them to the word's start.
   * @param {string} letters
   * @param {(word: string, line: number) => void} visit
   */
  scan(letters, visit) {
    const { text, starts } = this;
    let line = 0;
    for (let at = text.indexOf(letters); at >= 0; ) {
      while (starts[line + 1] <= at) line++;
      const end = text.indexOf(" ", at + 1);
      visit(text.slice(text.lastIndexOf(" ", at) + 1, end), line);
      at = text.indexOf(letters, end);
    }
  }
}
