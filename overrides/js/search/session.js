// Search while its box is open: fetching the games' indexes, listing results and moving through them.

import { isBookOnly } from "../core/book-only.js";
import { tray } from "../core/later.js";
import { gameId, loadJson } from "../core/site.js";
import { button, closest, fill, h } from "../ui/dom.js";
import { Catalogue } from "./catalogue.js";
import { actionOption, resultOption } from "./options.js";
import { nearNames, rank } from "./rank.js";

/** @typedef {import("./catalogue.js").Entry} Entry */
/** @typedef {import("./catalogue.js").Group} Group */

const MOST_RESULTS = 12;
const MOST_FROM_OTHER_GAMES = 5;
/** Other games wait for a pause in the typing, so that they never hold up this one. */
const PAUSE_MS = 250;
const LONGEST_QUERY = 200;

/** @type {import("./open.js").Box} */
let box;
/** @type {Map<string, Catalogue>} */
const catalogues = new Map();
/** @type {WeakMap<object, Catalogue>} By its data, since "Book only" gives a layer a second. */
const built = new WeakMap();
/** Counts the queries, so that the late results of one are not added to the next. */
let turn = 0;
let answered = false;
/** @type {ReturnType<typeof rank>} Another game's result is shown only if it comes near the best of these. */
let ownResults = [];

/** @param {import("./open.js").Box} opened */
export function resume(opened) {
  if (!box) {
    box = opened;
    box.input.addEventListener("input", search);
    box.input.addEventListener("keydown", steer);
    box.list.addEventListener("click", (event) => closest(event, "a") && !event.ctrlKey && box.dialog.close());
  }
  search();
}

/** @param {string} id */
async function catalogueOf(id) {
  const data = await loadJson(`${id}/search.json`);
  const base = data.hasBase && isBookOnly() && (await loadJson(`${id}/base/search.json`));
  const catalogue = built.get(base || data) ?? new Catalogue(base ? withBase(data, base) : data);
  built.set(base || data, catalogue);
  catalogues.set(id, catalogue);
  return catalogue;
}

/**
 * A layer's index, with its base's entries in place of those that it changed.
 * @template {{groups: Group[]}} Data
 * @param {Data} data
 * @param {Group[]} base
 */
function withBase(data, base) {
  const kept = data.groups.map((group) => ({ ...group, entries: group.entries.filter((entry) => !entry.ours) }));
  const groups = [...kept, ...base].sort((a, b) => Number(b.kind === "term") - Number(a.kind === "term"));
  return { ...data, groups };
}

/** Read this game's index, and run and draw one search, unseen, which makes the next quicker. */
export async function warmUp() {
  const own = gameId && (await catalogueOf(gameId));
  if (!own) return;
  for (const result of rank(own, own.title, allowed).slice(0, MOST_RESULTS)) resultOption(result);
}

/** @param {Entry} entry */
const allowed = ({ origin = "book", book }) => origin === "book" || book || !isBookOnly();

async function search() {
  const mine = ++turn;
  const query = box.input.value.trim().slice(0, LONGEST_QUERY);
  answered = false;
  box.list.setAttribute("aria-busy", "true");
  if (gameId && !catalogues.has(gameId)) fill(box.status, "Loading…");
  const [own, roll] = await Promise.all([
    gameId ? catalogueOf(gameId).catch(() => null) : undefined,
    rollOption(query),
  ]);
  if (mine !== turn) return;
  ownResults = own ? rank(own, query, allowed) : [];
  const results = ownResults.slice(0, MOST_RESULTS);
  fill(
    box.list,
    roll,
    results.map((result) => resultOption(result)),
  );
  box.list.scrollTop = 0;
  select(0);
  if (own === null) fill(box.status, "Search did not load. Try again when you have a signal.");
  else if (!query) fill(box.status, "Type a name, ask a question, or roll dice such as 2d6 + 1.");
  else if (own) report(query, [own], results.length > 0 || Boolean(roll));
  else if (!catalogues.size) fill(box.status, "Loading…");
  if (gameId || roll || !query) settle();
  if (query) await searchOthers(query, mine);
  if (mine === turn) box.list.removeAttribute("aria-busy");
}

/**
 * Add the results of every game but this page's, as each one's index comes. One that does not come is left out.
 * @param {string} query
 * @param {number} mine
 */
async function searchOthers(query, mine) {
  if (gameId) await new Promise((done) => setTimeout(done, PAUSE_MS));
  if (mine !== turn) return;
  /** @type {string[]} */
  const ids = (await loadJson("games.json").catch(() => [])).filter((/** @type {string} */ id) => id !== gameId);
  const loading = Promise.allSettled(ids.map(catalogueOf));
  // On a poor signal, the games that are saved need not wait for those that are not.
  await Promise.race([loading, new Promise((done) => setTimeout(done, 4 * PAUSE_MS))]);
  const ready = () => ids.flatMap((id) => catalogues.get(id) ?? []);
  const early = ready();
  if (mine === turn) showOthers(query, early);
  await loading;
  if (mine !== turn) return;
  if (ready().length > early.length) showOthers(query, ready());
  if (gameId) return;
  if (catalogues.size) report(query, ready(), options().length > 0);
  else fill(box.status, "Search did not load. Try again when you have a signal.");
  settle();
}

/** A layer repeats its base's entries, and each is listed once. @param {{entry: Entry}} result */
const contentOf = ({ entry }) => JSON.stringify([entry.title, entry.text, entry.cells]);

/** @type {(query: string, others: Catalogue[]) => void} */
function showOthers(query, others) {
  const bestOwnScore = ownResults[0]?.score ?? 0;
  const seen = new Set(ownResults.map(contentOf));
  const found = others
    .flatMap((catalogue) => {
      const fresh = rank(catalogue, query, allowed).filter((result) => !seen.has(contentOf(result)));
      for (const result of fresh) seen.add(contentOf(result));
      return fresh.map((result) => ({ result, game: catalogue.title }));
    })
    .sort((a, b) => b.result.score - a.result.score)
    .filter(({ result }, _, [best]) => !gameId || result.score > 0.7 * Math.max(best.result.score, bestOwnScore))
    .slice(0, gameId ? MOST_FROM_OTHER_GAMES : MOST_RESULTS);
  const label = gameId ? "Other games" : "All games";
  box.list.querySelector("[role=group]")?.remove();
  if (found.length) {
    const heading = h("div", { class: "rs-menu-group", "aria-hidden": "true" }, label);
    const listed = found.map(({ result, game }) => resultOption(result, game));
    box.list.append(h("div", { role: "group", "aria-label": label }, heading, listed));
  }
  select(Math.max(0, selected()));
}

/** @type {(query: string, searched: Catalogue[], found: boolean) => void} */
function report(query, searched, found) {
  const best = isBookOnly() ? searched.flatMap((catalogue) => rank(catalogue, query).slice(0, MOST_RESULTS)) : [];
  const count = best.filter(({ entry }) => !allowed(entry)).length;
  const hidden = count > 0 && `“Book only” is on, and hides ${count} of the best matches. `;
  if (found) return fill(box.status, hidden, h("span", { class: "rs-sr" }, `${options().length} found`));
  const near = searched.flatMap((catalogue) => nearNames(catalogue, query, allowed)).sort((a, b) => a.gap - b.gap);
  const names = [...new Set(near.map(({ title }) => title))].slice(0, 3);
  const retry = (/** @type {string} */ name) => {
    box.input.value = name;
    box.input.focus();
    search();
  };
  fill(
    box.status,
    hidden || `Nothing in ${gameId ? searched[0].title : "these games"} matches “${query}”. `,
    "Did you mean:",
    h(
      "div",
      { class: "rs-row" },
      names.map((name) => button(name, () => retry(name))),
    ),
  );
}

/**
 * An offer to roll, if the query is dice. The dice code is fetched only for a query that might be.
 * @param {string} query
 */
async function rollOption(query) {
  const text = query.replace(/^roll\s+/i, "");
  if (!/(?<![a-z])d\s*[\d%]/i.test(text)) return undefined;
  try {
    (await import("../dice/parse.js")).parseDice(text);
  } catch {
    return undefined;
  }
  return actionOption(`Roll ${text}`, async () => {
    box.dialog.close();
    (await tray()).rollText(text);
  });
}

const options = () => /** @type {HTMLElement[]} */ ([...box.list.querySelectorAll("[role=option]")]);

const selected = () => options().findIndex((option) => option.ariaSelected === "true");

/** @param {number} chosen */
function select(chosen) {
  const all = options();
  all.forEach((option, at) => {
    option.id = `rs-result-${at}`;
    option.ariaSelected = String(at === chosen);
  });
  box.list.hidden = !all.length;
  box.input.ariaExpanded = String(all.length > 0);
  if (all.length) box.input.setAttribute("aria-activedescendant", all[chosen].id);
  else box.input.removeAttribute("aria-activedescendant");
}

/** The list now answers what is typed, so an Enter that came before it can be obeyed. */
function settle() {
  answered = true;
  if (box.entered && box.dialog.open) options()[selected()]?.click();
  box.entered = false;
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const all = options();
  if (box.entered) {
    event.preventDefault(); // Or the key goes on to press the button that focus returns to.
    if (answered || (!gameId && selected() > 0)) settle();
  } else if (all.length && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    event.preventDefault();
    const next = (selected() + (event.key === "ArrowDown" ? 1 : all.length - 1)) % all.length;
    select(next);
    all[next].scrollIntoView({ block: "nearest" });
  }
}
