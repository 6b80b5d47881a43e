// The foot of the screen: the token in hand, what to do with it, and Draw.

import { button, h, plural, primaryButton, randomBelow, sizeOf } from "rulesite/kit";
import { outcome } from "../character/rules.js";
import { countLine } from "../group/parts.js";
import { stageOf } from "./choices.js";
import { memberOf, sideOf } from "./fighters.js";
import { drawToken, END, ENEMY, finish, taskVerdict, tokensLeft } from "./stack.js";
import { act, STATE_NAMES, screen } from "./table.js";

/** @typedef {import("./format.js").Tool} Tool */

/** A token's kind, the sign that tells it without color, and its name. @type {(tool: Tool, id: string) => {kind: string, sign: string, name: string}} */
export function faceOf({ game, world }, id) {
  if (id === END) return { kind: "end", sign: "■", name: "End of Round" };
  if (id === ENEMY) return { kind: "enemy", sign: "▲", name: world.state.isTask ? "Setback" : "Enemy" };
  return { kind: "party", sign: "●", name: memberOf(game, world, id)?.name ?? "Gone" };
}

/** @param {Tool} tool */
function banner(tool) {
  const { game, world } = tool;
  const { turn, round, drawn, isTask, task } = world.state;
  if (!turn) return null;
  const { kind, sign, name } = faceOf(tool, turn.token);
  const holder = memberOf(game, world, turn.actor || turn.token);
  const notes = [
    `Round ${round}${isTask && task.rounds ? ` of ${task.rounds}` : ""}`,
    !isTask && `draw ${drawn.length}`,
    isTask && `progress ${task.progress}${task.target ? ` of ${task.target}` : ""}`,
    isTask ? plural(task.setbacks, "setback") : kind === "enemy" && holder && "enemy token",
    holder && STATE_NAMES[holder.state],
  ];
  const again = () =>
    act(tool, [], ({ state }) => {
      if (state.turn) state.turn.done = false;
      return outcome(["The Guide allows another Action."], "actions");
    });
  return h(
    "div",
    { class: "rs-fight-token", "data-token": kind },
    h("span", { "aria-hidden": "true" }, sign),
    h("div", {}, h("strong", {}, holder?.name ?? name), h("small", {}, notes.filter(Boolean).join(" · "))),
    turn.done && !isTask && holder?.state === "awake" && !world.state.hit && button("Act again", again),
  );
}

/** @param {Tool} tool */
function bonusPrompt(tool) {
  const party = sideOf(tool.game, tool.world, false);
  const lines = party.map((member) =>
    countLine(
      `bonus tokens for ${member.name}`,
      member.fighter.bonus,
      (step) =>
        act(tool, [member], (_, { fighter, name }) => {
          fighter.bonus = Math.max(0, fighter.bonus + step);
          return outcome([`${name} has ${plural(fighter.bonus, "bonus token")} for one Round.`], "bonus");
        }),
      member.name,
    ),
  );
  const repeat = () =>
    act(tool, [], ({ state }) => {
      for (const fighter of state.fighters) fighter.bonus = fighter.lastBonus;
      return outcome(["The same bonus tokens go in again."], "bonus");
    });
  const differs = party.some(({ fighter }) => fighter.lastBonus > fighter.bonus);
  return (
    party.length > 0 &&
    h(
      "div",
      { class: "rs-fight-bonus" },
      h("b", {}, "Bonus tokens, for Abilities, help or clever ideas?"),
      lines,
      differs && button("Same as last Round", repeat),
    )
  );
}

/** @param {Tool} tool */
export function dockView(tool) {
  const { game, world } = tool;
  const { stack, round, isTask, fighters } = world.state;
  const stage = stageOf(tool);
  const between = stack.length === 0;
  const beaten = fighters.some(({ enemy }) => enemy) && sideOf(game, world, true).length === 0;
  const over = round > 0 && (isTask ? taskVerdict(world.state) !== false : beaten);
  const label = [
    between ? `Draw for Round ${round + 1}` : "Draw",
    " ",
    h("small", {}, `${sizeOf(tokensLeft(game, world))} in the Stack`),
  ];
  function draw() {
    screen.open = "";
    act(tool, [], (now) => drawToken(game, now, randomBelow));
    if (round === 0) tool.toTop();
    // The same token twice running still looks like a new draw.
    document.querySelector(".rs-fight-token")?.setAttribute("data-fresh", "");
  }
  const end = () => act(tool, [], (now) => finish(game, now));
  tool.undo.addEventListener("click", () => Object.assign(screen, { aim: undefined, moving: false }), true);
  return [
    banner(tool),
    fighters.length === 0 && h("div", {}, "Add who takes part, then draw."),
    !stage?.quiet && tool.report,
    stage?.prompt !== undefined && h("div", {}, stage.prompt),
    stage && h("div", { class: "rs-dock-choices" }, stage.buttons),
    isTask && between && !over && bonusPrompt(tool),
    over && !stage?.quiet && button(`End the ${isTask ? "task" : "fight"}`, end),
    h("div", { class: "rs-fight-draw" }, tool.undo, primaryButton(label, draw, { "data-key": "draw" })),
  ];
}
