// A row for each combatant, which opens to change anything about them.

import {
  button,
  choiceGrid,
  conditionsView,
  field,
  findRow,
  fold,
  fragment,
  h,
  itemsOf,
  originBadge,
  plural,
  row,
  ruleLink,
  sheetOf,
  siteUrl,
} from "rulesite/kit";
import { actionOf, QUESTIONS } from "../report.js";
import { answer, hasCondition, numbers, settle } from "../rules/index.js";
import { badgesOf, change, meansButtons, perform, ruleFor } from "./acting.js";
import { keep, memberOf, zoneName, zonesOf } from "./fighters.js";
import { waitingReport } from "./turns.js";

/** @typedef {import("./stored.js").Tool} Tool */
/** @typedef {import("./fighters.js").Member} Member */

/** What happens to someone outside an attack. @type {(tool: Tool, member: Member) => HTMLElement} */
function happenings(tool, member) {
  const { fighter, state } = member;
  /** @type {(name: string, type: string) => HTMLElement} */
  const plain = (name, type) => button(name, () => perform(tool, member, name, { type }));
  /** @type {(name: string, type: keyof typeof QUESTIONS) => HTMLElement} */
  const asking = (name, type) =>
    button(name, async () => {
      const given = await sheetOf(tool.game).ask(name, QUESTIONS[type]);
      if (given) perform(tool, member, name, actionOf(type, given));
    });
  const waiting = waitingReport(tool.game, tool.world);
  const asked = waiting?.question?.id === `try:${fighter.key}` && answer(waiting.action, waiting.question.id, true);
  const mark = () =>
    change(tool, member, fighter.out ? "Bring back" : "Mark out", (now) => {
      now.fighter.out = !fighter.out;
      return { text: `${now.name} is ${fighter.out ? "no longer " : ""}marked out.`, rules: ["out"] };
    });
  return choiceGrid(
    asking("Take damage", "hurt"),
    asking("Heal", "heal"),
    asked
      ? button("Dodge", () => tool.act("Dodge", ruleFor(tool, asked)))
      : state === "awake" && plain("Dodge", "dodge"),
    !fighter.enemy && asking("Spend Spirit", "spirit"),
    plain("Test Fate", "fate"),
    state === "subdued" && plain("Death Test", "deathTest"),
    state === "stable" && plain("Wake up", "wake"),
    state === "dead" && plain("Revive", "revive"),
    fighter.enemy && (fighter.out || state === "awake") && button(fighter.out ? "Bring back" : "Mark out", mark),
  );
}

/** A guest's sheet opens as a copy, as any shared one does. @type {(tool: Tool, member: Member) => import("rulesite/kit").Child} */
function sheetLinks(tool, member) {
  const sheet = siteUrl(tool.widget.links.sheet.url);
  if (!member.fighter.character)
    return h("a", { class: "rs-button", href: sheet + sheetOf(tool.game).query(member.fighter.key) }, "Open sheet");
  const view = async () => location.assign(sheet + (await sheetOf(tool.game).share(member.character)));
  return [
    button("View sheet", view),
    button("Keep in this browser", () => change(tool, member, "Keep", (now, world) => keep(world, now))),
  ];
}

/** @type {(tool: Tool, member: Member) => import("rulesite/kit").Child} */
function controls(tool, member) {
  const { game, world } = tool;
  const { fighter, character } = member;
  const find = (/** @type {typeof world} */ now) => memberOf(game, now, fighter.key)?.character;
  const view = sheetOf(game).view(tool, find, {
    named: true,
    settle: (now, before) => settle(game, now, before),
  });
  const keys = ["fatigue", "dodges", "attacks", "reactions", "protection"];
  const source = findRow(game.tables.enemies, fighter.row);
  /** @type {(key: "zone" | "initiative" | "bonus", spec: import("rulesite/kit").FieldSpec) => HTMLElement} */
  const own = (key, spec) =>
    field(spec, fighter[key], (value) =>
      change(tool, member, spec.label, (now) => void Object.assign(now.fighter, { [key]: value })),
    );
  const weapons = { only: (/** @type {{ability?: unknown}} */ { ability }) => !ability, reaction: true };
  return [
    source &&
      h(
        "div",
        {},
        [fragment(source.special ?? ""), " ", ruleLink({ url: source._url, title: source._name }), " "],
        originBadge(source._origin),
      ),
    happenings(tool, member),
    member.state === "awake" && choiceGrid(meansButtons(tool, member)),
    row(
      own("zone", {
        ...{ type: "choice", label: "Zone" },
        options: zonesOf(world.fight).map((zone) => [zone, zoneName(world.fight, zone)]),
      }),
      fighter.enemy
        ? own("initiative", { type: "count", label: "Initiative", max: 999 })
        : own("bonus", { type: "count", label: "Bonus tokens", max: 99 }),
    ),
    conditionsView(
      game.tables.conditions,
      itemsOf(character, "conditions"),
      (step, edit) =>
        view.act(step, (now) => void Object.assign(now.values, { conditions: edit(itemsOf(now, "conditions")) })),
      (each) => each.mechanics?.some((/** @type {{do: string}} */ one) => one.do === "tire") && { amount: "Strength" },
    ),
    member.state === "awake" && fold("Attack of Opportunity", choiceGrid(meansButtons(tool, member, weapons))),
    fold(
      "Numbers",
      h(
        "div",
        { class: "rs-sheet rs-sheet-fields" },
        [...keys, ...(fighter.enemy ? ["max_fatigue"] : ["stamina", "spirit", "death_passes", "death_fails"])].map(
          view.field,
        ),
      ),
    ),
    !fighter.enemy && row(sheetLinks(tool, member)),
  ].flat(2);
}

/** @type {(tool: Tool, member: Member) => import("rulesite/kit").Standing} */
function standing(tool, member) {
  const { fighter, character, name, state } = member;
  const { key, enemy } = fighter;
  const number = numbers(tool.game, character);
  const awake = [
    number("dodges.max") > 0 && plural(number("dodges"), "Dodge"),
    enemy && fighter.actions > 0 && `took ${plural(fighter.actions, "token")}`,
    number("attacks") > 0 && plural(number("attacks"), "attack"),
    number("reactions") < 1 && "reaction used",
  ];
  return {
    ...{ key, name, enemy, acting: tool.world.fight.turn?.actor === key, down: state !== "awake" },
    counters: [{ label: "Fatigue", value: number("fatigue"), max: number("fatigue.max") }],
    badges: [zoneName(tool.world.fight, fighter.zone), ...badgesOf(tool, member), fighter.waiting && "Next Round"],
    notes: [
      `armor ${number("protection")}`,
      ...(enemy ? [] : [`Stamina ${number("stamina")}`, `Spirit ${number("spirit")}`]),
      ...(state === "awake" ? awake : []),
      state === "subdued" && `${number("death_passes")} passed, ${number("death_fails")} failed`,
      fighter.bonus > 0 && plural(fighter.bonus, "bonus token"),
    ],
    controls: () => controls(tool, member),
  };
}

/** Players do not see a Hidden enemy. @type {(tool: Tool, forPlayers: boolean) => Record<string, import("rulesite/kit").Standing[] | false>} */
export function sidesOf(tool, forPlayers) {
  const { fighters, isTask } = tool.world.fight;
  /** @param {boolean} enemy */
  const side = (enemy) =>
    fighters
      .filter((fighter) => fighter.enemy === enemy)
      .flatMap(({ key, name }) => {
        const member = memberOf(tool.game, tool.world, key);
        if (!member) return { key, name, gone: true };
        return forPlayers && enemy && hasCondition(tool.game, member.character, "hidden") ? [] : standing(tool, member);
      });
  return { Party: side(false), Enemies: !isTask && side(true) };
}
