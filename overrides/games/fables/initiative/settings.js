// What the Guide sets and sees of the Stack itself: its tokens, the enemy cap, a task's terms, and the odds.

import { button, figure, fractionText, h, percent, plural, tick, warning } from "rulesite/kit";
import { outcome } from "../character/rules.js";
import { countLine, fold } from "../group/parts.js";
import { faceOf } from "./dock.js";
import { sideOf } from "./fighters.js";
import { actionOdds, initiativeOf, reinforce, taskVerdict, tokensLeft } from "./stack.js";
import { act } from "./table.js";

/** @typedef {import("./format.js").Tool} Tool */

/** @type {[keyof import("./format.js").Fight["task"], string, string?][]} Each with what 0 means. */
const TASK_LINES = [
  ["tokens", "Task tokens"],
  ["target", "Progress needed", "None"],
  ["rounds", "Round limit", "None"],
  ["progress", "Progress"],
  ["setbacks", "Setbacks"],
];

/** @param {Tool} tool */
export function taskView(tool) {
  const { task, round } = tool.world.state;
  const verdict = taskVerdict(tool.world.state);
  const lines = TASK_LINES.filter((_, index) => round > 0 || index < 3).map(([key, label, none]) =>
    countLine(label, task[key] || (none ?? 0), (step) =>
      act(tool, [], ({ state }) => {
        state.task[key] = Math.max(0, state.task[key] + step);
        return outcome([`${label}: ${state.task[key] || (none ?? 0)}.`]);
      }),
    ),
  );
  return [
    h("h3", {}, verdict || "The task"),
    ...lines,
    task.tokens === 0 && warning("The task has no tokens, so nothing can go wrong. A harder task gets more."),
    tool.rules("task", "finish", "bonus"),
  ];
}

/** @param {Tool} tool */
function capView(tool) {
  const { game, world } = tool;
  const [{ cap }, usual] = [world.state, figure(game, "enemy_token_cap")];
  const total = initiativeOf(sideOf(game, world, true));
  /** @param {(cap: number | null) => number | null} next */
  const setCap = (next) =>
    act(tool, [], ({ state }) => {
      state.cap = next(state.cap);
      return outcome(
        [`From the next shuffle, enemy tokens have ${state.cap ? `a limit of ${state.cap}` : "no limit"}.`],
        "limit",
      );
    });
  const toggle = () => setCap((now) => (now === null ? usual : null));
  return [
    tick("Limit the enemies' tokens", cap !== null, toggle),
    cap !== null && countLine("Most enemy tokens", cap, (step) => setCap((now) => Math.max(1, (now ?? usual) + step))),
    cap === null && total > usual && warning(`The enemies bring ${total} tokens. A good limit is ${usual}.`),
  ];
}

/** @param {Tool} tool */
export function stackView(tool) {
  const { game, world } = tool;
  const { stack, drawn, round, isTask, fighters } = world.state;
  const between = stack.length === 0;
  /** @type {(id: string, count?: number) => HTMLElement} */
  const chip = (id, count) => {
    const { kind, sign, name } = faceOf(tool, id);
    const counted = count !== undefined && ` ×${count}`;
    return h("li", { "data-token": kind }, h("span", { "aria-hidden": "true" }, `${sign} `), name, counted);
  };
  const left = tokensLeft(game, world).filter(({ count }) => count > 0);
  const waiting = fighters.some((fighter) => fighter.waiting);
  return [
    h("h3", {}, between ? `The Stack for Round ${round + 1}` : `Left in Round ${round}`),
    h(
      "ul",
      { class: "rs-fight-chips", "aria-label": "Tokens in the Stack" },
      left.map(({ id, count }) => chip(id, count)),
    ),
    waiting && button("Put the newcomers' tokens in now", () => act(tool, [], (now) => reinforce(game, now))),
    drawn.length > 0 && h("small", {}, `Drawn in Round ${round}:`),
    drawn.length > 0 &&
      h(
        "ol",
        { class: "rs-fight-chips", "aria-label": "Tokens drawn" },
        drawn.map((id) => chip(id)),
      ),
    ...(isTask ? [] : capView(tool)),
    tool.rules("stack", ...(isTask ? [] : ["limit", "pooled"])),
  ];
}

/** @param {Tool} tool */
export function oddsView(tool) {
  const { ways, of } = actionOdds(tool.game);
  const none = { ways: ways.get(0) ?? 0n, of };
  const tokens = plural(figure(tool.game, "tokens_per_character"), "token");
  const counts = [...ways].map(([count, some]) => `${plural(count, "Action")}: ${percent({ ways: some, of })}`);
  return fold(
    "Why did I get no Action?",
    h(
      "div",
      {},
      `End of Round ends the Round at once. It comes out ahead of all your ${tokens} in `,
      h("b", {}, `${fractionText(none)} of Rounds`),
      ", however many other tokens the Stack holds.",
    ),
    h("div", {}, counts.join(" · ")),
    tool.rules("end"),
  );
}
