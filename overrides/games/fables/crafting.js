// A crafting attempt: what it needs, what adds to the roll, and how the item turns out.

import { field, figure, h, itemsOf, row, warning } from "rulesite/kit";
import { craftRank } from "./character/growth.js";
import { attemptView, mountBench, step } from "./crafting/bench.js";
import { craft, craftIn, craftsOf, itemName, patternOf, patternsOf, skillFor } from "./crafting/work.js";
import { tableLink } from "./layout.js";
import { quantityOf } from "./rules/gear.js";

/** @typedef {import("./crafting/bench.js").Bench<import("./crafting/saved.js").Craft>} Bench */

/** @type {(name: string, hint: string) => import("rulesite/kit").FieldSpec} */
const hinted = (label, hint) => ({
  type: "switch",
  label,
  shown: [h("b", {}, label), " ", h("span", { class: "rs-muted" }, hint)],
});

/** @param {Bench} bench */
function steps(bench) {
  const { tool, game, work, maker, change, entry } = bench;
  /** @type {(label: string, key: keyof Bench["work"], now: string | undefined, none: string, options: string[][]) => HTMLElement} */
  const menu = (label, key, now, none, options) =>
    entry({ type: "choice", label, options: /** @type {any} */ ([["", none], ...options]) }, key, now ?? "");
  const gear = maker ? itemsOf(maker, "gear") : [];
  const material = gear.find(({ key }) => key === work.material);
  const needs = {
    Tool: `Your Craft's kit, ${figure(game, "tool_weight")} Units`,
    ...(!material && { Material: "The main one, such as metal" }),
    Plan: "A pattern or an example",
  };
  const missing = Object.keys(needs).filter((need) => !work.gathered.includes(need));
  const lacks = new Intl.ListFormat("en", { type: "disjunction" }).format(missing).toLowerCase();
  const pattern = patternOf(game, work);
  const patterns = patternsOf(game).map(({ id, table, row }) => [
    id,
    table === "armor" ? `${row._name} armor` : row._name,
  ]);
  const materials = maker ? gear.map((item) => [item.key, `${item.name} (${quantityOf(game, maker, item)})`]) : [];
  const crafts = maker ? craftsOf(maker).map((item) => [item.key, `${item.name} ${craftRank(game, maker, item)}`]) : [];
  return [
    step(
      "1. Gather",
      entry({ type: "text", label: "Item's name", attributes: { placeholder: itemName(game, work) } }, "name"),
      menu("It is a", "pattern", pattern?.id, "Curio or other item", patterns),
      maker && menu("Material to use up", "material", material?.key, "Nothing from the gear", materials),
      Object.entries(needs).map(([need, hint]) =>
        field(hinted(need, hint), !missing.includes(need), (on) =>
          change(need, (now) => {
            now.gathered = [...now.gathered.filter((other) => other !== need), ...(on ? [need] : [])];
          }),
        ),
      ),
      entry(hinted("Magic item", "Spends a use of a magical tool"), "magical"),
      work.magical && entry({ type: "count", label: "Magical tool uses" }, "uses"),
      tableLink(game.tables["crafting-times"]),
      tool.rules("needs", "magic", "first_tool"),
    ),
    step(
      "2. Add up",
      maker
        ? menu("Craft Skill", "craft", craftIn(work, maker)?.key, "None that applies", crafts)
        : entry({ type: "count", label: "Craft Skill" }, "skill", skillFor(game, work)),
      row(entry({ type: "count", label: "Bonuses" }, "bonus"), entry({ type: "count", label: "Penalties" }, "penalty")),
      h(
        "p",
        { class: "rs-muted" },
        "The Guide sets any penalty for ambitious work",
        work.magical ? ", and any bonus for studying a similar item or knowing runes." : ".",
      ),
      tool.rules("penalties", "bonuses", "roll"),
    ),
    step(
      "3. Roll",
      attemptView(bench, {
        ...{ widget: "crafting", verb: "Craft", product: itemName(game, work), rule: craft },
        warnings: [
          missing.length > 0 && warning(`You have no ${lacks}. Roll anyway if the Guide allows it.`),
          work.magical &&
            work.uses < 1 &&
            warning("Your magical tool has no uses left. The Guide says how many a new one has."),
        ],
      }),
    ),
  ];
}

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) => mountBench(host, widget, game, "craft", steps);
