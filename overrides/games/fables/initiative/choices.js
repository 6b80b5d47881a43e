// What can be done with the token in hand. Each stage offers a few large buttons, in the dock.

import { button, fieldsOf, figure, findRow, fragment, h, originBadge, plural, typeset } from "rulesite/kit";
import { accuracyRow, deathTest, outcome } from "../character/rules.js";
import { hasCondition, numbers, setCondition } from "../character/state.js";
import { conditionsOf } from "../character/table.js";
import { endTurn, land, meansOf, strike, tryDodge, useAbility } from "./attack.js";
import { FIRST_ZONE, memberOf, membersOf, move, sideOf } from "./fighters.js";
import { ENEMY, giveTurn, testDue } from "./stack.js";
import { act, STATE_NAMES, screen, tableOf, viewOf } from "./table.js";

/** @typedef {import("./format.js").Tool} Tool */
/** @typedef {import("./fighters.js").Member} Member */
/** @typedef {import("./attack.js").Means} Means */
/** @typedef {import("../../../js/ui/dom.js").Leaf} Leaf */

/** @typedef {{prompt?: Leaf[], buttons: Leaf[], quiet?: boolean}} Stage A quiet one hides the last step's report. */

/** @type {(name: string, notes: unknown[], onclick: () => unknown) => HTMLElement} */
const choice = (name, notes, onclick) =>
  button([h("b", {}, name), " ", h("small", {}, notes.filter(Boolean).join(" · "))], onclick);

/** @type {(tool: Tool, name: string, change: Partial<typeof screen>) => HTMLElement} */
const turnTo = (tool, name, change) =>
  button(name, () => [Object.assign(screen, change), tool.draw()], { class: "rs-button rs-fight-minor" });

/** @type {(tool: Tool, member: Member) => string} */
function tally({ game }, { character }) {
  const number = numbers(game, character);
  return `${number("fatigue")}/${number("fatigue.max")}`;
}

/** @type {(tool: Tool, member: Member) => import("../../../js/core/game.js").Row} */
const nextAttack = ({ game }, { character }) => accuracyRow(game, numbers(game, character)("attacks"));

/** @param {Means} means */
const diceText = ({ blows }) => (blows ?? []).map((blow) => typeset(blow.dice)).join(" or ");

/** The buttons of a fighter's weapons and Abilities. @type {(tool: Tool, member: Member, reaction: boolean) => HTMLElement[]} */
export const meansButtons = (tool, member, reaction) =>
  meansOf(tool.game, member).flatMap((means, index) => {
    if (reaction && means.ability) return [];
    return choice(means.name, [diceText(means), typeof means.left === "number" && `${means.left} left`], () => {
      if (means.kind === "other") {
        return act(tool, [member], (world, user) => useAbility(tool.game, world, user, means, tableOf(tool, member)));
      }
      screen.aim = { by: member.fighter.key, means: index, options: { reaction } };
      tool.draw();
    });
  });

/** @type {(tool: Tool, member: Member, aim: NonNullable<typeof screen.aim>) => Promise<void>} */
async function askOptions(tool, member, aim) {
  const view = viewOf(tool, member);
  const { edge } = fieldsOf(view.sheet);
  const answers = await view.ask("This attack", {
    damage: { type: "dice", label: "Other dice, or the damage that you rolled" },
    edge: { ...edge, label: "Accuracy Test" },
    ignoreArmor: { type: "switch", label: "It ignores armor" },
    offerDodge: { type: "switch", label: "Offer a Dodge, even with none left" },
  });
  if (!answers) return;
  const options = { ...aim.options, ...answers, edge: view.reader.calculate(edge.options[answers.edge.id]) };
  screen.aim = { ...aim, options };
  tool.draw();
}

/** @type {(tool: Tool, by: Member, means: Means, aim: NonNullable<typeof screen.aim>) => Stage} */
function targets(tool, by, means, aim) {
  const { game, world } = tool;
  const { options, everyone } = aim;
  const healing = means.kind === "healing";
  const usual = sideOf(game, world, healing === by.fighter.enemy);
  const buttons = (everyone ? membersOf(game, world).filter(({ state }) => state !== "out") : usual).map((target) => {
    const away = Math.abs(target.fighter.zone - by.fighter.zone);
    const reach = away > (means.range ?? Infinity) ? "⚠ out of range" : away > 0 && `${plural(away, "Zone")} away`;
    const notes = [
      STATE_NAMES[target.state] || tally(tool, target),
      reach,
      ...conditionsOf(tool.game, target.character),
    ];
    if (means.mundane && hasCondition(game, target.character, "ethereal")) notes.push("⚠ Mundane cannot hurt it");
    return choice(target.name, notes, () =>
      act(tool, [by, target], (now, user, victim) =>
        healing
          ? useAbility(game, now, user, means, tableOf(tool, by), victim)
          : strike(game, now, user, victim, means, options, tableOf(tool, by)),
      ),
    );
  });
  const accuracy = nextAttack(tool, by);
  const changes = [
    options.damage && `damage ${options.damage}`,
    options.edge && (options.edge > 0 ? "Boon" : "Bane"),
    options.ignoreArmor && "ignores armor",
    options.offerDodge && "Dodge offered",
    ...conditionsOf(tool.game, by.character),
  ].filter(Boolean);
  const what = options.reaction ? `${by.name}'s Attack of Opportunity` : `${means.name} ${diceText(means)}`.trim();
  const row = findRow(game.tables.enemies, by.fighter.row);
  const special = row?.special && h("small", {}, fragment(row.special), " ", originBadge(row._origin));
  const odds = [`${accuracy._name}. Hits: `, fragment(accuracy.hits), changes.length > 0 && ` (${changes.join(", ")})`];
  const more = [
    !everyone && turnTo(tool, "Others", { aim: { ...aim, everyone: true } }),
    !healing && button("Options", () => askOptions(tool, by, aim), { class: "rs-button rs-fight-minor" }),
    by.fighter.enemy && !options.reaction ? otherActions(tool, by) : turnTo(tool, "Cancel", { aim: undefined }),
  ];
  return {
    prompt: [h("b", {}, `${what}: on whom? `), !healing && h("div", {}, odds), special],
    buttons: [...buttons, h("div", { class: "rs-fight-more" }, ...more)],
    quiet: screen.aim !== undefined,
  };
}

/** @type {(tool: Tool, member: Member) => Leaf[]} */
const otherActions = (tool, member) => [
  turnTo(tool, "Move", { moving: true }),
  hasCondition(tool.game, member.character, "prone") &&
    button("Stand up", () =>
      act(tool, [member], (world, { character, fighter, name }) => {
        setCondition(tool.game, character, "prone", false);
        endTurn(world, fighter.key);
        return outcome([`${name} stands up.`], "actions");
      }),
    ),
];

/** @type {(tool: Tool, member: Member) => Stage} */
function moves(tool, member) {
  const reach = figure(tool.game, "zones_per_move");
  const from = member.fighter.zone;
  const zones = Array.from({ length: 2 * reach + 1 }, (_, index) => from - reach + index);
  const buttons = zones
    .filter((zone) => zone !== from && zone >= FIRST_ZONE)
    .map((zone) => {
      const there = membersOf(tool.game, tool.world).filter(({ fighter }) => fighter.zone === zone);
      return choice(
        `Zone ${zone}`,
        there.map(({ name }) => name),
        () =>
          act(tool, [member], (world, mover) => {
            endTurn(world, mover.fighter.key);
            return move(tool.game, world, mover, zone);
          }),
      );
    });
  const prompt = [h("b", {}, `From Zone ${from} to:`)];
  return { prompt, buttons: [...buttons, turnTo(tool, "Cancel", { moving: false })], quiet: true };
}

/** @type {(tool: Tool, target: Member, hit: import("./format.js").Hit) => Stage} */
function answers(tool, target, hit) {
  const [{ game }, table] = [tool, tableOf(tool, target)];
  if (hit.dodge) {
    const number = numbers(game, target.character);
    const dodged = (/** @type {import("./format.js").World} */ world) => tryDodge(game, world, table);
    const taken = (/** @type {import("./format.js").World} */ world) => land(game, world, table);
    const buttons = [
      choice("Dodge", [`${number("dodges")} left`], () => act(tool, [], dodged)),
      choice("Take the hit", [`armor ${number("protection")}`], () => act(tool, [], taken)),
    ];
    return { prompt: [`Does ${target.name} try to Dodge?`], buttons };
  }
  async function askDamage() {
    const given = await viewOf(tool, target).ask("Damage", { damage: { type: "number", label: "Damage rolled" } });
    if (given) act(tool, [], (world) => land(game, world, table, Math.round(given.damage ?? 0)));
  }
  return { buttons: [choice("Enter damage", [`to ${target.name}`], askDamage)] };
}

/** @type {(tool: Tool, member: Member) => Stage} */
function tests(tool, member) {
  /** @param {boolean} [given] The result of a die that the player rolled. */
  const test = (given) =>
    act(tool, [member], (world, { character, fighter, name }) => {
      const passed = given ?? tableOf(tool, member).testFate(character, "Death Test");
      const { text, rules } = deathTest(tool.game, character, passed);
      endTurn(world, fighter.key);
      return outcome([`${name}:`, text], ...rules);
    });
  const number = numbers(tool.game, member.character);
  const counts = [`${number("death_passes")} passed`, `${number("death_fails")} failed`];
  const own = [button("I passed", () => test(true)), button("I failed", () => test(false))];
  return { buttons: [choice("Roll death Test", counts, () => test()), h("div", { class: "rs-fight-more" }, own)] };
}

/** @type {(tool: Tool) => Stage | undefined} */
export function stageOf(tool) {
  const { game, world } = tool;
  const { hit } = world.state;
  const struck = hit && memberOf(game, world, hit.target);
  if (struck) return answers(tool, struck, hit);
  const aimer = screen.aim && memberOf(game, world, screen.aim.by);
  const aimed = aimer && meansOf(game, aimer)[screen.aim?.means ?? 0];
  if (aimed && screen.aim && !screen.moving) return targets(tool, aimer, aimed, screen.aim);
  const stage = turnStage(tool);
  // An open row needs the screen.
  return stage && screen.open ? { buttons: [turnTo(tool, "Back to the turn", { open: "" })] } : stage;
}

/** @type {(tool: Tool) => Stage | undefined} */
function turnStage(tool) {
  const { game, world } = tool;
  const { turn, isTask } = world.state;
  const dying = testDue(game, world);
  if (dying) return tests(tool, dying);
  if (!turn || turn.done || isTask) return undefined;
  if (turn.token === ENEMY && !turn.actor) {
    const buttons = sideOf(game, world, true).map((enemy) => {
      const notes = [
        tally(tool, enemy),
        nextAttack(tool, enemy)._name.toLowerCase(),
        ...conditionsOf(tool.game, enemy.character),
      ];
      return choice(enemy.name, notes, () => act(tool, [enemy], giveTurn));
    });
    return { buttons };
  }
  const actor = memberOf(game, world, turn.actor);
  if (actor?.state !== "awake") return undefined;
  if (screen.moving) return moves(tool, actor);
  const [first] = meansOf(game, actor);
  if (actor.fighter.enemy && first) return targets(tool, actor, first, { by: turn.actor, options: {} });
  return { buttons: [...meansButtons(tool, actor, false), ...otherActions(tool, actor)] };
}
