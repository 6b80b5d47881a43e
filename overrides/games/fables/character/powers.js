// A character's Abilities on the sheet: using them, paying their Tolls, and building or changing them.

import { button, findRow, h, Refusal, row, stack } from "rulesite/kit";
import { builderView, costText, firstAbility, startersView, unfinished } from "../abilities/builder.js";
import { abilityLines } from "../abilities/card.js";
import { buttonsFor } from "../layout.js";
import { abilitiesOf, abilityName, KINDS, learn, maxUses, meansOf, upgradesFor } from "../rules/index.js";
import { randomAbility } from "./creation.js";
import { payButton, useButtons } from "./playing.js";

/** @import {Character, Form, SheetForm, View} from "rulesite/kit" */
/** @import {Ability} from "../rules/abilities.js" */

/** The draft is `{ability, former}`, and `about` is true for an Ability that is being changed. @type {(view: View, form: Form) => SheetForm} */
export function builderDialog({ game, character, tool }, form) {
  const { ability, former } = form.draft;
  /** @type {(other: Ability, kept?: Ability) => void} */
  const become = (other, kept) =>
    form.edit((draft) => Object.assign(draft, { former: kept, ability: { ...other, key: ability.key } }));
  async function roll() {
    const told = await tool.act("Random Ability", (_, dice) => ({ text: "", ability: randomAbility(game, dice) }));
    if (told) become(told.ability, ability);
  }
  const starters = startersView(
    game,
    (other) => become(other, ability),
    roll,
    former && button("Put back", () => become(former)),
  );
  /** The stored Ability with what was changed here, still whole if another tab changed its Effect or Ranks. @param {Character} owner */
  function merged(owner) {
    const known = abilitiesOf(owner).find(({ key }) => key === ability.key);
    if (!known) throw new Refusal("That Ability has been removed since the dialog opened.");
    /** @type {Ability} */
    const next = form.apply({ ability: known }).ability;
    if (new Set(KINDS.map((kind) => next[kind].rank)).size < KINDS.length)
      for (const kind of KINDS) next[kind].rank = ability[kind].rank;
    const rows = next.upgrades.map(({ id }) => findRow(game.tables.upgrades, id));
    const upgrades = next.upgrades.filter((_, at) => !rows[at] || upgradesFor(game, next).includes(rows[at]));
    return { ...next, upgrades };
  }
  return {
    title: form.about ? "Change an Ability" : "Build an Ability",
    body: [
      builderView(game, ability, (_, change) => form.edit((draft) => change(draft.ability)), !form.about && starters),
      h("div", { class: "rs-fables-tally", "data-field": "cost" }, costText(game, character, ability)),
    ],
    ok: unfinished(game, ability) ? "Needs a damage type" : "Save Ability",
    problem: unfinished(game, ability),
    save(owner) {
      const saved = form.about ? merged(owner) : ability;
      learn(owner, saved);
      return `Saved ${abilityName(game, saved)}.`;
    },
  };
}

/** @type {(view: View, means: import("../rules/index.js").Means, ability: Ability) => HTMLElement} */
function abilityView(view, means, ability) {
  const [{ game }, { id, name, left }] = [view, means];
  const action = buttonsFor(name);
  const remove = action("Remove", (step) =>
    view.act(step, (character) => {
      character.extra.abilities = abilitiesOf(character).filter(({ key }) => key !== id);
      return `Removed ${name}.`;
    }),
  );
  const change = action("Change", () => view.open("ability", { ability }, true));
  const uses = h("span", { class: "rs-muted" }, `${left}\u00a0of\u00a0${maxUses(game, ability)}`);
  return h(
    "div",
    { class: "rs-fables-ability", "data-key": id },
    h(
      "details",
      {},
      h("summary", {}, h("b", {}, name), " ", uses),
      stack(abilityLines(game, ability), row(change, remove)),
    ),
    view.character.made && [useButtons(view, means), payButton(view, means)],
  );
}

/** @param {View} view */
export const abilitiesPanel = (view) => [
  meansOf(view.game, view).map((means) => means.ability && abilityView(view, means, means.ability)),
  row(button("Build an Ability", () => view.open("ability", { ability: firstAbility(view.game) }))),
];
