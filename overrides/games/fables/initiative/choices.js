// What can be done next. Each stage offers a few large buttons, in the dock.

import { button, choiceButton, choiceGrid, expression, figure, fragment, h, plural, sheetOf } from "rulesite/kit";
import { workingView } from "../report.js";
import { abilitiesOf, abilityName, accuracyRow, meansOf, numbers, remediesOf } from "../rules/index.js";
import { badgesOf, barsOn, drawStamp, meansButtons, perform, ruleFor, setAim, tally } from "./acting.js";
import { memberOf, membersOf, sideOf, zoneName, zonesOf } from "./fighters.js";
import { ENEMY } from "./stack.js";
import { testDue } from "./turns.js";

/** @import {Child, Row} from "rulesite/kit" */
/** @import {Member} from "./fighters.js" */
/** @import {Aim, Tool} from "./stored.js" */

/** @type {(tool: Tool, member: Member) => Row} */
const nextAttack = ({ game }, { character }) => accuracyRow(game, numbers(game, character)("attacks"));

/** An action that waits for an answer, or that a rule bars. @type {(tool: Tool, report: import("../rules/index.js").Report) => Child} */
export function waitingView(tool, report) {
  /** @param {typeof report.action} action */
  function replay(action) {
    const { id = "", options = [] } = report.question ?? {};
    const given = action.answers?.[id];
    const answered = options.find(({ value }) => value === given)?.label ?? `Answer ${given}`;
    return tool.act(given === undefined ? "Overrule" : answered, ruleFor(tool, action));
  }
  const cancel = () =>
    tool.act("Cancel an action", ({ fight }) => {
      Object.assign(fight, { pending: null, hit: null });
      return "That action is cancelled.";
    });
  return h(
    "div",
    { class: "rs-stack rs-fight-waiting" },
    report.question
      ? h("div", {}, report.summary && `So far: ${report.summary} `, h("b", {}, report.question.text))
      : h("b", {}, report.summary),
    report.done ? button("Go on", () => replay(report.action)) : workingView(report, replay, true),
    report.action.type !== "round" && button("Cancel", cancel),
  );
}

/** @type {(tool: Tool, aim: Aim) => Promise<void>} */
async function askOptions(tool, aim) {
  const answers = await sheetOf(tool.game).ask("This attack", {
    damage: { type: "dice", label: "Other dice, or the damage that you rolled" },
    edge: { ...sheetOf(tool.game).fields.edge, label: "Accuracy Test" },
    ignoreArmor: { type: "switch", label: "It ignores armor" },
    dodge: { type: "switch", label: "Offer a Dodge, even with none left" },
  });
  if (!answers) return;
  const edge = ["Bane", "Plain", "Boon"].indexOf(answers.edge.id) - 1;
  setAim(tool, { ...aim, ...answers, edge, dodge: answers.dodge || undefined });
}

/** @type {(tool: Tool, by: Member, means: import("../rules/index.js").Means, aim: Aim, last: Child) => Child[]} */
function targets(tool, by, means, aim, last) {
  const { game, world } = tool;
  const { at: _, everyone, damage, ...given } = aim;
  const blows = damage ? [{ name: means.name, dice: damage }] : undefined;
  const use = (/** @type {string[]} */ keys) => ({ ...given, type: "use", targets: keys, blows });
  const general = barsOn(tool, use([]));
  const usual = sideOf(game, world, (means.side === "ally") === by.fighter.enemy);
  const anyone = membersOf(game, world).filter(
    ({ state, fighter }) => state !== "out" && !(means.attack && fighter.key === by.fighter.key),
  );
  const buttons = (everyone ? anyone : usual).map((target) => {
    const { key, zone } = target.fighter;
    const [away, picked] = [Math.abs(zone - by.fighter.zone), aim.targets.includes(key)];
    const bar = barsOn(tool, use([key])).find(({ id }) => !general.some((other) => other.id === id));
    const reach =
      bar?.id === `range:${key}` ? "⚠ out of range" : bar ? "⚠ barred" : away > 0 && `${plural(away, "Zone")} away`;
    const notes = [tally(tool, target), ...badgesOf(tool, target), reach];
    if (means.most <= 1) return choiceButton(target.name, notes, () => perform(tool, by, means.name, use([key])));
    const others = aim.targets.filter((other) => other !== key);
    const toggle = () => setAim(tool, { ...aim, targets: picked ? others : [...others, key] });
    return choiceButton(target.name, notes, toggle, { pressed: picked });
  });
  const accuracy = nextAttack(tool, by);
  const changes = [
    damage && `damage ${damage}`,
    aim.edge && (aim.edge > 0 ? "Boon" : "Bane"),
    aim.ignoreArmor && "ignores armor",
    aim.dodge && "Dodge offered",
  ].filter(Boolean);
  const go = () => perform(tool, by, means.name, use(aim.targets));
  return [
    h(
      "div",
      {},
      h("b", {}, `${means.name} ${expression(means.dice).shown}`.trim(), ": on whom? "),
      means.attack && h("small", {}, `${accuracy._name}. Hits: `, fragment(accuracy.hits), " "),
      h("small", {}, [...changes, ...(means.side === "foe" ? general.map(({ text }) => `⚠ ${text}`) : [])].join(" · ")),
    ),
    choiceGrid(
      buttons,
      aim.targets.length > 0 && button(`Use on ${aim.targets.length}`, go, { primary: true, key: "go" }),
      !everyone && button("Others", () => setAim(tool, { ...aim, everyone: true })),
      means.attack && button("Options", () => askOptions(tool, aim)),
      last,
    ),
  ];
}

/** Moving, paying a Toll, and a remedy for anyone on the same side in this Zone. @type {(tool: Tool, actor: Member) => HTMLElement[]} */
function otherActions(tool, actor) {
  const { game, world } = tool;
  const { zone: from, enemy } = actor.fighter;
  /** @type {(label: string, note: string, action: import("../rules/index.js").Action) => HTMLElement} */
  const offer = (label, note, action) =>
    choiceButton(label, [note], () => perform(tool, actor, label, action), { key: JSON.stringify(action) });
  const moves = zonesOf(world.fight)
    .filter((zone) => zone !== from && Math.abs(zone - from) <= figure(game, "zones_per_move"))
    .map((zone) => offer("Move", `to ${zoneName(world.fight, zone)}`, { type: "move", zone }));
  const near = sideOf(game, world, enemy).filter(({ fighter }) => fighter.zone === from);
  const remedies = near.flatMap((target) =>
    remediesOf(game, target).map(({ id, label }) =>
      offer(label, target.name, { type: "free", remedy: id, target: target.fighter.key }),
    ),
  );
  const tolls = abilitiesOf(actor.character).flatMap((ability) => {
    const action = { type: "pay", by: actor.fighter.key, ability: ability.key };
    return barsOn(tool, action).length > 0 ? [] : offer("Pay Toll", abilityName(game, ability), action);
  });
  return [...moves, ...remedies, ...tolls];
}

/** What this tab is aiming with, if anything. @type {(tool: Tool) => Child} */
export function aimingView(tool) {
  const { game, world } = tool;
  const { aim } = world.local;
  const by = aim?.at === drawStamp(world) && memberOf(game, world, aim.by);
  const means = by && meansOf(game, by).find(({ id }) => id === aim.means);
  const cancel = button("Cancel", () => setAim(tool, null));
  return by && means && targets(tool, by, means, aim, cancel);
}

/** Attacks of Opportunity, and the Reflexes that the last attack allows. @type {(tool: Tool) => Child} */
export function reactionsView(tool) {
  const { game, world, last } = tool;
  const chances = world.fight.chances.flatMap(({ by, target }) => {
    const [striker, struck] = [by, target].map((key) => memberOf(game, world, key));
    if (striker?.state !== "awake" || struck?.state !== "awake") return [];
    return meansButtons(tool, striker, { named: true, reaction: true, target });
  });
  const { by, targets: keys = [] } = last?.report?.action ?? {};
  const struck = memberOf(game, world, by)?.fighter.enemy ? keys : [];
  const zones = struck.map((/** @type {string} */ key) => memberOf(game, world, key)?.fighter.zone);
  const reflexes = sideOf(game, world, false)
    .filter(({ fighter }) => zones.includes(fighter.zone))
    .flatMap((member) => {
      const able = (/** @type {string} */ means) =>
        barsOn(tool, { type: "use", by: member.fighter.key, means, targets: [] }).length === 0;
      return meansButtons(tool, member, { only: ({ reaction, id }) => reaction && able(id), named: true });
    });
  /** @type {(label: string, buttons: HTMLElement[]) => Child} */
  const group = (label, buttons) =>
    buttons.length > 0 &&
    h("div", { role: "group", "aria-label": label }, h("b", {}, `${label}?`), choiceGrid(buttons));
  return [group("Attack of Opportunity", chances), group("Reflex", reflexes)].flat(2);
}

/** What the token in hand allows. @type {(tool: Tool) => Child} */
export function turnView(tool) {
  const { game, world } = tool;
  const { turn, isTask } = world.fight;
  const dying = testDue(game, world);
  if (dying) return choiceGrid(button("Death Test", () => perform(tool, dying, "Death Test", { type: "deathTest" })));
  if (!turn || isTask) return false;
  if (turn.token === ENEMY && !turn.actor) {
    const buttons = sideOf(game, world, true).map((enemy) => {
      const notes = [tally(tool, enemy), nextAttack(tool, enemy)._name.toLowerCase(), ...badgesOf(tool, enemy)];
      return choiceButton(enemy.name, notes, () => perform(tool, enemy, "Take the token", { type: "turn" }));
    });
    return buttons.length > 0 && [h("b", {}, "Who acts?"), choiceGrid(buttons)];
  }
  const actor = memberOf(game, world, turn.actor);
  if (actor?.state !== "awake") return false;
  const again = () =>
    tool.act("Act again", ({ fight }) => {
      if (fight.turn) fight.turn.done = false;
      return { text: "The Guide allows another Action.", rules: ["actions"] };
    });
  if (turn.done) return button("Act again", again);
  const [only, ...more] = meansOf(game, actor);
  const others = otherActions(tool, actor);
  if (!actor.fighter.enemy || !only || more.length > 0) return choiceGrid(meansButtons(tool, actor), others);
  return targets(tool, actor, only, { by: turn.actor, means: only.id, targets: [], at: 0 }, others).flat(2);
}
