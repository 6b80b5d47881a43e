// An Ability in words, for the builder, the sheet and paper.

import { expression, findRow, fragment, h, plural } from "rulesite/kit";
import { rowLink } from "../layout.js";
import { diceOf, elementRow, KIND_NAMES, KINDS, maxUses } from "../rules/index.js";

/** @import {Child, Game, Pick, Row} from "rulesite/kit" */
/** @import {Ability, Kind} from "../rules/abilities.js" */

/** What an Element gives at one Rank. @type {(game: Game, ability: Ability, kind: Kind, rank: number) => Child} */
export function rankView(game, ability, kind, rank) {
  const ranked = { ...ability, [kind]: { ...ability[kind], rank } };
  if (kind === "limit") return plural(maxUses(game, ranked), "use");
  const tree = kind === "effect" && diceOf(game, ranked);
  const dice = tree && [expression(tree).shown, ability.damage_type?.name].filter(Boolean).join(" ");
  const text = elementRow(game, ability, kind)?.[`rank_${rank}`];
  return [dice, dice && text && " · ", text && fragment(text)];
}

/** @type {(label: string, pick: Pick, row: Row | undefined, ...more: Child[]) => HTMLElement} */
function line(label, pick, row, ...more) {
  const words = row ? [rowLink(row), " ", fragment(row.rule), " ", more] : `${pick.name} (no longer in the rules)`;
  return h("div", {}, h("span", { class: "rs-muted" }, `${label}: `), words);
}

/** @type {(game: Game, ability: Ability) => HTMLElement[]} */
export const abilityLines = (game, ability) => [
  ...KINDS.map((kind) => {
    const [row, { rank }] = [elementRow(game, ability, kind), ability[kind]];
    const ranked = h("b", {}, rankView(game, ability, kind, rank));
    const regain = kind === "toll" && row && ` Gives back ${plural(row.regain, "use")}.`;
    const attack = kind === "effect" && row?.attack && " (counts as an attack)";
    return line(`Rank ${rank} ${KIND_NAMES[kind]}`, ability[kind], row, ranked, regain, attack);
  }),
  ...ability.upgrades.map((upgrade) => line("Upgrade", upgrade, findRow(game.tables.upgrades, upgrade.id))),
];
