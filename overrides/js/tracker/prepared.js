// Fights that are made ready before the evening. Each can be opened any number of times, and exported alone.

import { exportItem } from "../saves/backup.js";
import { areTexts, newKey, Refusal } from "../state/slots.js";
import { fold, row } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { choiceButton } from "./rows.js";

/** @typedef {{id: string, name: string, setup: {fighters: {name: string}[]} & Record<string, any>}} Prepared */
/** @typedef {import("../state/slots.js").Format<{fights: Prepared[]}>} Format */

/**
 * @template World
 * @typedef {object} Keeping
 * @property {string} key Their slot's.
 * @property {(setup: any) => boolean} valid
 * @property {(world: World) => Prepared["setup"]} setupOf What there is to keep of the fight that is being set up.
 * @property {(world: World, prepared: {name: string, setup: any}, dice: import("../kit/dice.js").Dice) => unknown} open
 */

/** @type {(keeping: Pick<Keeping<any>, "key" | "valid">) => Format} */
export const preparedFormat = ({ key, valid }) => ({
  key,
  label: "prepared fights",
  items: { list: "fights", noun: "fight" },
  empty: () => ({ fights: [] }),
  valid: ({ fights }) =>
    fights.every((/** @type {Prepared} */ { id, name, setup }) => areTexts([id, name]) && valid(setup)),
  counter: () => undefined,
});

/** Keep a setup, in place of any of the same name. @type {(fights: Prepared[], name: string, setup: Prepared["setup"]) => string} */
export function prepare(fights, name, setup) {
  if (!name) throw new Refusal("Give the fight a name first.");
  const known = fights.find((fight) => fight.name === name);
  if (known) known.setup = structuredClone(setup);
  else fights.push({ id: newKey(), name, setup: structuredClone(setup) });
  return `“${name}” is ${known ? "updated" : "prepared"}.`;
}

/**
 * The tool's world needs `prepared`, and a `fight` with a `name` and a `round`.
 * @param {import("../kit/tool.js").Tool<any>} tool
 * @param {Keeping<any>} keeping
 * @param {import("../ui/dom.js").Child} [more]
 */
export function preparedView(tool, keeping, more) {
  const { setupOf, open } = keeping;
  const { fight, prepared } = tool.world;
  const lines = prepared.fights.map((/** @type {Prepared} */ each) => {
    const { id, name, setup } = each;
    const remove = () =>
      tool.act(`Delete ${name}`, (world) => {
        world.prepared.fights = world.prepared.fights.filter((/** @type {Prepared} */ other) => other.id !== id);
        return `“${name}” is deleted.`;
      });
    const start = () => tool.act(`Open ${name}`, (world, dice) => open(world, structuredClone(each), dice));
    return h(
      "div",
      { class: "rs-prepared", "data-key": id },
      choiceButton(`Open ${name}`, [setup.fighters.map((fighter) => fighter.name).join(", ")], () =>
        start().then(tool.toTop),
      ),
      button("Export", () => exportItem(preparedFormat(keeping), id), { "aria-label": `Export ${name}` }),
      button("✕", remove, { "aria-label": `Delete ${name}` }),
    );
  });
  const rename = (/** @type {string} */ name) =>
    tool.act("Name the fight", (world) => void Object.assign(world.fight, { name }));
  const keep = () =>
    tool.act("Prepare a fight", (world) => prepare(world.prepared.fights, world.fight.name.trim(), setupOf(world)));
  return fold(
    "Prepared fights",
    lines,
    more,
    fight.round === 0
      ? row(field({ type: "text", label: "Name of this fight" }, fight.name, rename), button("Keep it for later", keep))
      : h("small", {}, "Opening one ends the fight in progress."),
  );
}
