// Pieces that both stages of the fight helper draw.

import { button, h, labelled, primaryButton, ruleLink } from "rulesite/kit";

/** @typedef {import("../../../js/ui/dom.js").Child} Child */

/** @type {(label: Child, act: () => unknown, disabled?: boolean) => HTMLElement} The next step, which keeps the focus. */
export const mainButton = (label, act, disabled = false) => primaryButton(label, act, { "data-key": "next", disabled });

/** @type {(title: string, rule: import("../../../js/core/game.js").Link, ...children: Child[]) => HTMLElement} */
export const panel = (title, rule, ...children) =>
  h(
    "div",
    { class: "rs-card rs-stack" },
    h("div", { class: "ff-heading" }, h("strong", {}, title), ruleLink(rule, "Rule")),
    ...children,
  );

/**
 * A whole number above − and + buttons, narrow enough for three to share a phone's width.
 * @param {string} owner Whose it is, for screen readers.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} set
 */
export function dial(owner, label, value, set) {
  const name = `${owner} ${label}`;
  return h(
    "div",
    { class: "ff-dial", "data-key": label },
    h("span", {}, label),
    h("output", { "aria-label": name, "aria-live": "off" }, value),
    button("−", () => set(Math.max(0, value - 1)), { "aria-label": `Lower ${name}` }),
    button("+", () => set(value + 1), { "aria-label": `Raise ${name}` }),
  );
}

/** @type {(dials: {health: number, agility: number, damage: number}, set: (key: "health" | "agility" | "damage", value: number) => unknown) => HTMLElement} */
export const enemyDials = ({ health, agility, damage }, set) =>
  h(
    "div",
    { class: "ff-dials" },
    dial("Enemy", "Health", health, (value) => set("health", value)),
    dial("Enemy", "Agility", agility, (value) => set("agility", value)),
    dial("Enemy", "Damage", damage, (value) => set("damage", value)),
  );

/** @type {(label: string, value: string, set: (text: string) => unknown) => HTMLElement} */
export const textBox = (label, value, set) =>
  labelled(
    label,
    h("input", {
      type: "text",
      "data-key": label,
      value,
      maxlength: 60,
      autocomplete: "off",
      oninput: ({ target }) => set(target.value),
    }),
  );
