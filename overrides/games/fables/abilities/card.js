// An Ability, read as one card.

import { findRow, fragment, h, originBadge, plural, siteUrl, toText, typeset } from "rulesite/kit";
import { abilityName, diceOf, elementRow, KINDS, maxUses } from "./rules.js";

/** @typedef {import("./rules.js").Game} Game */
/** @typedef {import("./rules.js").Ability} Ability */
/** @typedef {import("./rules.js").Kind} Kind */

export const KIND_NAMES = { effect: "Effect", limit: "Limit", toll: "Toll" };

/** @param {number} count */
export const usesText = (count) => plural(count, "use");

/**
 * What an Element gives at one Rank.
 * @type {(game: Game, ability: Ability, kind: Kind, rank: number) => import("../../../js/ui/dom.js").Leaf[]}
 */
export function rankView(game, ability, kind, rank) {
  const ranked = { ...ability, [kind]: { ...ability[kind], rank } };
  if (kind === "limit") return [usesText(maxUses(game, ranked))];
  const dice = kind === "effect" && diceOf(game, ranked);
  const text = elementRow(game, ability, kind)?.[`rank_${rank}`];
  return [dice && typeset(toText(dice)), dice && text && " · ", text && fragment(text)];
}

/** @type {(label: string, pick: import("./rules.js").Pick, row: import("./rules.js").Row | undefined, ...more: import("../../../js/ui/dom.js").Child[]) => HTMLElement} */
const line = (label, pick, row, ...more) =>
  h(
    "div",
    {},
    h("span", { class: "rs-muted" }, `${label}: `),
    row
      ? [
          h("a", { href: siteUrl(row._url) }, h("b", {}, row._name)),
          " ",
          originBadge(row._origin),
          " ",
          fragment(row.rule),
          " ",
        ]
      : `${pick.name} (no longer in the rules)`,
    ...(row ? more : []),
  );

/** @type {(game: Game, ability: Ability) => HTMLElement[]} */
export const abilityLines = (game, ability) => [
  ...KINDS.map((kind) => {
    const [row, { rank }] = [elementRow(game, ability, kind), ability[kind]];
    const ranked = h("b", {}, rankView(game, ability, kind, rank));
    const regain = kind === "toll" && row && ` Gives back ${usesText(row.regain)}.`;
    const attack = kind === "effect" && row?.attack && " (counts as an attack)";
    return line(`Rank ${rank} ${KIND_NAMES[kind]}`, ability[kind], row, ranked, regain, attack);
  }),
  ...ability.upgrades.map((upgrade) => line("Upgrade", upgrade, findRow(game.tables.upgrades, upgrade.id))),
];

/** @type {(game: Game, ability: Ability) => HTMLElement} */
export const abilityCard = (game, ability) =>
  h(
    "div",
    { class: "rs-card rs-ability-card", role: "group", "aria-label": "Ability card" },
    h("strong", {}, abilityName(game, ability)),
    abilityLines(game, ability),
  );
