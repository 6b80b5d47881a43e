// The controls that build an Ability, for its own page and for the character sheet's dialog.

import { button, field, findRow, fragment, h, pickOf, plainText, plural, row, ruleLink, stack } from "rulesite/kit";
import { pointsLeft } from "../character/growth.js";
import { optionsOf } from "../layout.js";
import * as rules from "../rules/index.js";
import { abilityLines, rankView } from "./card.js";

/** @import {Character, Child, Game} from "rulesite/kit" */
/** @import {Ability, Kind} from "../rules/abilities.js" */
/** @typedef {(name: string, change: (ability: Ability) => unknown) => void} Edit */

export const BUILDER_STYLE = new URL("abilities.css", import.meta.url);

/** @param {Game} game */
export const firstAbility = (game) => rules.newAbility(game, ([first]) => first);

/** Why an Ability cannot be saved yet. @type {(game: Game, ability: Ability) => string | false} */
export const unfinished = (game, ability) => rules.lacksType(game, ability) && "Choose a damage type first.";

/** What learning or changing an Ability would cost a character. @type {(game: Game, character: Character, ability: Ability) => string} */
export function costText(game, character, ability) {
  const after = structuredClone(character);
  rules.learn(after, ability);
  const [had, left] = [character, after].map((each) => pointsLeft(game, each).ability);
  const cost = `${had < left ? "Gives back" : "Costs"} ${plural(Math.abs(had - left), "Ability Point")}`;
  return left < 0 ? `${cost}, which overspends by ${-left}: ask the Guide.` : `${cost}, and leaves ${left}.`;
}

/** @type {(game: Game, ability: Ability, kind: Kind, edit: Edit) => HTMLElement} */
function elementView(game, ability, kind, edit) {
  const [table, chosen, label] = [
    game.tables[`${kind}s`],
    rules.elementRow(game, ability, kind),
    rules.KIND_NAMES[kind],
  ];
  const options = optionsOf(table.rows, !chosen && `${ability[kind].name} (no longer in the rules)`);
  const shown = ruleLink(game.widgets["ability-builder"].links[kind], label);
  const types = kind === "effect" ? rules.damageTypesFor(game, ability) : [];
  const ranks = rules.RANKS.map((rank) =>
    button(
      // As plain text, since a button cannot hold links.
      [h("b", {}, `Rank ${rank}`), " ", h("small", {}, h("span", {}, rankView(game, ability, kind, rank)).textContent)],
      () => edit(`${label} Rank`, (now) => rules.setRank(now, kind, rank)),
      { pressed: ability[kind].rank === rank, key: String(rank) },
    ),
  );
  return h(
    "div",
    { class: "rs-stack", "data-key": kind },
    field({ type: "choice", label, shown, options }, chosen?._id ?? "", (id) => {
      const next = findRow(table, id);
      if (next) edit(label, (now) => rules.setElement(now, kind, next));
    }),
    chosen && h("div", { class: "rs-muted" }, fragment(chosen.rule)),
    types.length > 0 &&
      field(
        {
          type: "choice",
          label: "Damage type",
          options: optionsOf(types, chosen?.any_type ? "Any, chosen at each use" : !ability.damage_type && "Choose…"),
        },
        ability.damage_type?.id ?? "",
        (id) =>
          edit("Damage type", (now) =>
            Object.assign(now, { damage_type: types.filter(({ _id }) => _id === id).map(pickOf)[0] }),
          ),
      ),
    h("div", { class: "rs-ability-ranks", role: "group", "aria-label": `${label} Rank` }, ranks),
  );
}

/** Ways to replace a whole draft. @type {(game: Game, become: (ability: Ability) => unknown, roll: () => unknown, more?: Child) => HTMLElement} */
export function startersView(game, become, roll, more) {
  const premades = game.tables["premade-abilities"];
  const options = optionsOf(premades.rows, "Start from a premade…");
  return row(
    field({ type: "choice", label: "Start from a premade Ability", shown: false, options }, "", (id) => {
      const premade = findRow(premades, id);
      if (premade) become(rules.premadeAbility(game, premade));
    }),
    button("Random", roll, { "aria-label": "Random Ability" }),
    more,
  );
}

/** @type {(game: Game, ability: Ability, edit: Edit, starters: Child) => HTMLElement} */
export function builderView(game, ability, edit, starters) {
  const { links } = game.widgets["ability-builder"];
  const upgrades = rules.upgradesFor(game, ability).map((upgrade) => {
    const has = (/** @type {{id: string}} */ pick) => rules.isRow(pick, upgrade);
    const shown = [h("b", {}, upgrade._name), " ", plainText(upgrade.rule)];
    return field({ type: "switch", label: upgrade._name, shown }, ability.upgrades.some(has), (on) =>
      edit(upgrade._name, (now) => {
        now.upgrades = [...now.upgrades.filter((pick) => !has(pick)), ...(on ? [pickOf(upgrade)] : [])];
      }),
    );
  });
  return h(
    "div",
    { class: "rs-ability-builder" },
    stack(
      starters,
      h("div", { class: "rs-muted" }, "Each Rank is used once, so picking one swaps it. ", ruleLink(links.ranks)),
      rules.KINDS.map((kind) => elementView(game, ability, kind, edit)),
      h("div", { role: "group", "aria-label": "Upgrades" }, ruleLink(links.upgrades, "Upgrades"), upgrades),
    ),
    stack(
      field({ type: "text", label: "Ability name" }, ability.name, (name) =>
        edit("Ability name", (now) => Object.assign(now, { name })),
      ),
      h(
        "div",
        { class: "rs-card rs-stack", role: "group", "aria-label": "Ability card" },
        h("strong", {}, rules.abilityName(game, ability)),
        abilityLines(game, ability),
      ),
    ),
  );
}
