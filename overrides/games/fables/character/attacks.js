// Weapons and Checks on the live sheet, each one tap.

import { button, expression, fold, fragment, h, plainText, row, ruleLink, signed, siteUrl } from "rulesite/kit";
import { fields } from "../layout.js";
import { accuracyRow, marksOf, meansOf, proseOf, remediesOf } from "../rules/index.js";
import { bonusesOf } from "./growth.js";
import { edgeView, isInFight, play, playButton } from "./playing.js";

/** @import {View} from "rulesite/kit" */
/** @import {Means} from "../rules/index.js" */

/** @type {(view: View, means: Means, reaction?: boolean) => () => unknown} */
const attack = (view, means, reaction) => () =>
  play(view, `Attack with ${means.name}`, { type: "use", means: means.id, reaction });

/** @type {(view: View, means: Means) => HTMLElement} */
function weaponView(view, means) {
  const { id, name, dice, left, range, sources, weapons } = means;
  const facts = [expression(dice).shown, range && `range\u00a0${range}`, left !== null && `${left}\u00a0left`]
    .filter(Boolean)
    .join(" · ");
  return h(
    "div",
    { class: "rs-fables-weapon", "data-key": id },
    button([h("b", {}, name), h("span", {}, facts)], attack(view, means), { "aria-label": `Attack with ${name}` }),
    h(
      "small",
      { class: "rs-links" },
      sources.map((each) => h("a", { href: siteUrl(each.row._url), title: plainText(proseOf(each)) }, each.row._name)),
    ),
    Boolean(weapons[0].values.made) && h("small", {}, `${weapons[0].values.made}`),
  );
}

/** The tracker counts the Rounds of its own fight. One on another phone is followed by hand. @param {View} view */
function roundsView(view) {
  if (isInFight(view)) {
    const tracker = view.game.widgets.character.links.fight;
    return h("div", {}, `Round ${view.tool.world.fight.round} is running here. `, tracker && ruleLink(tracker));
  }
  const fighting = "fighting" in marksOf(view.character);
  return row(
    playButton(view, "New Round", "round"),
    fighting ? playButton(view, "End the fight", "finish") : playButton(view, "Start a fight", "start"),
  );
}

/** @param {View} view */
export function attacksPanel(view) {
  const all = meansOf(view.game, view).filter(({ weapons }) => weapons.length > 0);
  const pairs = all.filter(({ weapons }) => weapons.length > 1);
  const step = accuracyRow(view.game, view.number("attacks"));
  /** @type {(title: string, some: Means[], reaction?: boolean) => HTMLElement | false} */
  const more = (title, some, reaction) =>
    some.length > 0 && fold(title, row(some.map((means) => button(means.name, attack(view, means, reaction)))));
  return [
    h(
      "div",
      { class: "rs-fables-weapons" },
      all.filter((means) => !pairs.includes(means)).map((means) => weaponView(view, means)),
    ),
    remediesOf(view.game, view).map(({ id, label }) =>
      button(label, () => play(view, label, { type: "free", remedy: id })),
    ),
    h("div", {}, `${step._name} hits: `, h("b", {}, fragment(step.hits))),
    roundsView(view),
    more("Dual wield", pairs),
    more("Attack of Opportunity", all, true),
    fields(view, "attacks", "reactions"),
  ];
}

/** @param {View} view */
export function checksPanel(view) {
  const groups = bonusesOf(view.game, view.character).map((ranks) =>
    ranks.map(({ part, id, name: label, bonus }) => {
      const action = { type: "check", label, bonus, skill: part === "skills" ? id : undefined };
      const words = [h("span", {}, label), " ", h("b", {}, signed(bonus))];
      return button(words, () => play(view, label, action, { again: true }), { repeat: true, "data-kind": part });
    }),
  );
  const grid = groups.map((buttons) => buttons.length > 0 && h("div", {}, buttons));
  return [edgeView(view), h("div", { class: "rs-fables-checks" }, grid), view.tool.rules("check")];
}
