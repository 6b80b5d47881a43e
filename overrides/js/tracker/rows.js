// How a fight looks: whose turn it is, a row for each combatant, and large buttons for what comes next.

import { nameOf } from "../saves/characters.js";
import { row, warning } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {string | false | null | undefined} Note */

/** @param {Note[]} notes */
const joined = (notes) =>
  notes.filter(Boolean).flatMap((note, index) => [index > 0 && " · ", h("span", { class: "rs-phrase" }, note)]);

/** @type {(name: string, notes: Note[], onclick: () => unknown, more?: Parameters<typeof button>[2]) => HTMLElement} */
export const choiceButton = (name, notes, onclick, more = {}) =>
  button([h("b", {}, name), " ", h("small", {}, joined(notes))], onclick, { key: name, ...more });

/** @type {(...buttons: Child[]) => HTMLElement} */
export const choiceGrid = (...buttons) => h("div", { class: "rs-choices" }, ...buttons);

const SIGNS = { party: "●", enemy: "▲", end: "■" };

/** @typedef {{side: keyof typeof SIGNS, name: string, notes: Note[]}} Turn */

/** A sign tells the side without color. @param {Turn | false} turn */
export const turnBanner = (turn) =>
  turn &&
  h(
    "div",
    { class: "rs-turn", "data-side": turn.side },
    h("span", { "aria-hidden": "true" }, SIGNS[turn.side]),
    h("strong", {}, turn.name),
    h("small", {}, joined(turn.notes)),
  );

/**
 * @typedef {object} Standing
 * @property {string} key
 * @property {string} name
 * @property {boolean} [gone] Its saved character has been deleted.
 * @property {boolean} [enemy] The players' view leaves out an enemy's counters and notes.
 * @property {boolean} [acting]
 * @property {boolean} [down]
 * @property {{label: string, value: number, max: number}[]} [counters] The first is drawn as a bar.
 * @property {Note[]} [badges] What anyone at the table can see.
 * @property {Note[]} [notes]
 * @property {() => Child} [controls]
 */

/**
 * A row that opens to show its controls, unless it is for the players.
 * @param {import("../kit/tool.js").Tool<any>} tool
 * @param {Standing} standing
 * @param {boolean} forPlayers
 * @param {(world: any, key: string) => unknown} [leave]
 */
export function fighterRow(tool, standing, forPlayers, leave) {
  const { key, name, gone, enemy, acting, down, counters = [], badges = [], notes = [], controls } = standing;
  const remove = () => removeButton(tool, key, name, leave);
  if (gone) return !forPlayers && warning(`${name} is no longer saved in this browser. `, remove());
  const [[first, ...others], said] = enemy && forPlayers ? [[], []] : [counters, notes];
  /** @param {{value: number, max: number}} counter */
  const tally = ({ value, max }) => (max > 0 ? `${value}/${max}` : `${value}`);
  const summary = [
    h("b", {}, acting && h("span", { role: "img", "aria-label": "Acting:" }, "▶ "), name),
    h("span", {}, first && [h("small", {}, ` ${first.label} `), `${tally(first)} `]),
    first?.max > 0 &&
      h("span", { class: "rs-fighter-bar", style: `--full: ${Math.max(0, Math.min(1, first.value / first.max))}` }),
    h(
      "small",
      {},
      badges.filter(Boolean).map((badge) => [h("span", { class: "rs-badge" }, badge), " "]),
      joined([...others.map((counter) => `${counter.label} ${tally(counter)}`), ...said]),
    ),
  ];
  const open = !forPlayers && tool.world.local.open === key;
  /** @param {MouseEvent} event */
  function toggle({ currentTarget }) {
    tool.edit(({ local }) => Object.assign(local, { open: open ? "" : key }));
    if (currentTarget instanceof Element) currentTarget.parentElement?.scrollIntoView({ block: "nearest" });
  }
  return h(
    "div",
    { class: "rs-fighter", "data-key": key, "data-down": down, "data-acting": acting },
    forPlayers ? h("div", {}, summary) : button(summary, toggle, { "aria-expanded": String(open), key: "row" }),
    open && h("div", { class: "rs-stack" }, controls?.(), row(remove())),
  );
}

/** Side by side, where there is room. @type {(sides: {title: string, content: Child}[]) => HTMLElement} */
export const sidesView = (sides) =>
  h(
    "div",
    { class: "rs-sides" },
    sides.map(({ title, content }) => h("section", { "aria-label": title }, h("h3", {}, title), content)),
  );

/** For a dialog that stays open while several are added. @type {(fighters: {name: string, enemy: boolean}[], enemy: boolean) => HTMLElement} */
export const joinedLine = (fighters, enemy) =>
  h(
    "div",
    { role: "status", class: "rs-joined" },
    `In the fight: ${
      fighters
        .filter((each) => each.enemy === enemy)
        .map(({ name }) => name)
        .join(", ") || "none"
    }.`,
  );

/**
 * A button for each saved character who is not in the fight. The tool's world has a `roster` and a `fight`.
 * @param {import("../kit/tool.js").Tool<any>} tool
 * @param {(world: any, character: import("../saves/characters.js").Character) => unknown} join
 */
export function savedButtons({ world, act }, join) {
  /** @type {{fight: {fighters: {key: string}[]}, roster?: import("../saves/characters.js").Roster}} */
  const { fight, roster } = world;
  return (roster?.characters ?? [])
    .filter(({ id, made, values }) => (made || values.name) && !fight.fighters.some(({ key }) => key === id))
    .map((character) => {
      const name = `Add ${nameOf(character)}`;
      return button(name, () => act(name, (now) => join(now, character)));
    });
}

/** The tool's world has a `fight`. @type {(tool: import("../kit/tool.js").Tool<any>, key: string, name: string, leave?: (world: any, key: string) => unknown) => HTMLElement} */
const removeButton = (tool, key, name, leave) =>
  button("Remove from the fight", () =>
    tool.act(`Remove ${name}`, (world) => {
      world.fight.fighters = world.fight.fighters.filter((/** @type {{key: string}} */ each) => each.key !== key);
      world.local.open = "";
      leave?.(world, key);
      return `${name} leaves the fight.`;
    }),
  );
