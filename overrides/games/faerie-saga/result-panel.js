// An action whose cards are down: the Narrator's chance to add Doom, the verdict, and what follows from it.

import {
  changeCharacter,
  figure,
  findRow,
  fragment,
  h,
  itemsOf,
  labelled,
  menu,
  newItem,
  plural,
  record,
  ruleLink,
} from "rulesite/kit";
import { judge, wishResult } from "./action.js";
import { cardButton, cardFace, cardRow } from "./card-view.js";
import { lookUp, worth } from "./cards.js";
import { heroOf } from "./hero.js";
import { namesOf } from "./narrator.js";
import { note, numberField, pair, part, primary, sumText } from "./parts.js";
import { finish } from "./piles.js";
import { sumOf, tieVerdict } from "./plan.js";
import { gainKnowledge } from "./table.js";

/** @typedef {import("./hand.js").View} View */
/** @typedef {import("./table.js").Action} Action */
/** @typedef {import("./action.js").Verdict} Verdict */

const VERDICTS = { success: "Success", tie: "Tie", failure: "Failure" };

/** @param {View} view The banked cards that the Narrator has chosen to spend. */
export const chosenDoom = ({ table, saved, choices }) =>
  lookUp(
    table.dealer.cards,
    saved.piles.bank.filter((id) => choices.doom.includes(id)),
  );

/** @type {(ids: string[], id: string) => string[]} */
export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

/** @param {View} view */
export function doomPicker(view) {
  const { table, saved, choices, links } = view;
  const cells = lookUp(table.dealer.cards, saved.piles.bank).map((card) => [
    cardButton(card, choices.doom.includes(card.id) ? "✓" : "", () =>
      view.choose({ doom: toggled(choices.doom, card.id) }),
    ),
  ]);
  return (
    cells.length > 0 && [
      note("Narrator: tap any card to spend it from the ", ruleLink(links.bank, "Doom Bank"), "."),
      cardRow("Doom", cells, "small"),
    ]
  );
}

/**
 * Write a wish on the sheet, in the list that is named for its result.
 * @type {(view: View, who: string, result: import("./action.js").WishResult) => {wish?: import("./table.js").Wish, told: string}}
 */
function noteWish({ game, choices }, who, result) {
  if (result === "failed") return { told: "" };
  const item = newItem(choices.wish.trim() || "A wish");
  const knowledge = result === "temporary" ? 0 : figure(game, "knowledge_step");
  const { result: hero } = changeCharacter(game.id, who, (character) => {
    character.values[result] = [...itemsOf(character, result), item];
    gainKnowledge(character, knowledge);
    return heroOf(game, character);
  });
  const now = knowledge && hero ? ` Knowledge is now ${hero.knowledge}, and Belief ${hero.belief}.` : "";
  return { wish: { who, list: result, key: item.key, knowledge }, told: ` The wish is ${result}.${now}` };
}

/** @param {View} view */
function wishField({ choices }) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    Object.assign(choices, { wish: target.value });
  const box = h("input", {
    type: "text",
    value: choices.wish,
    maxlength: 200,
    autocomplete: "off",
    "data-key": "wish",
    oninput,
  });
  return labelled("The wish, for your sheet", box);
}

/** @type {(view: View, action: Action) => HTMLElement} */
export function resultPanel(view, action) {
  const { game, hero, table, saved, choices, links } = view;
  const [played, flipped] = [saved.piles.played, saved.piles.flipped].map((ids) => lookUp(table.dealer.cards, ids));
  const doom = chosenDoom(view);
  /** @type {import("./table.js").Terms} */
  const against = [...action.against, ["Doom", worth(doom)]];
  const [total, opposition] = [sumOf(action.score), sumOf(against)];
  const undecided = judge(total, opposition, tieVerdict(game)) === "tie";
  const verdict = judge(total, opposition, undecided ? choices.tie : tieVerdict(game));
  const succeeded = verdict === "success";
  const wish =
    action.kind === "wish" && wishResult({ succeeded, total, opposition, played }, figure(game, "permanent_multiple"));
  const wishRow = wish && verdict !== "tie" && findRow(game.tables["belief-results"], wish);
  const hits = action.kind === "attack" && succeeded;
  const wounds = plural(
    figure(game, "wounds_dealt", { action_score: total, defense: choices.target.defense }),
    "wound",
  );

  function clear() {
    const outcome = `${VERDICTS[verdict]}${hits ? `, ${wounds}` : ""}`;
    table.step((position) => {
      const { wish: written, told } = wish ? noteWish(view, action.who, wish) : { told: "" };
      const drawn = finish(
        position.piles,
        table.dealer,
        action.who,
        doom.map(({ id }) => id),
      );
      position.action = null;
      Object.assign(choices, { doom: [], wish: "", tie: "tie" });
      Object.assign(choices.plan, { aimed: false });
      return {
        text: `${outcome}: ${total} against ${opposition}.${told} ${hero.name} drew ${namesOf(table, drawn)}.`,
        wish: written,
      };
    });
    record({ label: `${hero.name}: ${action.label}`, total, outcome, detail: `against ${opposition}` });
  }

  return part(
    cardRow(
      "Played",
      [
        ...played.map((card) => [cardFace(card), "played"]),
        ...flipped.map((card) => [cardFace(card), ruleLink(links.trump, "flipped")]),
      ],
      "small",
    ),
    doomPicker(view),
    h("p", { class: "fs-figure", "data-verdict": verdict }, `${VERDICTS[verdict]}: ${total} against ${opposition}`),
    note(`${sumText(action.score)}, against ${sumText(against)}.`),
    undecided &&
      pair(
        menu("The Narrator rules", Object.entries(VERDICTS), choices.tie, (tie) =>
          view.choose({ tie: /** @type {Verdict} */ (tie) }),
        ),
        note("The book does not settle ", ruleLink(links.ties, "ties"), "."),
      ),
    hits &&
      pair(
        numberField("Foe’s defense", choices.target, "defense", view.choose),
        h("p", {}, h("b", { class: "fs-figure" }, wounds), " ", ruleLink(links.damage, "Rule")),
      ),
    wishRow && [
      note(h("b", {}, `${wishRow._name}. `), fragment(wishRow.effect), " ", ruleLink(links.wish, "Rule")),
      wish !== "failed" && wishField(view),
    ],
    action.kind === "spell" &&
      succeeded &&
      note("A spell goes off at the end of the exchange, with a second check. ", ruleLink(links.spell, "Rule")),
    primary(`Finish and draw ${plural(played.length, "card")}`, clear),
    note("Doom that you played is banked when you finish. ", ruleLink(links.replace)),
  );
}
