// The panels and dials that the card, the fight and the party are drawn with.

import { h, ruleLink, stepper } from "rulesite/kit";
import { DIALS } from "./rules.js";

/** @typedef {import("rulesite/kit").Child} Child */

/** @type {(title: string, rule: import("rulesite/kit").Link, ...children: Child[]) => HTMLElement} */
export const panel = (title, rule, ...children) =>
  h(
    "div",
    { class: "ff-panel rs-stack" },
    h("div", { class: "ff-heading" }, h("b", {}, title), ruleLink(rule, "Rule")),
    ...children,
  );

/** @type {(owner: string, dials: [label: string, value: number, move: (step: number) => unknown][]) => HTMLElement} */
export const dialsView = (owner, dials) =>
  h(
    "div",
    { class: "ff-dials" },
    dials.map(([label, value, move]) =>
      h("div", {}, h("small", {}, label), stepper(`${owner} ${label}`, value, move, { atMin: value <= 0 })),
    ),
  );

/** @type {(scene: import("./saved.js").Scene, part: "card" | "bout") => HTMLElement} */
export const enemyDials = ({ fight, act }, part) =>
  dialsView(
    "Enemy",
    DIALS.map((key) => {
      const label = key[0].toUpperCase() + key.slice(1);
      /** @param {number} step */
      const move = (step) =>
        act(`Enemy ${label} ${step > 0 ? "+1" : "−1"}`, ({ fight: { [part]: dials } }) => {
          if (dials) dials[key] += step;
        });
      return [label, fight[part]?.[key] ?? 0, move];
    }),
  );
