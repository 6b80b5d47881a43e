// Setting up an action and choosing its cards, each with its exact chance.

import { button, field, findRow, h, originBadge, plural, ruleLink, stack } from "rulesite/kit";
import { tapCard } from "./action.js";
import { cardRow, cardView, headline, note, pair, rowNote, sumText } from "./card-view.js";
import { cardName, DOOM, idsOf, lookUp, worth } from "./cards.js";
import { BELIEF } from "./hero.js";
import { play } from "./piles.js";
import { forecast, sumOf, withPreset, withScore } from "./plan.js";

/** @import {Seat} from "./hand.js" */
/** @import {Card} from "./cards.js" */
/** @import {Child} from "rulesite/kit" */
/** @typedef {ReturnType<typeof forecast>} Forecast */

/** @type {(seat: Seat, sums: Forecast) => Child} */
function settings({ game, hero, choices, field: choice, choose, links }, { using }) {
  const { "common-actions": actions, difficulties } = game.tables;
  const presets = actions.rows.filter((row) => !row.power || hero.scores.some(({ id }) => id === row.power));
  const skills = hero.skills.filter((skill) => skill.ability === using.id).map((skill) => skill._name);
  const origin = findRow(difficulties, choices.difficulty)?._origin ?? "book";
  const [wishing, opposed] = [using.id === BELIEF, findRow(actions, choices.preset)?.opposed];
  const pick = (/** @type {string} */ id) => choose(withPreset(game, choices, id));
  const options = /** @type {[string, string][]} */ ([["", "Any"], ...presets.map((row) => [row._id, row._name])]);
  return [
    pair(
      field({ type: "choice", label: "Action", options }, choices.preset, pick),
      choice("local.difficulty", {
        ...{ type: "choice", label: "Difficulty", shown: ["Difficulty ", origin !== "book" && originBadge(origin)] },
        options: difficulties.rows.map((row) => [row._id, `${row._name} ${row.number}`]),
      }),
      choice("local.opposing", { type: "count", label: "Opposing score" }),
      wishing
        ? choice("local.opposed", { type: "switch", label: "Knowledge opposes" })
        : choice("local.skilled", { type: "switch", label: `Skill: ${skills.join(" or ") || "any that fits"}` }),
    ),
    opposed && !wishing && note(`Opposed by: ${opposed}.`),
    wishing &&
      hero.activeWishes > 0 &&
      note(`Harder for ${plural(hero.activeWishes, "active effect")}. `, ruleLink(links.wish, "Rule")),
    wishing && hero.barredWishes.length > 0 && note(`Barred: ${hero.barredWishes.join("; ")}.`),
  ];
}

/** @param {Seat} seat */
function moreSettings({ hero, choices, field: choice, rules }) {
  const set = [choices.modifier, choices.pile > 1, choices.aimed, choices.hindered].filter(Boolean).length;
  const content = stack(
    pair(
      choice("local.pile", { type: "count", label: "Attackers in your pile" }),
      choice("local.modifier", { type: "count", label: "Other modifier", min: -Infinity }),
    ),
    choice("local.aimed", { type: "switch", label: "I aimed last exchange" }),
    choice("local.hindered", { type: "switch", label: "A hinderance makes this score 0" }),
    hero.hinderances.map((row) => rowNote(row, "effect")),
    rules("aiming", "pile-ons", "hinderances", "skill", "ties", "difficulties"),
  );
  const title = set ? `Aiming, pile-ons, more (${set} set)` : "Aiming, pile-ons, more";
  return h("details", { "data-key": "more" }, h("summary", {}, title), content);
}

/** @type {(seat: Seat, sums: Forecast, chain: Card[], card: Card) => Child} */
function cardCell({ hand, choose }, sums, chain, card) {
  const [at, tapped] = [chain.indexOf(card), tapCard(chain, card, sums.chains)];
  const [chance, tie] = ["success", "tie"].map((verdict) =>
    sums.chance(at < 0 ? tapped : chain.slice(0, at + 1), verdict),
  );
  const unseen = h("span", { class: "rs-sr" }, " to succeed");
  const tags = [
    tie.fraction === "1" && "ties",
    card.suit === sums.using.trump && "trump",
    sums.value(card) !== card.value && "counts 0",
    sums.chains(card) && hand.length > 1 && "chains",
    card.suit === DOOM && "banked",
  ];
  return [
    cardView(card, () => choose({ cards: idsOf(tapped) }), at >= 0 && (chain.length > 1 ? String(at + 1) : "✓")),
    h("b", { class: "fs-chance", "data-exact": chance.fraction }, chance.percent, unseen),
    h("span", { class: "rs-muted" }, tags.filter(Boolean).join(", ")),
  ];
}

/** @type {(seat: Seat, sums: Forecast, chain: Card[]) => HTMLElement} */
function outlook({ hand, links }, sums, chain) {
  const [last, success] = [chain[chain.length - 1], sums.chance(chain, "success")];
  const others = ["tie", "permanent", "barred"].map((result) => {
    const chance = sums.chance(chain, result);
    return chance.fraction !== "0" && `, ${chance.percent} ${result}`;
  });
  return note(
    h("b", { "data-odds": success.fraction }, `${success.percent} success`),
    others,
    `. You have ${sumOf(sums.score) + sums.sum(chain)}`,
    last.suit === sums.using.trump ? [", plus the ", ruleLink(links.trump, "trump"), " flips. "] : ". ",
    sums.sum(chain) < worth(chain) && ["A hinderance makes a card ", ruleLink(links.zeroed, "count 0"), ". "],
    sums.chains(last) && chain.length < hand.length && [ruleLink(links.edge, "Edge"), " lets you tap another card."],
  );
}

/** @type {(seat: Seat) => import("./hand.js").Panel} */
export function actPanel(seat) {
  const { game, hero, hand, cards, choices, choose, links, namesOf } = seat;
  if (hand.length === 0) return {};
  const sums = forecast(seat);
  const { using, against, opposition } = sums;
  // Tapping the chosen cards again in turn drops any that have left the hand, or that Edge no longer allows.
  const chosen = lookUp(cards, choices.cards ?? []).filter((card) => hand.includes(card));
  const chain = chosen.reduce((held, card) => tapCard(held, card, sums.chains), /** @type {Card[]} */ ([]));
  const chosenName = chain.length === 1 ? `the ${cardName(chain[0])}` : `${chain.length} cards`;
  const label = chain.length > 0 ? `Play ${chosenName}` : "Tap a card to choose it";
  const preset = findRow(game.tables["common-actions"], choices.preset);
  const kind = using.id === BELIEF ? "wish" : preset?.deals_wounds ? "attack" : preset?.power ? "spell" : "";
  /** @type {import("./card-table.js").Move} */
  function lay(piles, dealer, { table, local }) {
    play(piles, dealer, hero.id, idsOf(chain), using.trump);
    /** @type {import("./card-table.js").Terms} */
    const score = [...sums.score, ["played", sums.sum(chain)], ["flipped", worth(lookUp(cards, piles.flipped))]];
    table.action = { who: hero.id, label: preset?._name ?? using.name, kind, score, against };
    Object.assign(local, { cards: null, aimed: false });
    const flipped = piles.flipped.length > 0 ? ` and flipped ${namesOf(piles.flipped)}` : "";
    return `${hero.name} played ${namesOf(piles.played)}${flipped}.`;
  }
  const scores = hero.scores.map(({ id, name, value }) =>
    button([`${name} `, h("b", {}, value)], () => choose(withScore(game, choices, id)), {
      pressed: id === using.id,
      key: id,
    }),
  );
  return {
    main: [label, () => seat.step(label, lay).then(seat.toTop), chain.length === 0],
    page: stack(
      h("div", { class: "fs-options", role: "group", "aria-label": "Ability or power" }, scores),
      headline(`Beat ${opposition}`, { "data-opposition": opposition }, `= ${sumText(against)}. `, links.opposition),
      cardRow("Hand", hand, (card) => cardCell(seat, sums, chain, card)),
      chain.length > 0 && outlook(seat, sums, chain),
      settings(seat, sums),
      moreSettings(seat),
    ),
  };
}
