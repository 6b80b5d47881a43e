// The tracker widget: a fight for any game.

import { nameOf } from "../saves/characters.js";
import { standingOf } from "../tracker/combatant.js";
import { mountFight } from "../tracker/fight.js";
import { counterLabel, fightFormat, isSetup, join, joinFoe, nameIn } from "../tracker/fighters.js";
import { endFight, inOrder, methodOf, nextTurn, SIDES } from "../tracker/order.js";
import { choiceGrid } from "../tracker/rows.js";
import { row } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { charactersOf } from "./sheet/records.js";
import { sheetStyles } from "./sheet/view.js";

/** @typedef {import("../tracker/fighters.js").World} World */
/** @typedef {import("../kit/tool.js").Tool<World>} Tool */
/** @typedef {import("../tracker/combatant.js").Script} Script */
/** @typedef {import("../tracker/fight.js").Parts} Parts */
/** @typedef {(tool: Tool, form: import("../kit/forms.js").Form, parts: Parts) => import("../kit/forms.js").FormView} Dialog */

/** @type {(tool: Tool) => import("../tracker/rows.js").Turn | false} */
function turnOf(tool) {
  const { world } = tool;
  const [turn = "", notes] = [world.fight.turns.at(-1), [`Round ${world.fight.round}`]];
  const acting = world.fight.fighters.find(({ key }) => key === turn);
  if (acting) return { side: acting.enemy ? "enemy" : "party", name: nameIn(world, acting), notes };
  if (turn === "party" || turn === "enemy") return { side: turn, name: SIDES[turn], notes };
  return turn !== "" && { side: "end", name: methodOf(tool) === "bag" ? turn : "Gone", notes };
}

/** One list in order of play once there is one, and otherwise a list for each side. @type {(tool: Tool, script: Script) => Record<string, import("../tracker/rows.js").Standing[]>} */
function sidesOf(tool, script) {
  const { fighters, round } = tool.world.fight;
  const rows = (/** @type {typeof fighters} */ some) => some.map((fighter) => standingOf(tool, fighter, script));
  const side = (/** @type {boolean} */ enemy) => rows(fighters.filter((each) => each.enemy === enemy));
  if (round > 0 && ["roll", "deal"].includes(methodOf(tool))) return { "In order": rows(inOrder(tool, fighters)) };
  return { Party: side(false), Foes: side(true) };
}

/** @type {(world: World, prepared: {name: string, setup: World["fight"]}) => string} */
function openPrepared(world, { name, setup }) {
  endFight(world);
  Object.assign(world.fight, { name, fighters: [...world.fight.fighters, ...setup.fighters] });
  return `“${name}” is ready.`;
}

/** @type {(tool: Tool, parts: Parts) => import("../kit/tool.js").Layout} */
function refereeView(tool, parts) {
  const { world, widget, act, open } = tool;
  const { name, round, fighters, foesFirst } = world.fight;
  const setFirst = (/** @type {boolean} */ foesFirst) =>
    act("Who goes first", ({ fight }) => void Object.assign(fight, { foesFirst }));
  const next = round > 0 ? "Next turn" : "Start the fight";
  const page = [
    name && h("h3", {}, name),
    parts.sides(),
    row(
      parts.saved(),
      widget.foes && button("Add foes…", () => open("foes")),
      button("Add by name…", () => open("typed", { name: "", enemy: true, copies: 1, most: {} })),
    ),
    methodOf(tool) === "sides" && field({ type: "switch", label: "The foes go first" }, foesFirst, setFirst),
    row(round > 0 && button("End the fight", () => act("End the fight", endFight)), parts.players()),
    parts.prepared(),
  ];
  const go = () => act(next, (now, dice) => nextTurn(tool, now, dice));
  return {
    page,
    report: false,
    dock: [fighters.length > 0 ? parts.turn() : h("div", {}, "Add who takes part, then start."), tool.report],
    main: button(next, go, { primary: true, key: "next", disabled: fighters.length === 0 }),
  };
}

/** @type {Dialog} */
function foesDialog(tool, _form, parts) {
  const buttons = tool.game.tables[tool.widget.foes].rows.map(({ _id, _name }) =>
    button(_name, () => tool.act(`Add ${_name}`, (world, dice) => joinFoe(tool, world, _id, dice))),
  );
  return { title: "Add foes", ok: false, body: [parts.joined(true), choiceGrid(buttons)] };
}

/** @type {Dialog} */
function typedDialog(tool, { draft, edit }) {
  /** @type {(spec: import("../ui/field.js").FieldSpec, key: string, within?: string) => HTMLElement} */
  const box = (spec, key, within) =>
    field(spec, (within ? draft[within] : draft)[key], (value) =>
      edit((now) => Object.assign(within ? now[within] : now, { [key]: value })),
    );
  const { name, enemy, copies, armor = 0 } = draft;
  const most = Object.fromEntries(Object.entries(draft.most).filter(([, max]) => max > 0));
  const counters = Object.keys(tool.widget.counters).map((key) =>
    box({ type: "number", label: counterLabel(tool, key), whole: true, min: 0 }, key, "most"),
  );
  const hasArmor = tool.widget.armor || tool.widget.foe_armor;
  return {
    title: "Add by name",
    ok: "Add",
    name: `Add ${name}`,
    body: [
      box({ type: "text", label: "Name" }, "name"),
      choiceGrid(counters, hasArmor && box({ type: "number", label: "Armor", whole: true, min: 0 }, "armor")),
      row(
        box({ type: "count", label: "How many", min: 1, max: 20 }, "copies"),
        box({ type: "switch", label: "A foe" }, "enemy"),
      ),
    ],
    problem: (!name.trim() && "Type a name.") || (Object.keys(most).length === 0 && "Give a counter a number above 0."),
    save: (world) =>
      Array.from({ length: copies }, () =>
        join(tool, world, { name: name.trim(), enemy, most, armor: Math.max(0, armor) }),
      ).join(" "),
  };
}

/** @type {import("../core/widget.js").Mount} */
export async function mount(host, widget, game) {
  const roster = widget.sheet && { roster: charactersOf(game, game.widgets[widget.sheet]) };
  const module = game.widgets[widget.sheet]?.module;
  const { extension = {} } = module ? await import(`../../games/${module}.js`) : {};
  const [rules, own] = [{ game, widget }, `${game.id}/${widget.id}`];
  return mountFight(host, widget, game, {
    slots: { fight: fightFormat(own), ...roster },
    styles: sheetStyles(),
    view: refereeView,
    dialogs: { foes: foesDialog, typed: typedDialog },
    turn: turnOf,
    sides: (tool) => sidesOf(tool, extension),
    join: (world, character) => join(rules, world, { key: character.id, name: nameOf(character), saved: true }),
    prepared: {
      key: `${own}/prepared`,
      valid: isSetup,
      setupOf: ({ fight }) => ({ fighters: fight.fighters.filter(({ enemy }) => enemy) }),
      open: openPrepared,
    },
    address: { add: ["Add a foe", (world, id, dice) => joinFoe(rules, world, id, dice)] },
  });
}
