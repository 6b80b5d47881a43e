// What both benches are made of: a maker, numbered steps, and one roll on a table with its odds.

import { button, field, h, mountTool, nameOf, rollOf, sheetOf } from "rulesite/kit";
import { tableLink } from "../layout.js";
import { settle } from "../rules/index.js";
import { benchOf, makerOf } from "./saved.js";
import { skillFor } from "./work.js";

/** @import {Character, Child, FieldSpec, Game, Roster, Tool, Widget} from "rulesite/kit" */
/** @typedef {{bench: import("./saved.js").Bench, roster: Roster}} World */

/**
 * @template Work
 * @typedef {object} Bench
 * @property {Tool<World>} tool
 * @property {Game} game
 * @property {"craft" | "alchemy"} part
 * @property {Work} work
 * @property {Character} [maker]
 * @property {(name: string, change: (work: Work) => unknown) => void} change Starts a new attempt.
 * @property {(spec: FieldSpec, key: string, shown?: unknown) => HTMLElement} entry A field of the work.
 */

/** @type {(roster: Roster, nobody?: string) => [string, string][]} */
export const makerOptions = ({ characters }, nobody) => [
  ...characters.map((character) => /** @type {[string, string]} */ ([character.id, nameOf(character)])),
  ...(nobody ? [/** @type {[string, string]} */ (["", nobody])] : []),
];

/** @type {(host: HTMLElement, widget: Widget, game: Game, part: "craft" | "alchemy", steps: (bench: Bench<any>) => Child) => unknown} */
export const mountBench = (host, widget, game, part, steps) =>
  mountTool(host, widget, game, {
    slots: { bench: benchOf(game), roster: sheetOf(game).slot },
    styles: [new URL("bench.css", import.meta.url)],
    dock: "inline",
    /** @param {Tool<World>} tool */
    view(tool) {
      const { roster } = tool.world;
      const work = /** @type {any} */ (tool.world.bench[part]);
      const maker = makerOf(roster, work);
      /** @type {Bench<any>["change"]} */
      const change = (name, edit) =>
        tool.act(name, ({ bench }) => {
          edit(Object.assign(bench[part], { total: null }));
        });
      /** @type {Bench<any>["entry"]} */
      const entry = (spec, key, shown = work[key]) =>
        field(spec, shown, (value) => change(spec.label, (now) => Object.assign(now, { [key]: value })));
      const options = makerOptions(roster, "Someone with no sheet here");
      return [
        options.length > 1 && entry({ type: "choice", label: "Made by", options }, "maker", maker?.id ?? ""),
        h("div", { class: "rs-bench" }, steps({ tool, game, part, work, maker, change, entry })),
      ];
    },
  });

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const step = (title, ...content) =>
  h("section", { class: "rs-stack", "data-key": title }, h("h3", {}, title), ...content);

/**
 * The odds and the button that rolls, or else how the attempt turned out.
 * @param {Bench<any>} bench
 * @param {object} attempt
 * @param {string} attempt.widget The table widget that is rolled.
 * @param {string} attempt.verb
 * @param {string} attempt.product
 * @param {typeof import("./work.js").brew | typeof import("./work.js").craft} attempt.rule
 * @param {Child[]} attempt.warnings
 */
export function attemptView({ tool, game, part, work, maker, change }, { widget, verb, product, rule, warnings }) {
  const table = game.tables[game.widgets[widget].table];
  const inputs = { skill: skillFor(game, work, maker), ...("bonus" in work && { other: work.bonus - work.penalty }) };
  const planned = rollOf(game, widget, inputs);
  const attempt = () =>
    tool.act(verb, ({ bench, roster }, dice) => {
      const who = makerOf(roster, bench[part]);
      const { play } = dice.by(who ? nameOf(who) : "");
      const before = structuredClone(who);
      const told = rule(
        game,
        /** @type {any} */ (bench[part]),
        who,
        (given) => play(widget, given, `${verb} ${product}`).total ?? 0,
      );
      if (who) settle(game, who, before);
      return told;
    });
  return [
    tableLink(table),
    ...planned.rows(work.total),
    work.total !== null
      ? button(`${verb} another`, () => change(`${verb} another`, () => {}))
      : [warnings, button(`${verb}: roll ${planned.dice.shown}`, attempt, { primary: true })],
  ];
}
