// What the Guide sets and sees of the fight itself: a task's terms, the Zones, the Stack, and prepared fights.

import {
  button,
  chainOdds,
  chanceWhere,
  choiceButton,
  field,
  figure,
  fold,
  fragment,
  h,
  plural,
  row,
  warning,
} from "rulesite/kit";
import { tableLink } from "../layout.js";
import { diceFor } from "../report.js";
import { estimate } from "../rules/index.js";
import { change } from "./acting.js";
import { faceOf } from "./dock.js";
import { membersOf, sideOf, zonesOf } from "./fighters.js";
import { initiativeOf, reinforce, taskVerdict, tokensLeft } from "./stack.js";
import { openRow } from "./turns.js";

/** @import {Tool} from "./stored.js" */

const TERMS = { tokens: "Task tokens", target: "Progress needed", rounds: "Round limit" };
const TALLIES = { progress: "Progress", setbacks: "Setbacks" };

/** @type {(label: string, value: number, set: (value: number) => unknown, min?: number) => HTMLElement} */
const count = (label, value, set, min = 0) => field({ type: "count", label, min, max: 999 }, value, set);

/** @param {Tool} tool */
export function taskView(tool) {
  const { fight } = tool.world;
  const party = sideOf(tool.game, tool.world, false);
  const lines = Object.entries({ ...TERMS, ...(fight.round > 0 && TALLIES) }).map(([key, label]) =>
    tool.field(`fight.task.${key}`, { type: "count", label, max: 999 }),
  );
  const bonuses = party.map((member) =>
    count(`Bonus tokens for ${member.name}`, member.fighter.bonus, (bonus) =>
      change(tool, member, "Bonus tokens", ({ fighter }) => void Object.assign(fighter, { bonus })),
    ),
  );
  const repeat = () =>
    tool.act("Same bonus tokens", (world) => {
      for (const fighter of world.fight.fighters) fighter.bonus = fighter.lastBonus;
    });
  return [
    h("h3", {}, taskVerdict(fight) || "The task"),
    row(lines),
    fight.task.tokens === 0 && warning("The task has no tokens, so nothing can go wrong. A harder task gets more."),
    fight.stack.length === 0 && [
      h("small", {}, "Abilities, help and clever ideas earn bonus tokens for one Round."),
      row(
        bonuses,
        party.some(({ fighter }) => fighter.lastBonus > fighter.bonus) && button("Same as last Round", repeat),
      ),
    ],
    tableLink(tool.game.tables.tasks),
    tool.rules("task", "finish", "bonus"),
  ].flat();
}

/** How dangerous the fight that is being prepared is likely to be. @param {Tool} tool */
export function threatView({ game, world }) {
  const { threat = 0, strength, unrated = 0, verdict } = estimate(game, membersOf(game, world)) ?? {};
  if (world.fight.round > 0 || threat + unrated === 0) return false;
  const against = strength ? ` against strength ${strength}` : ": add the party to weigh it";
  return h(
    "div",
    { role: "group", "aria-label": "Threat" },
    verdict && [h("b", {}, verdict._name), ". ", fragment(verdict.expect), " "],
    threat > 0 && h("small", {}, `Threat ${threat}${against}. `),
    unrated > 0 && h("small", {}, `Left out, with no Threat: ${plural(unrated, "enemy", "enemies")}.`),
    tableLink(game.tables.danger),
  );
}

/** @param {Tool} tool */
export function zonesView({ world, act }) {
  const { zones, fighters } = world.fight;
  /** @type {(name: string, edit: (zones: string[]) => string[]) => unknown} */
  const set = (name, edit) => act(name, ({ fight }) => void Object.assign(fight, { zones: edit(fight.zones) }));
  const named = zones.length > 0 ? zonesOf(world.fight) : [];
  const filled = (/** @type {string[]} */ all) => named.map((zone) => all[zone - 1] ?? "");
  const boxes = named.map((zone) =>
    field({ type: "text", label: `Zone ${zone}` }, zones[zone - 1] ?? "", (name) =>
      set(`Name Zone ${zone}`, (all) => filled(all).with(zone - 1, name)),
    ),
  );
  const isEmpty = fighters.every(({ zone }) => zone < zones.length) || zones.length === 1;
  return fold(
    "Zones",
    h("small", {}, "Each borders the next. Put someone in a Zone from their row."),
    boxes,
    row(
      button("Add a Zone", () => set("Add a Zone", (all) => [...filled(all), ""])),
      zones.length > 0 && isEmpty && button("Remove the last", () => set("Remove a Zone", (all) => all.slice(0, -1))),
    ),
  );
}

/** @param {Tool} tool */
function capView({ game, world, act }) {
  const [{ cap }, usual] = [world.fight, figure(game, "enemy_token_cap")];
  const total = initiativeOf(sideOf(game, world, true));
  const set = (/** @type {number | null} */ cap) =>
    act("Enemy limit", ({ fight }) => void Object.assign(fight, { cap }));
  return [
    field({ type: "switch", label: "Limit the enemies' tokens" }, cap !== null, (on) => set(on ? usual : null)),
    cap !== null && count("Most enemy tokens", cap, set, 1),
    cap === null && total > usual && warning(`The enemies bring ${total} tokens. A good limit is ${usual}.`),
  ];
}

/** @param {Tool} tool */
export function stackView(tool) {
  const { game, world } = tool;
  const { stack, drawn, round, isTask, fighters } = world.fight;
  /** @type {(id: string, more?: string) => HTMLElement} */
  function chip(id, more) {
    const { side, name } = faceOf(game, world, id);
    return h("li", { "data-side": side }, name, more);
  }
  const left = tokensLeft(game, world).flatMap(({ id, count }) => (count > 0 ? chip(id, ` ×${count}`) : []));
  const gone = drawn.map((id) => chip(id));
  const putIn = () => tool.act("Put tokens in", (now) => reinforce(game, now));
  return [
    h("h3", {}, stack.length > 0 ? `Left in Round ${round}` : `The Stack for Round ${round + 1}`),
    h("ul", { class: "rs-fight-chips", "aria-label": "Tokens in the Stack" }, left),
    fighters.some(({ waiting }) => waiting) && button("Put the newcomers' tokens in now", putIn),
    drawn.length > 0 && [
      h("small", {}, `Drawn in Round ${round}:`),
      h("ol", { class: "rs-fight-chips", "aria-label": "Tokens drawn" }, gone),
    ],
    ...(isTask ? [] : capView(tool)),
    tool.rules("stack", ...(isTask ? [] : ["limit", "pooled", "enemy_accuracy"])),
  ].flat();
}

/** @param {Tool} tool */
export function oddsView({ game, rules }) {
  const tokens = figure(game, "tokens_per_character");
  const odds = chainOdds([
    { id: "yours", count: tokens, value: 1, goesOn: true },
    { id: "end", count: figure(game, "end_of_round_tokens") },
  ]);
  const chance = (/** @type {number} */ count) => chanceWhere(odds, (actions) => actions === count);
  const counts = [...odds.ways.keys()].map((count) => `${plural(count, "Action")}: ${chance(count).percent}`);
  const never = `${chance(0).fraction} of Rounds`;
  return fold(
    "Why did I get no Action?",
    `End of Round ends the Round at once. It comes out ahead of all your ${plural(tokens, "token")} in ${never}, however many other tokens the Stack holds.`,
    h("div", {}, counts.join(" · ")),
    rules("end"),
  );
}

/** The game's own. @param {Tool} tool */
export function printedFights(tool) {
  const { game } = tool;
  return (game.tables.fights?.rows ?? []).map((each) =>
    choiceButton(`Open ${each._name}`, [], () =>
      tool.act(`Open ${each._name}`, (world, dice) => openRow(game, world, each._id, diceFor(dice))).then(tool.toTop),
    ),
  );
}
