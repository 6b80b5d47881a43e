// What a search result looks like.

import { isBookOnly } from "../core/book-only.js";
import { originBadge } from "../core/game.js";
import { siteUrl } from "../core/site.js";
import { h } from "../ui/dom.js";
import { fold, split } from "./words.js";

/** @typedef {import("./rank.js").Result} Result */

const LONGEST_DEFINITION = 420;
const LONGEST_EXCERPT = 200;
const LEAD_IN = 50;
const MOST_FIELDS = 8;

/** @type {(piece: string, sought: Set<string>) => boolean} */
const isSought = (piece, sought) => split(fold(piece)).some((word) => sought.has(word));

/** @param {string} text */
const pieces = (text) => text.split(/([\p{L}\p{M}\p{N}'’]+)/u);

/** @type {(text: string, length: number) => string} */
const clip = (text, length) => (text.length > length ? `${text.slice(0, length).replace(/ \S*$/, "")}…` : text);

/** @type {(text: string, sought: Set<string>) => (string | HTMLElement)[]} */
const marked = (text, sought) =>
  pieces(text).map((piece, at) => (at % 2 && isSought(piece, sought) ? h("mark", {}, piece) : piece));

/**
 * The stretch of a text around the first word that was sought, if it has one.
 * @type {(text: string, sought: Set<string>) => string | undefined}
 */
function excerpt(text, sought) {
  for (const found of text.matchAll(/\S+/g)) {
    if (!isSought(found[0], sought)) continue;
    const start = found.index < LONGEST_EXCERPT - LEAD_IN ? 0 : text.indexOf(" ", found.index - LEAD_IN) + 1;
    return (start ? "…" : "") + clip(text.slice(start), LONGEST_EXCERPT);
  }
}

/** @param {Result} result */
function answer({ entry, group, sought }) {
  const { title, text = "", more = "", cells, aliases = [], asks = [] } = entry;
  if (cells) {
    const withheld = (isBookOnly() && entry.withheld) || [];
    const fields = cells
      .map((cell, at) => [group.labels?.[at], cell])
      .filter(([, cell], at) => cell && cell !== title && !withheld.includes(at));
    return fields
      .slice(0, MOST_FIELDS)
      .map(([label, cell = ""]) =>
        h(
          "span",
          { class: "rs-hit-field" },
          h("b", {}, `${label}: `),
          marked(clip(cell, LONGEST_DEFINITION), sought),
          " ",
        ),
      );
  }
  const named = isSought([title, ...aliases, ...asks].join(" "), sought);
  const whole = group.kind === "term" || group.kind === "ruling";
  const opening = clip(text, whole ? LONGEST_DEFINITION : LONGEST_EXCERPT);
  if (named || isSought(opening, sought)) return marked(opening, sought);
  const found = excerpt(`${text} ${more}`, sought);
  return marked(found ?? opening, sought);
}

/**
 * @param {Result} result
 * @param {string} [game] The game's title, for a result that is not from this page's game.
 */
export function resultOption(result, game) {
  const { entry, group, sought } = result;
  const alias = isSought(entry.title, sought) ? undefined : entry.aliases?.find((each) => isSought(each, sought));
  const origin = entry.book ? "book" : entry.origin;
  const place = [game && h("b", {}, game), game && " · ", group.title, alias && ` · also called ${alias}`];
  return h(
    "a",
    { role: "option", tabindex: -1, href: siteUrl(result.url), "data-title": entry.title, "data-origin": origin },
    h(
      "span",
      { class: "rs-hit-head" },
      h("strong", {}, entry.title),
      " ",
      entry.origin && entry.origin !== "ruling" && entry.origin !== "book" && originBadge(entry.origin),
    ),
    " ",
    h("span", { class: "rs-hit-place" }, place),
    " ",
    h("span", { class: "rs-hit-text" }, answer(result)),
  );
}

/**
 * An option that does something other than open a page.
 * @param {string} title
 * @param {() => unknown} onclick
 */
export const actionOption = (title, onclick) =>
  h("div", { role: "option", "data-title": title, onclick }, h("strong", {}, title));
