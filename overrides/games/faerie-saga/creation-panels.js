// The steps of making a character that are played with cards.

import { button, field, figure, findRow, h, itemsOf, newItem, row, ruleLink, stack, warning } from "rulesite/kit";
import { cardRow, cardView, note, rowNote } from "./card-view.js";
import { cardName } from "./cards.js";
import { cardsOn, deal, EDGE, limitsOf, moveCard, placedOf } from "./creation.js";
import { heroOf } from "./hero.js";

/** @import {Row, View} from "rulesite/kit" */

/** @type {(view: View, one: import("./creation.js").Placed) => import("rulesite/kit").Child} */
function placedCard({ game, character, act }, one) {
  if (one.bonus && one.card.aura !== "positive") return [cardView(one.card), "Not positive: goes under the deck"];
  const { abilities, powers } = limitsOf(game, character);
  const options = /** @type {[string, string][]} */ ([
    ...(one.bonus || !one.place ? [["", "Not used"]] : []),
    ...[...abilities, ...powers].map(({ _id, _name }) => [_id, _name]),
    ...(one.bonus ? [] : [[EDGE, "Edge"]]),
  ]);
  const name = cardName(one.card);
  const put = (/** @type {string} */ place) => act(`Move the ${name}`, (now) => moveCard(game, now, one, place));
  return [
    cardView(one.card),
    field({ type: "choice", label: `Put the ${name} on`, shown: false, options }, one.place, put),
  ];
}

/** @param {View} view */
function scoresSoFar({ game, character, reader }) {
  const { scores, belief, knowledge, edge, handSize } = heroOf(game, character);
  const figures = [
    ...scores.map(({ id, name, value }) => [name, [value, reader.held(`${id}_code`)?.name].join(" ")]),
    ...Object.entries({ ...(belief !== undefined && { Knowledge: knowledge }), Edge: edge, "Hand Size": handSize }),
  ];
  const cells = figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "fs-scores", "aria-label": "Scores so far" }, cells);
}

/** @param {View} view */
export function cardsPanel(view) {
  const { game, character, sheet, act } = view;
  if (view.paper) return null;
  const label = character.extra.deal ? "Deal again" : `Deal ${figure(game, "creation_cards")} cards`;
  const dealNow = button(label, () => act(label, (now, dice) => deal(game, now, dice)), {
    primary: !character.extra.deal,
    key: "deal",
  });
  const useReal = button("I have real cards", () =>
    act("Use real cards", (now) => void Object.assign(now, { extra: { real: true } })),
  );
  const buttons = row(dealNow, !character.extra.real && useReal);
  if (!character.extra.deal) return buttons;
  const [placed, { abilities, buysEdge }] = [placedOf(game, character), limitsOf(game, character)];
  const dealt = placed.filter((one) => !one.bonus);
  const bare = abilities.filter(({ _id }) => !cardsOn(placed, _id)[0]);
  const wasted = cardsOn(placed, EDGE).filter((card) => !buysEdge(card));
  const needs = `that takes ${figure(game, "edge_card_minimum")} or more, and no Doom. It counts for nothing there. `;
  return stack(
    note("Choose where each card goes. One card on each ability; a card that is already there swaps with it."),
    cardRow("Dealt", dealt, (one) => placedCard(view, one)),
    scoresSoFar(view),
    bare.map(({ _name }) => warning(`${_name} has no card. `, ruleLink(sheet.links.abilities, "Rule"))),
    wasted.map((card) =>
      warning(`The ${cardName(card)} cannot buy Edge: ${needs}`, ruleLink(sheet.links.edge, "Rule")),
    ),
    view.tool.rules("spare", "powers"),
    buttons,
  );
}

/**
 * Buttons that each add a row to one of the sheet's lists or take it off, above the `column` of those that are taken.
 * @type {(view: View, key: string, rows: Row[], column: string) => {picker: HTMLElement, count: number}}
 */
function pickerOf({ game, character, act }, key, rows, column) {
  /** @type {(item: {id: string}, offer: Row) => boolean} */
  const is = (item, offer) => findRow(game.tables[key], item.id) === offer;
  const taken = rows.filter((offer) => itemsOf(character, key).some((item) => is(item, offer)));
  /** @param {Row} offer */
  const toggle = (offer) =>
    act(`${taken.includes(offer) ? "Drop" : "Take"} ${offer._name}`, (now) => {
      const others = itemsOf(now, key).filter((item) => !is(item, offer));
      now.values[key] = taken.includes(offer) ? others : [...others, newItem(offer)];
    });
  const buttons = rows.map((offer) => button(offer._name, () => toggle(offer), { pressed: taken.includes(offer) }));
  const notes = taken.map((offer) => rowNote(offer, column));
  return { picker: stack(h("div", { class: "rs-row fs-picks" }, buttons), notes), count: taken.length };
}

/** @param {View} view */
export function skillsPanel(view) {
  const { abilities, skills } = view.game.tables;
  return abilities.rows.map(({ _id, _name }) => {
    if (view.paper || !view.number(`${_id}_code`)) return null;
    const [allowed, code] = [view.number(`${_id}_code.skills`), view.reader.held(`${_id}_code`).name];
    const offered = skills.rows.filter((skill) => skill.ability === _id);
    const { picker, count } = pickerOf(view, "skills", offered, "use");
    const picked = allowed + count > 0 ? `${count} of ${allowed} picked` : "no skills";
    return stack(
      h("div", {}, h("b", {}, _name), `, code ${code}: ${picked}`),
      allowed + count > 0 && picker,
      count > allowed && warning(`That is more ${_name} skills than its code allows.`),
    );
  });
}

/** @param {View} view */
export function hinderancesPanel(view) {
  const { game, character, sheet } = view;
  if (view.paper || !(character.extra.deal || character.extra.real)) return null;
  const limit = figure(game, "hinderance_limit");
  const { picker, count } = pickerOf(view, "hinderances", game.tables.hinderances.rows, "effect");
  const drawn = placedOf(game, character).filter((one) => one.bonus);
  const ceiling = ruleLink(sheet.links.ceiling, `no higher than ${figure(game, "ability_ceiling")}`);
  return stack(
    note(`Optional. Take up to ${limit}: each draws a card, which you may add to a score if its aura is positive.`),
    picker,
    count > limit && warning(`That is more than ${limit} hinderances, and the extra ones draw no card.`),
    drawn.length > 0 && [
      cardRow("Drawn", drawn, (one) => placedCard(view, one)),
      note("A card raises an ability ", ceiling, ". The ", ruleLink(sheet.links.auras, "auras"), " are house rules."),
      scoresSoFar(view),
    ],
  );
}
