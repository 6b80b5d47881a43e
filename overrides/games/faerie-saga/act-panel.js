// Setting up an action and choosing its cards, each with its exact chance.

import {
  button,
  chanceWhere,
  field,
  figure,
  findRow,
  fragment,
  h,
  originBadge,
  plural,
  readingOf,
  ruleLink,
  stack,
} from "rulesite/kit";
import { counted, judge, tapCard, wishResult } from "./action.js";
import { cardRow, cardView, headline, note, pair, sumText } from "./card-view.js";
import { cardName, DOOM, idsOf, lookUp, worth } from "./cards.js";
import { flipOdds } from "./dealer.js";
import { BELIEF } from "./hero.js";
import { play } from "./piles.js";
import { sumOf, termsOf, tieVerdict, withPreset, withScore } from "./plan.js";

/** @typedef {import("./hand.js").Seat} Seat */
/** @typedef {import("./cards.js").Card} Card */
/** @typedef {import("rulesite/kit").Child} Child */
/** @typedef {ReturnType<typeof forecast>} Forecast */

const NO_FLIP = { ways: new Map([[0, 1n]]), of: 1n };

/** @param {Seat} seat The sums of the action as it is set up, and what any chain of cards would make of them. */
function forecast({ game, hero, hand, choices, piles, cards, narratorCard }) {
  const { using, score, against } = termsOf(game, hero, choices, narratorCard);
  const [opposition, tie, multiple] = [sumOf(against), tieVerdict(game), figure(game, "permanent_multiple")];
  const [flips, edgeSeesZero] = [flipOdds(piles, cards, using.trump), readingOf(game, "zeroed-cards-and-edge") === 1];
  const value = (/** @type {Card} */ card) => counted(card, hero.quirks, hand.length);
  const sum = (/** @type {Card[]} */ chain) => chain.reduce((all, card) => all + value(card), 0);
  return {
    ...{ using, score, against, opposition, value, sum },
    chains: (/** @type {Card} */ card) => (edgeSeesZero ? value(card) : card.value) <= hero.edge,
    /** @type {(chain: Card[], result: string) => import("rulesite/kit").Chance} Of a verdict, or of a wish's result. */
    chance: (chain, result) =>
      chanceWhere(chain.at(-1)?.suit === using.trump ? flips : NO_FLIP, (flipped) => {
        const total = sumOf(score) + sum(chain) + flipped;
        const verdict = judge(total, opposition, tie);
        return (
          verdict === result ||
          (using.id === BELIEF && wishResult(verdict, total, opposition, chain, multiple) === result)
        );
      }),
  };
}

/** @type {(seat: Seat, sums: Forecast) => Child} */
function settings({ game, hero, choices, choice, choose, links }, { using }) {
  const { "common-actions": actions, difficulties } = game.tables;
  const presets = actions.rows.filter((row) => !row.power || hero.scores.some(({ id }) => id === row.power));
  const skills = hero.skills.filter((skill) => skill.ability === using.id).map((skill) => skill._name);
  const origin = findRow(difficulties, choices.difficulty)?._origin ?? "book";
  const [wishing, opposed] = [using.id === BELIEF, findRow(actions, choices.preset)?.opposed];
  const options = /** @type {[string, string][]} */ ([["", "Any"], ...presets.map((row) => [row._id, row._name])]);
  return [
    pair(
      field({ type: "choice", label: "Action", options }, choices.preset, (id) =>
        choose(withPreset(game, choices, id)),
      ),
      choice("difficulty", {
        ...{ type: "choice", label: "Difficulty", shown: ["Difficulty ", origin !== "book" && originBadge(origin)] },
        options: difficulties.rows.map((row) => [row._id, `${row._name} ${row.number}`]),
      }),
      choice("opposing", { type: "count", label: "Opposing score" }),
      wishing
        ? choice("opposed", { type: "switch", label: "Knowledge opposes" })
        : choice("skilled", { type: "switch", label: `Skill: ${skills.join(" or ") || "any that fits"}` }),
    ),
    opposed && !wishing && note(`Opposed by: ${opposed}.`),
    wishing &&
      hero.activeWishes > 0 &&
      note(`Harder for ${plural(hero.activeWishes, "active effect")}. `, ruleLink(links.wish, "Rule")),
    wishing && hero.barredWishes.length > 0 && note(`Barred: ${hero.barredWishes.join("; ")}.`),
  ];
}

/** @param {Seat} seat */
function moreSettings({ hero, choices, choice, rules }) {
  const set = [choices.modifier, choices.pile > 1, choices.aimed, choices.hindered].filter(Boolean).length;
  const content = stack(
    pair(
      choice("pile", { type: "count", label: "Attackers in your pile" }),
      choice("modifier", { type: "count", label: "Other modifier", min: -Infinity }),
    ),
    choice("aimed", { type: "switch", label: "I aimed last exchange" }),
    choice("hindered", { type: "switch", label: "A hinderance makes this score 0" }),
    hero.hinderances.map((row) => note(h("b", {}, `${row._name}. `), fragment(row.effect))),
    rules("aiming", "pile-ons", "hinderances", "skill", "ties", "difficulties"),
  );
  return h(
    "details",
    { "data-key": "more" },
    h("summary", {}, `Aiming, pile-ons, more${set ? ` (${set} set)` : ""}`),
    content,
  );
}

/** @type {(seat: Seat, sums: Forecast, chain: Card[], card: Card) => Child} */
function cardCell({ hand, choose }, sums, chain, card) {
  const [at, tapped] = [chain.indexOf(card), tapCard(chain, card, sums.chains)];
  const [chance, tie] = ["success", "tie"].map((verdict) =>
    sums.chance(at < 0 ? tapped : chain.slice(0, at + 1), verdict),
  );
  const tags = [
    tie.fraction === "1" && "ties",
    card.suit === sums.using.trump && "trump",
    sums.value(card) !== card.value && "counts 0",
    sums.chains(card) && hand.length > 1 && "chains",
    card.suit === DOOM && "banked",
  ];
  return [
    cardView(card, () => choose({ cards: idsOf(tapped) }), at >= 0 && (chain.length > 1 ? String(at + 1) : "✓")),
    h(
      "b",
      { class: "fs-chance", "data-exact": chance.fraction },
      chance.percent,
      h("span", { class: "rs-sr" }, " to succeed"),
    ),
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
  const label =
    chain.length > 1
      ? `Play ${chain.length} cards`
      : chain[0]
        ? `Play the ${cardName(chain[0])}`
        : "Tap a card to choose it";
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
      headline(
        `Beat ${opposition}`,
        { "data-opposition": opposition },
        `= ${sumText(against)}. `,
        ruleLink(links.opposition, "Rule"),
      ),
      cardRow(
        "Hand",
        hand.map((card) => cardCell(seat, sums, chain, card)),
      ),
      chain.length > 0 && outlook(seat, sums, chain),
      settings(seat, sums),
      moreSettings(seat),
    ),
  };
}
