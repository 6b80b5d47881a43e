// Setting up an action and choosing its cards, each with its exact chance.

import {
  button,
  chanceWhere,
  figure,
  findRow,
  fractionText,
  fragment,
  h,
  menu,
  originBadge,
  percent,
  plural,
  readingOf,
  ruleLink,
  tick,
} from "rulesite/kit";
import { counted, judge, tapCard, wishResult, zeroedBy } from "./action.js";
import { cardButton, cardRow } from "./card-view.js";
import { cardName, DOOM, lookUp, worth } from "./cards.js";
import { flipOdds, NO_FLIP } from "./flip-odds.js";
import { BELIEF } from "./hero.js";
import { namesOf } from "./narrator.js";
import { note, numberField, pair, part, primary, sumText } from "./parts.js";
import { play } from "./piles.js";
import { oppositionTerms, scoreOf, scoreTerms, sumOf, tieVerdict, withPreset, withScore } from "./plan.js";

/** @typedef {import("./hand.js").View} View */
/** @typedef {import("./cards.js").Card} Card */

/** @type {(view: View, changes: Partial<import("./plan.js").Plan>) => void} */
function replan(view, changes) {
  Object.assign(view.choices.plan, changes);
  view.choose();
}

/** @type {(scene: import("./narrator.js").Scene) => number} What the Narrator card adds, which is nothing outside a fight. */
export const narratorValue = ({ table, saved: { piles } }) =>
  piles.fight ? worth(lookUp(table.dealer.cards, piles.narrator)) : 0;

/** @param {View} view */
function settings(view) {
  const { game, hero, choices } = view;
  const { plan } = choices;
  const using = scoreOf(hero, plan);
  const presets = game.tables["common-actions"].rows.filter(
    (row) => !row.power || hero.scores.some(({ id }) => id === row.power),
  );
  const { rows: levels } = game.tables.difficulties;
  const skills = hero.skills.filter((skill) => skill.ability === using.id).map((skill) => skill._name);
  const opposed = findRow(game.tables["common-actions"], plan.preset)?.opposed;
  const origin = levels.find(({ _id }) => _id === plan.difficulty)?._origin ?? "book";
  return [
    h(
      "div",
      { class: "fs-options", role: "group", "aria-label": "Ability or power" },
      hero.scores.map(({ id, name, value }) =>
        button([`${name} `, h("b", {}, value)], () => replan(view, withScore(game, plan, id)), {
          "aria-pressed": String(id === using.id),
          "data-key": id,
        }),
      ),
    ),
    pair(
      menu("Action", [["", "Any"], ...presets.map((row) => [row._id, row._name])], plan.preset, (id) =>
        replan(view, withPreset(game, plan, id)),
      ),
      menu(
        "Difficulty",
        levels.map((row) => [row._id, `${row._name} ${row.number}`]),
        plan.difficulty,
        (difficulty) => replan(view, { difficulty }),
        ["Difficulty ", origin !== "book" && originBadge(origin)],
      ),
      numberField("Opposing score", plan, "opposing", view.choose),
      using.id === BELIEF
        ? tick("Knowledge opposes", !plan.unopposed, (on) => replan(view, { unopposed: !on }))
        : tick(`Skill: ${skills.join(" or ") || "any that fits"}`, plan.skilled, (skilled) =>
            replan(view, { skilled }),
          ),
    ),
    opposed && using.id !== BELIEF && note(`Opposed by: ${opposed}.`),
    using.id === BELIEF &&
      hero.activeWishes > 0 &&
      note(`Harder for ${plural(hero.activeWishes, "active effect")}. `, ruleLink(view.links.wish, "Rule")),
    using.id === BELIEF && hero.barredWishes.length > 0 && note(`Barred: ${hero.barredWishes.join("; ")}.`),
  ].filter((child) => child instanceof Node);
}

/** @param {View} view */
function moreSettings(view) {
  const { hero, links, choices } = view;
  const { plan } = choices;
  const set = [plan.modifier, plan.pile > 1, plan.aimed, plan.hindered].filter(Boolean).length;
  return h(
    "details",
    { "data-key": "more" },
    h("summary", { "data-key": "more" }, `Aiming, pile-ons, more${set ? ` (${set} set)` : ""}`),
    part(
      pair(
        numberField("Attackers in your pile", plan, "pile", view.choose),
        numberField("Other modifier", plan, "modifier", view.choose),
      ),
      tick("I aimed last exchange", plan.aimed, (aimed) => replan(view, { aimed })),
      tick("A hinderance makes this score 0", plan.hindered, (hindered) => replan(view, { hindered })),
      hero.hinderances.map((row) => note(h("b", {}, `${row._name}. `), fragment(row.effect))),
      note(
        [links.aiming, links["pile-ons"], links.hinderances, links.skill, links.ties, links.difficulties].map(
          (link, at) => [at > 0 && " · ", ruleLink(link)],
        ),
      ),
    ),
  );
}

/**
 * The sums of the action as it is set up, and what any chain of cards would make of them.
 * @param {View} view
 */
function forecast(view) {
  const { game, hero, hand, choices, saved, table } = view;
  const using = scoreOf(hero, choices.plan);
  const [score, against] = [
    scoreTerms(game, hero, choices.plan),
    oppositionTerms(game, hero, choices.plan, narratorValue(view)),
  ];
  const [opposition, tie] = [sumOf(against), tieVerdict(game)];
  const flips = using.trump ? flipOdds(saved.piles, table.dealer.cards, using.trump) : NO_FLIP;
  const edgeSeesZero = readingOf(game, "zeroed-cards-and-edge") === 1;
  /** @param {Card} card */
  const value = (card) => counted(card, hero.quirks, hand.length);
  /** @param {Card[]} chain */
  const cardsValue = (chain) => chain.reduce((sum, card) => sum + value(card), 0);
  /** @type {(chain: Card[], holds: (total: number) => boolean) => import("../../js/dice/chance.js").Chance} */
  const chance = (chain, holds) =>
    chanceWhere(chain.at(-1)?.suit === using.trump ? flips : NO_FLIP, (flipped) =>
      holds(sumOf(score) + cardsValue(chain) + flipped),
    );
  return {
    ...{ using, score, against, opposition, cardsValue },
    /** @param {Card} card */
    chains: (card) => (edgeSeesZero ? value(card) : card.value) <= hero.edge,
    /** @type {(chain: Card[], verdict: string) => import("../../js/dice/chance.js").Chance} */
    ofVerdict: (chain, verdict) => chance(chain, (total) => judge(total, opposition, tie) === verdict),
    /** @type {(chain: Card[], result: string) => import("../../js/dice/chance.js").Chance} */
    ofWish: (chain, result) =>
      chance(chain, (total) => {
        const succeeded = judge(total, opposition, tie) === "success";
        return (
          wishResult({ succeeded, total, opposition, played: chain }, figure(game, "permanent_multiple")) === result
        );
      }),
  };
}

/** @typedef {ReturnType<typeof forecast>} Forecast */

/** @type {(view: View, sums: Forecast, chain: Card[], card: Card) => import("../../js/ui/dom.js").Child[]} */
function cardCell(view, sums, chain, card) {
  const at = chain.indexOf(card);
  const tapped = tapCard(chain, card, sums.chains);
  const shown = at < 0 ? tapped : chain.slice(0, at + 1);
  const [chance, tie] = [sums.ofVerdict(shown, "success"), sums.ofVerdict(shown, "tie")];
  const tags = [
    tie.ways === tie.of && "ties",
    card.suit === sums.using.trump && "trump",
    zeroedBy(card, view.hero.quirks, view.hand.length) && "counts 0",
    sums.chains(card) && view.hand.length > 1 && "chains",
    card.suit === DOOM && "banked",
  ];
  return [
    cardButton(card, at < 0 ? "" : chain.length > 1 ? String(at + 1) : "✓", () =>
      view.choose({ cards: tapped.map(({ id }) => id) }),
    ),
    h(
      "b",
      { class: "fs-chance", "data-exact": fractionText(chance) },
      percent(chance),
      h("span", { class: "rs-sr" }, " to succeed"),
    ),
    h("span", { class: "rs-muted" }, tags.filter(Boolean).join(", ")),
  ];
}

/** @type {(view: View, sums: Forecast, chain: Card[]) => HTMLElement} */
function outlook({ hero, hand, links }, sums, chain) {
  const last = chain[chain.length - 1];
  const trump = last.suit === sums.using.trump;
  const wishes =
    sums.using.id === BELIEF
      ? ["permanent", "barred"].map((result) => ({ result, chance: sums.ofWish(chain, result) }))
      : [];
  const others = [{ result: "tie", chance: sums.ofVerdict(chain, "tie") }, ...wishes].filter(
    ({ chance }) => chance.ways > 0n,
  );
  const success = sums.ofVerdict(chain, "success");
  return note(
    h("b", { "data-odds": fractionText(success) }, `${percent(success)} success`),
    others.map(({ result, chance }) => `, ${percent(chance)} ${result}`),
    `. You have ${sumOf(sums.score) + sums.cardsValue(chain)}`,
    trump ? [", plus the ", ruleLink(links.trump, "trump"), " flips. "] : ". ",
    chain.some((card) => zeroedBy(card, hero.quirks, hand.length)) && [
      "A hinderance makes a card count 0 (",
      ruleLink(links.zeroed, "ruling"),
      "). ",
    ],
    sums.chains(last) && chain.length < hand.length && [ruleLink(links.edge, "Edge"), " lets you tap another card."],
  );
}

/** @type {(view: View, sums: Forecast, chain: Card[]) => void} */
function playChain({ game, hero, host, table, choices }, sums, chain) {
  const preset = findRow(game.tables["common-actions"], choices.plan.preset);
  const kind = sums.using.id === BELIEF ? "wish" : preset?.deals_wounds ? "attack" : preset?.power ? "spell" : "";
  Object.assign(choices, { cards: null, doom: [] });
  table.step((position) => {
    const { piles } = position;
    play(
      piles,
      table.dealer,
      hero.id,
      chain.map(({ id }) => id),
      sums.using.trump,
    );
    /** @type {import("./table.js").Terms} */
    const cards = [
      ["played", sums.cardsValue(chain)],
      ["flipped", worth(lookUp(table.dealer.cards, piles.flipped))],
    ];
    const score = [...sums.score, ...cards];
    position.action = { who: hero.id, label: preset?._name ?? sums.using.name, kind, score, against: sums.against };
    const flipped = piles.flipped.length > 0 ? ` and flipped ${namesOf(table, piles.flipped)}` : "";
    return {
      text: `${hero.name} played ${namesOf(table, piles.played)}${flipped}: ${sumOf(score)} against ${sums.opposition}.`,
    };
  });
  host.querySelector("[data-pile=played]")?.scrollIntoView({ block: "nearest" });
}

/** @param {View} view */
export function actPanel(view) {
  const { hand, choices, links } = view;
  if (hand.length === 0) return null;
  const sums = forecast(view);
  // Tapping the chosen cards again in turn drops any that have left the hand, or that Edge no longer allows.
  const chosen = lookUp(view.table.dealer.cards, choices.cards ?? []).filter((card) => hand.includes(card));
  const chain = chosen.reduce((cards, card) => tapCard(cards, card, sums.chains), /** @type {Card[]} */ ([]));
  const label =
    chain.length > 1
      ? `Play ${chain.length} cards`
      : chain.length > 0
        ? `Play the ${cardName(chain[0])}`
        : "Tap a card to choose it";
  return part(
    settings(view),
    h(
      "p",
      {},
      h("b", { class: "fs-figure", "data-opposition": sums.opposition }, `Beat ${sums.opposition} `),
      h("span", { class: "fs-note" }, `= ${sumText(sums.against)}. `, ruleLink(links.opposition, "Rule")),
    ),
    cardRow(
      "Hand",
      hand.map((card) => cardCell(view, sums, chain, card)),
    ),
    primary(label, chain.length > 0 && (() => playChain(view, sums, chain))),
    chain.length > 0 && outlook(view, sums, chain),
    moreSettings(view),
  );
}
