// What counts as the same word: case, accents, endings, slips of the finger and of the ear.

const LONGEST_ENDING = 6;

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ð: "d", đ: "d", þ: "th", ł: "l", ı: "i", ς: "σ" };

/**
 * Lower-case words with no accents or apostrophes. Line breaks stay, and any other mark becomes a space.
 * @param {string} text
 */
export const fold = (text) =>
  text
    .toLowerCase()
    .replace(/['’‘ʼ`´]/g, "")
    .replace(/[^\n -~]+/g, (run) =>
      run
        .normalize("NFKD")
        .toLowerCase()
        .replace(/[\u0300-\u036f]/g, "")
        .replace(/[æœøßðđþłıς]/g, (letter) => PLAIN[letter])
        .replace(/[^\p{L}\p{M}\p{N}]/gu, " "),
    )
    .replace(/[!-/:-@[-`{-~]/g, " ");

/** @param {string} folded */
export const split = (folded) => folded.split(/[ \n]+/).filter(Boolean);

export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/**
 * A text with the signs of its numbers in words, which folding would drop.
 * @param {string} text
 */
export const withSigns = (text) =>
  text.replace(/−(?= ?\d)|(?<![\w)])-(?=\d)/g, " minus ").replace(/\+(?= ?\d)/g, " plus ");

/**
 * The folded words of a query, in any script.
 * @param {string} query
 */
export function queryWords(query) {
  const parted = UNSPACED.test(query) && [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(query)];
  return split(fold(withSigns(parted ? parted.map(({ segment }) => segment).join(" ") : query)));
}

/**
 * What takes the endings off another language's words, given the stems of a game's own words.
 * @param {string} stems
 * @returns {(word: string) => string}
 */
export function stemmerOf(stems) {
  const known = new Set(split(fold(stems)));
  return (word) => {
    const shortest = Math.max(3, word.length - LONGEST_ENDING);
    for (let length = word.length; length >= shortest; length--) {
      if (known.has(word.slice(0, length))) return word.slice(0, length);
    }
    return word;
  };
}

/**
 * A word less its English ending. A stem is always the start of its word, so a scan for it finds every form.
 * @param {string} word
 */
export function stem(word) {
  return word
    .replace(/(?<=..[^sui])s$/, "")
    .replace(/(?<=..([bdgmnprt]))\1(?:ing|ed)$/, "")
    .replace(/(?<=[aeiouy].*)(?<=...)(?:ing|(?<!e)ed)$|(?<=.{5})(?:ion|ment|ly|al)$/, "")
    .replace(/(?<=...)(?:ie|[eiy])$/, "");
}

/**
 * A spelling by sound, in which the usual misspellings of a word agree.
 * @param {string} word
 */
export const sound = (word) =>
  word
    .replace(/^kn/, "n")
    .replace(/ph/g, "f")
    .replace(/s?c(?=[eiy])|z/g, "s")
    .replace(/ck|[cq]/g, "k")
    .replace(/[aeiouy]+/g, "a")
    .replace(/(?<=.)h|(?<=...)a$/g, "")
    .replace(/(.)\1+/g, "$1");

/**
 * How many letters must be added, dropped, changed or swapped to turn one word into another. Any answer above `limit`
 * means only "too many".
 * @param {string} from
 * @param {string} to
 * @param {number} limit
 */
export function distance(from, to, limit) {
  if (Math.abs(from.length - to.length) > limit) return limit + 1;
  let before = [0];
  let above = [0];
  for (let j = 1; j <= to.length; j++) above.push(j);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= to.length; j++) {
      let edits = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1]) {
        edits = Math.min(edits, before[j - 2] + 1);
      }
      row.push(edits);
      least = Math.min(least, edits);
    }
    if (least > limit) return limit + 1;
    [before, above] = [above, row];
  }
  return above[to.length];
}
