// The party's three counts, the Guide's quotas and the trades on offer.

import { button, figure, h, warning } from "rulesite/kit";
import { outcome } from "../character/rules.js";
import { countLine, fold } from "../group/parts.js";
import { KINDS } from "./format.js";
import { achievementOf, advance, counted, earn, lacking, moveQuota, NAMES, quotasOf, surplus, trade } from "./rules.js";
import { turnPage } from "./walk.js";

/** @typedef {import("./format.js").Tool} Tool */

/** @param {Tool} tool */
export function quotasView(tool) {
  const { game, world, step, rules } = tool;
  const quotas = quotasOf(game, world.state);
  const [low, high] = ["quota_low", "quota_high"].map((id) => figure(game, id));
  const confirm = () =>
    turnPage(tool, ({ state }) => {
      const set = quotasOf(game, state);
      Object.assign(state, { quotas: set, confirmed: true });
      return outcome([`The party needs ${KINDS.map((kind) => counted(set[kind], kind)).join(", ")}.`], "quotas");
    });
  const content = [
    KINDS.map((kind) =>
      countLine(`${NAMES[kind][1]} needed`, quotas[kind], (by) =>
        step(({ state }) => moveQuota(game, state, kind, by)),
      ),
    ),
    KINDS.some((kind) => quotas[kind] < low || quotas[kind] > high) && warning(`A quota is usually ${low} to ${high}.`),
    rules("quotas"),
  ];
  if (world.state.confirmed) return fold("Quotas", ...content);
  return h(
    "section",
    { class: "rs-stack" },
    h("h3", {}, `Guide: set the quotas for achievement ${achievementOf(game, world.state) + 1}`),
    ...content,
    button("Use these quotas", confirm),
  );
}

/** @type {(tool: Tool, spare: boolean) => HTMLElement[]} The trades of what is spare, or else of what is not. */
function trades({ game, world: { state }, step }, spare) {
  const price = figure(game, "trade_ratio");
  return KINDS.filter((from) => state.earned[from] >= price && surplus(game, state, from) >= price === spare).flatMap(
    (from) =>
      KINDS.filter((to) => to !== from).map((to) =>
        button(`Trade ${counted(price, from)} for ${counted(1, to)}`, () =>
          step((now) => trade(game, now.state, from, to)),
        ),
      ),
  );
}

/** @type {(tool: Tool, label: string, primary: boolean) => HTMLElement} */
const advanceButton = (tool, label, primary) =>
  button(label, () => turnPage(tool, ({ state }) => advance(tool.game, state)), {
    class: `rs-button${primary ? " rs-primary" : ""}`,
  });

/** @param {Tool} tool */
export function experienceView(tool) {
  const { game, world, step, rules } = tool;
  const party = world.state;
  const short = lacking(game, party);
  const lines = KINDS.map((kind) => {
    const [name, quota, extra] = [NAMES[kind][1], quotasOf(game, party)[kind], surplus(game, party, kind)];
    const label = [
      h("b", {}, name),
      extra >= 0 && h("small", {}, extra > 0 ? ` ✓ ${extra} spare` : " ✓ met"),
      h("div", { class: "rs-sheet-bar", style: `--full: ${extra >= 0 ? 1 : party.earned[kind] / quota}` }),
    ];
    const move = (/** @type {number} */ by) => step(({ state }) => earn(game, state, kind, by));
    return countLine(name, `${party.earned[kind]}/${quota}`, move, label);
  });
  return h(
    "section",
    { class: "rs-stack", "aria-label": "Experience" },
    h("h3", {}, "Achievement ", h("span", { "data-field": "party_achievement" }, achievementOf(game, party))),
    lines,
    short.length > 0
      ? h("div", {}, `Still needed: ${short.join(", ")}.`)
      : advanceButton(tool, `Gain achievement ${achievementOf(game, party) + 1}`, true),
    trades(tool, true),
    rules("kinds", "trade", "spare"),
  );
}

/** @param {Tool} tool */
export function overruleView(tool) {
  const { game, world, step } = tool;
  const setAchievement = (/** @type {number} */ by) =>
    step(({ state }) => {
      state.gained = Math.max(0, state.gained + by);
      return outcome([`The party is at achievement ${achievementOf(game, state)}.`], "start");
    });
  return fold(
    "The Guide overrules",
    countLine("Party's achievement", achievementOf(game, world.state), setAchievement),
    lacking(game, world.state).length > 0 && advanceButton(tool, "Advance without meeting the quotas", false),
    trades(tool, false),
    tool.rules("start", "tier"),
  );
}
