// A character's Abilities on the sheet: using them, paying their Tolls, and building or changing them.

import { button, h, paperLine, primaryButton, redraw, toText } from "rulesite/kit";
import { builderView, firstAbility } from "../abilities/builder.js";
import { abilityLines, KIND_NAMES, usesText } from "../abilities/card.js";
import {
  abilitiesOf,
  abilityName,
  diceOf,
  elementRow,
  KINDS,
  learn,
  maxUses,
  spendUses,
  usesLeft,
} from "../abilities/rules.js";
import { aim, rollBlow } from "./attacks.js";
import { countAttack, outcome } from "./rules.js";
import { formula } from "./state.js";
import { play } from "./table.js";

/** @typedef {import("./table.js").View} View */
/** @typedef {import("../abilities/rules.js").Ability} Ability */

/** @type {(view: View, start: Ability) => void} */
function openBuilder(view, start) {
  const ability = structuredClone(start);
  const body = h("div");
  /** @type {import("../abilities/builder.js").Edit} */
  const edit = (change) => {
    change(ability);
    redraw(body, h("div", {}, builderView(view.game, ability, edit)));
  };
  const save = () => {
    dialog.close();
    view.change((character) => learn(character, ability), `Saved ${abilityName(view.game, ability)}.`);
  };
  const buttons = [primaryButton("Save Ability", save), button("Cancel", () => dialog.close())];
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "rs-sheet-dialog rs-fables-builder", "aria-label": "Build an Ability", onclose: () => dialog.remove() },
    h("h2", { tabindex: -1, autofocus: true }, "Build an Ability"),
    body,
    h("div", { class: "rs-row" }, buttons),
  );
  edit(() => {});
  document.querySelector(`rule-widget[data-widget="${view.sheet.id}"]`)?.append(dialog);
  dialog.showModal();
}

/** @type {(view: View, ability: Ability) => void} */
const use = (view, ability) =>
  play(view, (character) => {
    const { game } = view;
    const [name, dice, left] = [abilityName(game, ability), diceOf(game, ability), usesLeft(game, ability)];
    const isAttack = elementRow(game, ability, "effect")?.attack === true;
    const works = !isAttack || aim(view, character, name);
    if (isAttack) countAttack(game, character);
    spendUses(game, character, ability.key, 1);
    const total = works && dice ? ` for ${rollBlow(character, { name, dice })}` : "";
    const result = works ? `${name} ${isAttack ? "hits" : "works"}${total}.` : `${name} misses.`;
    const upgrades =
      works &&
      ability.upgrades.length > 0 &&
      `Add ${ability.upgrades.map((upgrade) => upgrade.name).join(" and ")} yourself.`;
    return outcome(
      [result, upgrades, left > 0 ? `${usesText(left - 1)} left.` : "It had no use left, so the Guide decides."],
      isAttack && "ability",
    );
  });

/** @type {(view: View, ability: Ability) => HTMLElement} */
function abilityView(view, ability) {
  const { game } = view;
  const [name, toll] = [abilityName(game, ability), elementRow(game, ability, "toll")];
  /** @type {(label: string, act: () => void) => HTMLElement} */
  const action = (label, act) => button(label, act, { "aria-label": `${label}: ${name}` });
  const pay = () =>
    view.change((c) => spendUses(game, c, ability.key, -(toll?.regain ?? 1)), `Paid the Toll of ${name}.`);
  const remove = () =>
    view.change((c) => {
      c.extra.abilities = abilitiesOf(c).filter(({ key }) => key !== ability.key);
    }, `Removed ${name}.`);
  const buttons = [action("Use", () => use(view, ability)), action("Pay Toll", pay)];
  const [first, second] = ability.spent > 0 && usesLeft(game, ability) === 0 ? buttons.reverse() : buttons;
  const uses = h(
    "span",
    { class: "rs-muted rs-fables-uses" },
    `${usesLeft(game, ability)} of ${maxUses(game, ability)}`,
  );
  return h(
    "div",
    { class: "rs-fables-ability", "data-key": ability.key },
    h(
      "details",
      {},
      h("summary", { "data-key": "card" }, h("b", {}, name), " ", uses),
      h(
        "div",
        { class: "rs-stack" },
        abilityLines(game, ability),
        h(
          "div",
          { class: "rs-row" },
          ability.spent > 0 && second,
          action("Change", () => openBuilder(view, ability)),
          action("Remove", remove),
        ),
      ),
    ),
    view.character.made && first,
  );
}

/** @param {View} view */
export const abilitiesPanel = (view) => [
  ...abilitiesOf(view.character).map((ability) => abilityView(view, ability)),
  h(
    "div",
    {},
    button("Build an Ability", () => openBuilder(view, firstAbility(view.game))),
  ),
];

/** @param {View} view */
export function abilitiesOnPaper({ game, character, blank }) {
  const length = formula(game, character, "starting_abilities");
  if (blank)
    return Array.from({ length }, () =>
      ["Name", ...Object.values(KIND_NAMES), "Uses"].map((label) => paperLine(label)),
    );
  return abilitiesOf(character).map((ability) => {
    const dice = diceOf(game, ability);
    const elements = KINDS.map(
      (kind) => `${elementRow(game, ability, kind)?._name ?? ability[kind].name} ${ability[kind].rank}`,
    );
    const parts = [dice && toText(dice), ...elements, ...ability.upgrades.map(({ name }) => name)];
    return [
      paperLine(abilityName(game, ability), `${usesLeft(game, ability)} of ${usesText(maxUses(game, ability))}`),
      h("small", {}, parts.filter(Boolean).join(" · ")),
    ];
  });
}
