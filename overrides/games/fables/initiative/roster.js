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
  plural,
  row,
  sheetOf,
  siteUrl,
} from "rulesite/kit";
import { abilityLines } from "../abilities/card.js";
import { checksPanel } from "../character/attacks.js";
import { inventoryPanel } from "../character/inventory.js";
import { dyingPanel, happenings } from "../character/now.js";
import { payButton, playButton } from "../character/playing.js";
import { fields, rowLink } from "../layout.js";
import { hasCondition, meansOf, numbers, proseOf, settle } from "../rules/index.js";
import { badgesOf, change, meansButtons } from "./acting.js";
import { keep, memberOf, zoneName, zonesOf } from "./fighters.js";

/** @import {Child, FieldSpec, Standing, View} from "rulesite/kit" */
/** @import {Member} from "./fighters.js" */
/** @import {Tool} from "./stored.js" */

/** @type {(tool: Tool, member: Member) => HTMLElement | false} */
function markButton(tool, member) {
  const { out } = member.fighter;
  const name = out ? "Bring back" : "Mark out";
  const mark = () =>
    change(tool, member, name, (now) => {
      now.fighter.out = !out;
      return { text: `${now.name} is ${out ? "no longer " : ""}marked out.`, rules: ["out"] };
    });
  return (out || member.state === "awake") && button(name, mark);
}

/** The rest of a character's sheet, so that a guest is played with no other. @type {(tool: Tool, member: Member, view: View) => Child} */
function sheetParts(tool, member, view) {
  const { game, widget } = tool;
  const cards = meansOf(game, member).map((means) => {
    const { name, ability, weapons, sources } = means;
    if (ability) return [fold(name, abilityLines(game, ability)), payButton(view, means)];
    const features = sources.map((each) => h("div", {}, h("b", {}, each.row._name), " ", fragment(proseOf(each))));
    return weapons.length === 1 && features.length > 0 && fold(name, features);
  });
  const href = siteUrl(widget.links.sheet.url + sheetOf(game).query(member.fighter.key));
  return [
    fold("Sheet", checksPanel(view), cards, inventoryPanel(view), row(playButton(view, "New session", "session"))),
    row(
      member.fighter.character
        ? button("Keep in this browser", () => change(tool, member, "Keep", (now, world) => keep(world, now)))
        : h("a", { class: "rs-button", href }, "Open sheet"),
    ),
  ];
}

/** @type {(tool: Tool, member: Member) => Child} */
function controls(tool, member) {
  const { game, world } = tool;
  const { fighter, character } = member;
  const find = (/** @type {typeof world} */ now) => memberOf(game, now, fighter.key)?.character;
  const view = sheetOf(game).view(tool, find, {
    named: true,
    settle: (now, before) => settle(game, now, before),
  });
  const more = fighter.enemy ? ["max_fatigue"] : ["stamina", "spirit"];
  const source = findRow(game.tables.enemies, fighter.row);
  /** @type {(key: "zone" | "initiative" | "bonus", spec: FieldSpec) => HTMLElement} */
  const own = (key, spec) =>
    field(spec, fighter[key], (value) =>
      change(tool, member, spec.label, (now) => void Object.assign(now.fighter, { [key]: value })),
    );
  return h(
    "div",
    { class: "rs-sheet rs-stack" },
    source && h("div", {}, fragment(source.special ?? ""), " ", rowLink(source)),
    !fighter.enemy && dyingPanel(view),
    happenings(view, fighter.enemy, fighter.enemy && markButton(tool, member)),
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
      (each) => each.mechanics?.some((/** @type {{do: string}} */ one) => one.do === "gain") && { amount: "Strength" },
    ),
    member.state === "awake" &&
      fold("Attack of Opportunity", choiceGrid(meansButtons(tool, member, { reaction: true }))),
    fold("Numbers", fields(view, "fatigue", "dodges", "attacks", "reactions", "protection", ...more)),
    !fighter.enemy && sheetParts(tool, member, view),
  );
}

/** @type {(tool: Tool, member: Member) => Standing} */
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

/** Players do not see a Hidden enemy. @type {(tool: Tool, forPlayers: boolean) => Record<string, Standing[] | false>} */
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
