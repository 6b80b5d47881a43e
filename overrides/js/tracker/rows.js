// How a fight looks: whose turn it is, a row for each combatant, and large buttons for what comes next.

import { nameOf } from "../saves/characters.js";
import { button, h } from "../ui/dom.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {string | false | null | undefined} Note */

export const trackerStyles = () => [new URL("tracker.css", import.meta.url)];

/** @param {Note[]} notes */
const joined = (notes) =>
  notes.filter(Boolean).flatMap((note, index) => [index > 0 && " · ", h("span", { class: "rs-phrase" }, note)]);

/** @type {(name: string, notes: Note[], onclick: () => unknown, more?: Parameters<typeof button>[2]) => HTMLElement} */
export const choiceButton = (name, notes, onclick, more = {}) =>
  button([h("b", {}, name), " ", h("small", {}, joined(notes))], onclick, { key: name, ...more });

/** @type {(...buttons: Child[]) => HTMLElement} */
export const choiceGrid = (...buttons) => h("div", { class: "rs-choices" }, ...buttons);

const SIGNS = { party: "●", enemy: "▲", end: "■" };

/** A sign tells the side without color. @type {(side: keyof typeof SIGNS, name: string, notes: Note[]) => HTMLElement} */
export const turnBanner = (side, name, notes) =>
  h(
    "div",
    { class: "rs-turn", "data-side": side },
    h("span", { "aria-hidden": "true" }, SIGNS[side]),
    h("strong", {}, name),
    h("small", {}, joined(notes)),
  );

/**
 * @typedef {object} Standing
 * @property {string} key
 * @property {string} name
 * @property {boolean} enemy The players' view leaves out an enemy's counters and notes.
 * @property {boolean} acting
 * @property {boolean} down
 * @property {{label: string, value: number, max: number}[]} counters The first is drawn as a bar.
 * @property {Note[]} badges What anyone at the table can see.
 * @property {Note[]} notes
 */

/**
 * A row that opens to show its controls. The tool's `local` needs the key `open`.
 * @param {import("../kit/tool.js").Tool<any>} tool
 * @param {Standing} standing
 * @param {(() => Child) | false} controls None in the players' view.
 */
export function fighterRow(tool, { key, name, enemy, acting, down, counters, badges, notes }, controls) {
  const [[first, ...others], said] = enemy && !controls ? [[], []] : [counters, notes];
  /** @param {Standing["counters"][number]} counter */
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
  const open = controls && tool.world.local.open === key;
  /** @param {MouseEvent} event */
  function toggle({ currentTarget }) {
    tool.edit(({ local }) => Object.assign(local, { open: open ? "" : key }));
    if (currentTarget instanceof Element) currentTarget.parentElement?.scrollIntoView({ block: "nearest" });
  }
  return h(
    "div",
    { class: "rs-fighter", "data-key": key, "data-down": down, "data-acting": acting },
    controls ? button(summary, toggle, { "aria-expanded": String(open), key: "row" }) : h("div", {}, summary),
    open && h("div", { class: "rs-stack" }, controls()),
  );
}

/** Side by side, where there is room. @type {(sides: Record<string, Child>) => HTMLElement} */
export const sidesView = (sides) =>
  h(
    "div",
    { class: "rs-sides" },
    Object.entries(sides).map(
      ([title, content]) => content && h("section", { "aria-label": title }, h("h3", {}, title), content),
    ),
  );

/** For a dialog that stays open while several are added. @param {{name: string}[]} fighters */
export const joinedLine = (fighters) =>
  h(
    "div",
    { role: "status", class: "rs-joined" },
    `In the fight: ${fighters.map(({ name }) => name).join(", ") || "none"}.`,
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

/** The tool's world has a `fight`. @type {(tool: import("../kit/tool.js").Tool<any>, key: string, name: string, more?: (world: any) => unknown) => HTMLElement} */
export const removeButton = (tool, key, name, more) =>
  button("Remove from the fight", () =>
    tool.act(`Remove ${name}`, (world) => {
      world.fight.fighters = world.fight.fighters.filter((/** @type {{key: string}} */ each) => each.key !== key);
      world.local.open = "";
      more?.(world);
      return `${name} leaves the fight.`;
    }),
  );
