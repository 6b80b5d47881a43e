// The steps of making a character that are played with cards.

import { bareMenu, button, figure, findRow, fragment, h, itemsOf, newItem, ruleLink, warning } from "rulesite/kit";
import { cardFace, cardRow } from "./card-view.js";
import { cardName } from "./cards.js";
import { buysEdge, cardsOn, EDGE, move } from "./creation.js";
import { deal, limitsOf, placedOf } from "./deal.js";
import { heroOf } from "./hero.js";
import { note, part, primary } from "./parts.js";

/** @typedef {import("../../js/widgets/sheet.js").View} View */
/** @typedef {import("../../js/core/game.js").Row} Row */
/** @typedef {ReturnType<typeof placedOf>} Placed */

/** @type {(view: View, placed: Placed, one: Placed[number]) => HTMLElement} */
function placeMenu(view, placed, one) {
  const limits = limitsOf(view.game, view.character);
  const places = [
    ...(one.bonus || !one.place ? [["", "Not used"]] : []),
    ...limits.abilities.map((row) => [row._id, row._name]),
    ...(one.bonus ? [] : [[EDGE, "Edge"]]),
    ...limits.powers.map((row) => [row._id, row._name]),
  ];
  /** @param {string} wanted */
  const put = (wanted) =>
    view.change(({ extra }) => {
      move(placed, placed.indexOf(one), wanted, limits).forEach((place, at) => {
        extra.deal.places[placed[at].index] = place;
      });
    });
  return bareMenu(`Put the ${cardName(one.card)} on`, places, one.place, put);
}

/** @param {View} view */
function scoresSoFar({ game, character, reader }) {
  const hero = heroOf(game, character);
  const figures = [
    ...hero.scores.map(({ id, name, value }) => [name, `${value} ${reader.held(`${id}_code`)?.name ?? ""}`]),
    ...(reader.number("type.mortal") ? [["Knowledge", hero.knowledge]] : []),
    ["Edge", hero.edge],
    ["Hand Size", hero.handSize],
  ];
  return h(
    "dl",
    { class: "fs-scores", "aria-label": "Scores so far" },
    figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {View} view */
export function cardsPanel(view) {
  if (view.paper) return null;
  const { game, character, sheet } = view;
  const dealNow = () => view.change((stored) => deal(game, stored), character.extra.deal && "Dealt new cards.");
  const useReal = () => view.change((stored) => Object.assign(stored.extra, { real: true }));
  if (!character.extra.deal) {
    const start = primary(`Deal ${figure(game, "creation_cards")} cards`, dealNow, "deal");
    return h("div", { class: "rs-row" }, start, !character.extra.real && button("I have real cards", useReal));
  }
  const [placed, limits] = [placedOf(game, character), limitsOf(game, character)];
  const first = placed.filter((one) => !one.bonus);
  return part(
    note("Choose where each card goes. One card on each ability; a card that is already there swaps with it."),
    cardRow(
      "Dealt",
      first.map((one) => [cardFace(one.card), placeMenu(view, placed, one)]),
    ),
    scoresSoFar(view),
    limits.abilities
      .filter((ability) => cardsOn(placed, ability._id, false).length === 0)
      .map((ability) => warning(`${ability._name} has no card. `, ruleLink(sheet.links.abilities, "Rule"))),
    cardsOn(placed, EDGE, false)
      .filter((card) => !buysEdge(card, limits))
      .map((card) =>
        warning(
          `The ${cardName(card)} cannot buy Edge: that takes ${limits.edgeMinimum} or more, and no Doom. `,
          ruleLink(sheet.links.edge, "Rule"),
        ),
      ),
    note("Rulings: ", ruleLink(sheet.links.spare), ", ", ruleLink(sheet.links.powers), "."),
    h("div", {}, button("Deal again", dealNow, { "data-key": "deal" })),
  );
}

/**
 * Buttons that each add a row to one of the sheet's lists, or take it off.
 * @type {(view: View, key: string, rows: Row[]) => {buttons: HTMLElement, taken: Row[]}}
 */
function picker(view, key, rows) {
  /** @type {(item: {id: string}, row: Row) => boolean} */
  const is = (item, row) => findRow(view.game.tables[key], item.id) === row;
  const taken = rows.filter((row) => itemsOf(view.character, key).some((item) => is(item, row)));
  /** @param {Row} row */
  const toggle = (row) =>
    view.change((character) => {
      const others = itemsOf(character, key).filter((item) => !is(item, row));
      character.values[key] = taken.includes(row) ? others : [...others, newItem(row)];
    });
  const buttons = rows.map((row) =>
    button(row._name, () => toggle(row), { "aria-pressed": String(taken.includes(row)) }),
  );
  return { buttons: h("div", { class: "rs-row fs-picks" }, buttons), taken };
}

/** @type {(row: Row, html: string) => HTMLElement} */
const described = (row, html) => h("div", { class: "fs-note" }, h("b", {}, `${row._name}. `), fragment(html));

/** @param {View} view */
export function skillsPanel(view) {
  const { abilities, skills } = view.game.tables;
  const coded = abilities.rows.filter(({ _id }) => view.number(`${_id}_code`));
  if (view.paper || coded.length === 0) return null;
  return coded.map(({ _id, _name }) => {
    const allowed = view.number(`${_id}_code.skills`);
    const { buttons, taken } = picker(
      view,
      "skills",
      skills.rows.filter((skill) => skill.ability === _id),
    );
    const count = allowed + taken.length > 0 ? `${taken.length} of ${allowed} picked` : "no skills";
    return part(
      h("p", {}, h("b", {}, _name), `, code ${view.reader.held(`${_id}_code`).name}: ${count}`),
      allowed + taken.length > 0 && buttons,
      taken.map((row) => described(row, row.use)),
      taken.length > allowed && warning(`That is more ${_name} skills than its code allows.`),
    );
  });
}

/** @param {View} view */
export function hinderancesPanel(view) {
  const { game, character, sheet } = view;
  if (view.paper || !(character.extra.deal || character.extra.real)) return null;
  const limit = figure(game, "hinderance_limit");
  const { buttons, taken } = picker(view, "hinderances", game.tables.hinderances.rows);
  const placed = placedOf(game, character);
  const drawn = placed.filter((one) => one.bonus);
  return part(
    note(`Optional. Take up to ${limit}: each draws a card, which you may add to a score if its aura is positive.`),
    buttons,
    taken.map((row) => described(row, row.effect)),
    taken.length > limit && warning(`That is more than ${limit} hinderances, and the extra ones draw no card.`),
    drawn.length > 0 && [
      cardRow(
        "Drawn",
        drawn.map((one) => [
          cardFace(one.card),
          one.card.aura === "positive" ? placeMenu(view, placed, one) : "Not positive: goes under the deck",
        ]),
      ),
      note(
        `A card raises an ability no higher than ${figure(game, "ability_ceiling")} (`,
        ruleLink(sheet.links.ceiling, "ruling"),
        "). The ",
        ruleLink(sheet.links.auras, "auras"),
        " are house rules.",
      ),
      scoresSoFar(view),
    ],
  );
}
