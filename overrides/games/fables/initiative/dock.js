// The foot of the screen: the token in hand, what to do with it, and Draw.

import { button, h, plural } from "rulesite/kit";
import { diceFor } from "../report.js";
import { ruleFor, STATE_NAMES, setAim } from "./acting.js";
import { aimingView, reactionsView, turnView, waitingView } from "./choices.js";
import { memberOf, sideOf } from "./fighters.js";
import { END, ENEMY, taskVerdict, tokensLeft } from "./stack.js";
import { playToken, waitingReport } from "./turns.js";

/** @import {Child, FightParts, Turn} from "rulesite/kit" */
/** @import {Tool} from "./stored.js" */

/** @type {(game: Tool["game"], world: Tool["world"], id: string) => {side: "end" | "enemy" | "party", name: string}} */
export function faceOf(game, world, id) {
  if (id === END) return { side: "end", name: "End of Round" };
  if (id === ENEMY) return { side: "enemy", name: world.fight.isTask ? "Setback" : "Enemy" };
  return { side: "party", name: memberOf(game, world, id)?.name ?? "Gone" };
}

/** @type {(count: number, most: number) => string} */
const outOf = (count, most) => (most ? `${count} of ${most}` : `${count}`);

/** @type {(tool: Tool, forPlayers: boolean) => Turn | false} */
export function turnOf({ game, world }, forPlayers) {
  const { turn, round, isTask, task } = world.fight;
  if (!turn) return false;
  const { side, name } = faceOf(game, world, turn.token);
  const holder = memberOf(game, world, turn.actor || turn.token);
  const notes = [
    `Round ${outOf(round, isTask ? task.rounds : 0)}`,
    isTask ? `progress ${outOf(task.progress, task.target)}` : `draw ${world.fight.drawn.length}`,
    isTask && plural(task.setbacks, "setback"),
    holder && STATE_NAMES[holder.state],
  ];
  const shown = !forPlayers || side !== "enemy" ? holder?.name : undefined;
  return { side, name: shown ?? name, notes };
}

/** @param {Tool} tool */
export function endButton(tool) {
  const name = `End the ${tool.world.fight.isTask ? "task" : "fight"}`;
  return button(name, () => tool.act(name, ruleFor(tool, { type: "finish" })));
}

/**
 * @param {Tool} tool
 * @param {FightParts} parts
 */
export function dockOf(tool, parts) {
  const { game, world } = tool;
  const { stack, round, isTask, fighters } = world.fight;
  const waiting = waitingReport(game, world);
  const beaten = fighters.some(({ enemy }) => enemy) && sideOf(game, world, true).length === 0;
  const over = round > 0 && (isTask ? taskVerdict(world.fight) !== "" : beaten);
  async function draw() {
    await tool.act("Draw", (now, dice) => {
      Object.assign(now.local, { open: "", aim: null });
      const token = dice.draw("The token drawn", tokensLeft(game, now), ({ id }) => faceOf(game, now, id).name);
      return playToken(game, now, token?.id ?? END, diceFor(dice));
    });
    if (round === 0) tool.toTop();
  }
  const label = [
    h("b", {}, stack.length > 0 ? "Draw" : `Draw for Round ${round + 1}`),
    " ",
    h("small", {}, `${tokensLeft(game, world).reduce((all, { count }) => all + count, 0)} in the Stack`),
  ];
  const asking = waiting ? [tool.refusal, waitingView(tool, waiting)] : aimingView(tool);
  // An open row needs the screen.
  const back = world.fight.turn?.done === false && button("Back to the turn", () => setAim(tool, null));
  /** @type {Child[]} */
  const [reactions, next] = memberOf(game, world, world.local.open)
    ? [false, back]
    : [reactionsView(tool), over ? endButton(tool) : turnView(tool)];
  return {
    report: false,
    dock: [
      !asking && parts.turn(),
      fighters.length === 0 && h("div", {}, "Add who takes part, then draw."),
      asking || [reactions, tool.report, next].flat(2),
    ].flat(2),
    main: button(label, draw, {
      ...{ primary: true, key: "draw", class: "rs-button rs-primary rs-fight-draw" },
      disabled: fighters.length === 0 || Boolean(waiting?.question),
    }),
  };
}
