// The controls that build an Ability, for its own page and for the character sheet's dialog.

import {
  atRandom,
  button,
  findRow,
  fragment,
  h,
  labelled,
  loadStyle,
  menu,
  pickOf,
  ruleLink,
  tick,
} from "rulesite/kit";
import { isRow } from "../character/state.js";
import { abilityCard, KIND_NAMES, rankView } from "./card.js";
import { elementRow, KINDS, newAbility, premadeAbility, RANKS, setElement, setRank, upgradesFor } from "./rules.js";

/** @typedef {import("./rules.js").Game} Game */
/** @typedef {import("./rules.js").Ability} Ability */
/** @typedef {(change: (ability: Ability) => unknown) => void} Edit */

export const loadBuilderStyle = () => loadStyle(new URL("abilities.css", import.meta.url));

/** @param {Game} game */
export const firstAbility = (game) => newAbility(game, ([first]) => first);

/** @type {(game: Game, ability: Ability, kind: import("./rules.js").Kind, edit: Edit) => HTMLElement} */
function elementView(game, ability, kind, edit) {
  const [table, row, name] = [game.tables[`${kind}s`], elementRow(game, ability, kind), KIND_NAMES[kind]];
  const options = table.rows.map((other) => [other._id, other._name]);
  if (!row) options.unshift(["", `${ability[kind].name} (no longer in the rules)`]);
  const choose = (/** @type {string} */ id) => {
    const chosen = findRow(table, id);
    if (chosen) edit((now) => setElement(now, kind, chosen));
  };
  const ranks = RANKS.map((rank) =>
    button(
      // As plain text, since a button cannot hold links.
      [h("b", {}, `Rank ${rank}`), " ", h("small", {}, h("span", {}, rankView(game, ability, kind, rank)).textContent)],
      () => edit((now) => setRank(now, kind, rank)),
      { "aria-pressed": String(ability[kind].rank === rank), "data-key": String(rank) },
    ),
  );
  return h(
    "div",
    { class: "rs-ability-element", "data-key": kind },
    menu(name, options, row?._id ?? "", choose, ruleLink(game.widgets["ability-builder"].links[kind], name)),
    row && h("div", { class: "rs-muted" }, fragment(row.rule)),
    h("div", { class: "rs-ability-ranks", role: "group", "aria-label": `${name} Rank` }, ranks),
  );
}

/** @type {(game: Game, ability: Ability, edit: Edit) => HTMLElement[]} */
const upgradeBoxes = (game, ability, edit) =>
  upgradesFor(game, ability).map((row) => {
    const onchange = (/** @type {boolean} */ checked) =>
      edit((now) => {
        now.upgrades = [...now.upgrades.filter((pick) => !isRow(pick, row)), ...(checked ? [pickOf(row)] : [])];
      });
    const shown = [h("b", {}, row._name), " ", fragment(row.rule).textContent];
    return tick(
      row._id,
      ability.upgrades.some((pick) => isRow(pick, row)),
      onchange,
      shown,
    );
  });

/** @type {(game: Game, ability: Ability, edit: Edit) => HTMLElement} */
export function builderView(game, ability, edit) {
  const { links } = game.widgets["ability-builder"];
  const premades = game.tables["premade-abilities"];
  /** @param {Ability} other */
  const become = (other) => edit((now) => Object.assign(now, other, { key: now.key }));
  const borrow = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const row = findRow(premades, target.value);
    if (row) become(premadeAbility(game, row));
  };
  const rename = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    edit((now) => Object.assign(now, { name: target.value }));
  return h(
    "div",
    { class: "rs-ability-builder" },
    h(
      "div",
      { class: "rs-stack" },
      h(
        "div",
        { class: "rs-row" },
        h(
          "select",
          { "aria-label": "Start from a premade Ability", onchange: borrow },
          h("option", { value: "" }, "Start from a premade…"),
          premades.rows.map((row) => h("option", { value: row._id, selected: row._name === ability.name }, row._name)),
        ),
        button("Random", () => become(newAbility(game, atRandom)), { "aria-label": "Random Ability" }),
      ),
      h("div", { class: "rs-muted" }, "Each Rank is used once, so picking one swaps it. ", ruleLink(links.ranks)),
      KINDS.map((kind) => elementView(game, ability, kind, edit)),
      h(
        "div",
        { role: "group", "aria-label": "Upgrades" },
        ruleLink(links.upgrades, "Upgrades"),
        upgradeBoxes(game, ability, edit),
      ),
    ),
    h(
      "div",
      { class: "rs-stack" },
      labelled(
        "Ability name",
        h("input", { type: "text", value: ability.name, maxlength: 200, autocomplete: "off", oninput: rename }),
      ),
      abilityCard(game, ability),
    ),
  );
}
