// A row for each combatant, which opens to change anything about them.

import {
  button,
  characterQuery,
  findRow,
  fragment,
  h,
  originBadge,
  plural,
  primaryButton,
  ruleLink,
  siteUrl,
} from "rulesite/kit";
import { dyingPanel, nowPanel } from "../character/now.js";
import { abilitiesPanel } from "../character/powers.js";
import { outcome, revive } from "../character/rules.js";
import { numbers, stateOf } from "../character/state.js";
import { conditionsOf } from "../character/table.js";
import { countLine, fold } from "../group/parts.js";
import { hurt } from "./attack.js";
import { meansButtons } from "./choices.js";
import { leave, memberOf, move } from "./fighters.js";
import { act, STATE_NAMES, screen, tableOf, viewOf } from "./table.js";

/** @typedef {import("./format.js").Tool} Tool */
/** @typedef {import("./fighters.js").Member} Member */

/** @type {(tool: Tool, member: Member) => import("../../../js/ui/dom.js").Child[]} */
function enemyControls(tool, member) {
  const { game } = tool;
  const row = findRow(game.tables.enemies, member.fighter.row);
  async function askDamage() {
    const hit = await viewOf(tool, member).ask("Take damage", {
      damage: { type: "number", label: "Damage rolled" },
      ignoreArmor: { type: "switch", label: "It ignores armor" },
    });
    if (!hit) return;
    const blow = { ...hit, damage: Math.round(hit.damage ?? 0) };
    act(tool, [member], (world, enemy) => hurt(game, world, enemy, blow, tableOf(tool, member)));
  }
  const toggle = () =>
    act(tool, [member], (_, { fighter, character, state, name }) => {
      fighter.out = state !== "out";
      if (!fighter.out && stateOf(game, character) !== "awake") revive(game, character);
      return outcome([`${name} is ${fighter.out ? "out" : "back in"}.`], "out");
    });
  const setInitiative = (/** @type {number} */ step) =>
    act(tool, [member], (_, { fighter, name }) => {
      fighter.initiative = Math.max(0, fighter.initiative + step);
      return outcome([`${name} brings ${plural(fighter.initiative, "token")} to the next shuffle.`], "stack");
    });
  return [
    row &&
      h(
        "div",
        {},
        fragment(row.special ?? ""),
        " ",
        ruleLink({ url: row._url, title: row._name }),
        " ",
        originBadge(row._origin),
      ),
    h(
      "div",
      { class: "rs-row" },
      member.state !== "out" && primaryButton("Take damage", askDamage),
      button(member.state === "out" ? "Bring back" : "Mark out", toggle),
    ),
    countLine("Initiative", member.fighter.initiative, setInitiative),
  ];
}

/** @type {(tool: Tool, member: Member) => HTMLElement} */
function controls(tool, member) {
  const { fighter, name } = member;
  const view = viewOf(tool, member);
  const keys = ["fatigue", "dodges", "attacks", "reactions", fighter.enemy ? "max_fatigue" : "stamina", "protection"];
  const changeZone = (/** @type {number} */ step) =>
    act(tool, [member], (world, mover) => move(tool.game, world, mover, mover.fighter.zone + step));
  const sheet = siteUrl(view.sheet.links.sheet.url + characterQuery(fighter.key));
  return h(
    "div",
    { class: "rs-stack rs-fight-controls" },
    ...(fighter.enemy ? enemyControls(tool, member) : [dyingPanel(view), nowPanel(view)]),
    countLine("Zone", fighter.zone, changeZone),
    member.state === "awake" &&
      h(
        "div",
        { role: "group", "aria-label": "Attack of Opportunity" },
        tool.rules("opportunity"),
        h("div", { class: "rs-dock-choices" }, meansButtons(tool, member, true)),
      ),
    h("div", {}, tool.rules("conditions"), view.field("conditions")),
    fold("Numbers", h("div", { class: "rs-sheet-fields" }, keys.map(view.field))),
    view.character.extra.abilities && fold("Abilities", abilitiesPanel(view)),
    fighter.character &&
      !fighter.enemy &&
      h("small", {}, "This is a copy. It does not change a sheet on another phone."),
    h(
      "div",
      { class: "rs-row" },
      !fighter.character && h("a", { class: "rs-button", href: sheet }, "Open sheet"),
      button("Remove from the fight", () => act(tool, [], (world) => leave(world, fighter.key, name))),
    ),
  );
}

/** @type {(tool: Tool, member: Member) => HTMLElement} */
function rowView(tool, member) {
  const { fighter, character, name, state } = member;
  const number = numbers(tool.game, character);
  const [fatigue, max] = [number("fatigue"), number("fatigue.max")];
  const open = screen.open === fighter.key;
  const acting = tool.world.state.turn?.actor === fighter.key;
  const standing = [
    number("dodges.max") > 0 && plural(number("dodges"), "Dodge"),
    fighter.enemy && fighter.actions > 0 && `took ${plural(fighter.actions, "token")}`,
    number("attacks") > 0 && plural(number("attacks"), "attack"),
    number("reactions") < 1 && "reaction used",
  ];
  const dying = [
    state === "subdued" && `${number("death_passes")} passed, ${number("death_fails")} failed`,
    !fighter.enemy && `Stamina ${number("stamina")}`,
  ];
  const notes = [`Zone ${fighter.zone}`, `armor ${number("protection")}`, ...(state === "awake" ? standing : dying)];
  const badges = [
    STATE_NAMES[state],
    fighter.waiting && "Next Round",
    ...conditionsOf(tool.game, member.character),
  ].filter(Boolean);
  const summary = [
    h("b", {}, acting && h("span", { role: "img", "aria-label": "Acting:" }, "▶ "), name),
    h("span", { "data-field": "tally" }, h("small", {}, " Fatigue "), `${fatigue}/${max} `),
    h("span", { class: "rs-sheet-bar", style: `--full: ${Math.min(1, fatigue / (max || 1))}` }),
    h(
      "small",
      {},
      badges.map((badge) => [h("span", { class: "rs-badge" }, badge), " "]),
      notes.filter(Boolean).join(" · "),
    ),
  ];
  function toggle() {
    screen.open = open ? "" : fighter.key;
    tool.draw();
    document.querySelector(".rs-fight-row:has(.rs-fight-controls)")?.scrollIntoView({ block: "nearest" });
  }
  return h(
    "div",
    { class: "rs-fight-row", "data-key": fighter.key, "data-state": state, "data-acting": acting },
    button(summary, toggle, { "aria-expanded": String(open), "data-key": "row" }),
    open && controls(tool, member),
  );
}

/** @type {(tool: Tool, enemy: boolean) => HTMLElement[]} */
export const rosterView = (tool, enemy) =>
  tool.world.state.fighters
    .filter((fighter) => fighter.enemy === enemy)
    .map(({ key, name }) => {
      const member = memberOf(tool.game, tool.world, key);
      if (member) return rowView(tool, member);
      const remove = button(`Remove ${name}`, () => act(tool, [], (world) => leave(world, key, name)));
      return h(
        "div",
        { class: "rs-warning" },
        `${name} is no longer saved in this browser, and gets no tokens. `,
        remove,
      );
    });
