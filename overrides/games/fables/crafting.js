// A crafting attempt: what it needs, what adds to the roll, and how the item turns out.

import { figure, h, tick, warning } from "rulesite/kit";
import { bench, countView, isAlchemy, roller, savedCrafts, show, step } from "./crafting/parts.js";

/** @typedef {import("./crafting/format.js").Craft} Craft */

/** @param {Partial<Craft>} changes */
const change = (changes) => bench.update(({ craft }) => void Object.assign(craft, changes));

/** @type {(name: string, hint: string, checked: boolean, onchange: () => void) => HTMLElement} */
const hinted = (name, hint, checked, onchange) =>
  tick(name, checked, onchange, [h("b", {}, name), " ", h("span", { class: "rs-muted" }, hint)]);

/** @type {import("../../js/core/widget.js").Mount} */
export function mount(host, { links }, game) {
  const needs = {
    Tool: `Your Craft's kit, ${figure(game, "tool_weight")} Units`,
    Material: "The main one, such as metal",
    Plan: "A pattern or an example",
  };

  return show(host, game, () => {
    const { gathered, skill: chosen, bonus, penalty, magical, uses, total } = bench.read().craft;
    const skill = chosen ?? figure(game, "starting_skill_rank");
    const missing = Object.keys(needs).filter((need) => !gathered.includes(need));
    const lacks = new Intl.ListFormat("en", { type: "disjunction" }).format(missing).toLowerCase();
    return [
      step(
        "1. Gather",
        [links.needs, links.magic],
        [links.first_tool],
        Object.entries(needs).map(([need, hint]) => {
          const has = gathered.includes(need);
          const next = has ? gathered.filter((other) => other !== need) : [...gathered, need];
          return hinted(need, hint, has, () => change({ gathered: next }));
        }),
        hinted("Magic item", "Spends a use of a magical tool", magical, () => change({ magical: !magical })),
        magical && countView("Magical tool uses", uses, (uses) => change({ uses })),
      ),
      step(
        "2. Add up",
        [links.penalties],
        [links.bonuses],
        countView("Craft Skill", skill, (skill) => change({ skill })),
        savedCrafts(
          game,
          (name) => !isAlchemy(name),
          (skill) => change({ skill }),
        ),
        countView("Bonuses", bonus, (bonus) => change({ bonus })),
        countView("Penalties", penalty, (penalty) => change({ penalty })),
        h(
          "p",
          { class: "rs-muted" },
          "The Guide sets any penalty for ambitious work",
          magical ? ", and any bonus for studying a similar item or knowing runes." : ".",
        ),
      ),
      step(
        "3. Roll",
        [links.roll],
        [],
        roller(game, {
          widget: "crafting",
          given: { skill, other: bonus - penalty },
          verb: "Craft",
          warnings: [
            missing.length > 0 && warning(`You have no ${lacks}. Roll anyway if the Guide allows it.`),
            magical &&
              uses < 1 &&
              warning("Your magical tool has no uses left. The Guide says how many a new one has."),
          ],
          total,
          keep: (total) => change({ total, uses: magical ? Math.max(0, uses - 1) : uses }),
        }),
      ),
    ];
  });
}
