// The tracker widget: a fight for any game.

import { mountTool } from "../kit/tool.js";
import { backupPanel } from "../saves/backup-panel.js";
import { nameOf } from "../saves/characters.js";
import { combatantView } from "../tracker/combatant.js";
import { counterLabel, fightFormat, isSetup, join, joinFoe, nameIn } from "../tracker/fighters.js";
import { endFight, inOrder, methodOf, nextTurn, SIDES } from "../tracker/order.js";
import { preparedFormat, preparedView } from "../tracker/prepared.js";
import { isPlayersView, playersLink, takeFromAddress } from "../tracker/roster.js";
import { choiceGrid, joinedLine, savedButtons, sidesView, trackerStyles, turnBanner } from "../tracker/rows.js";
import { fold, row } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { charactersOf } from "./sheet/records.js";
import { sheetStyles } from "./sheet/view.js";

/** @typedef {import("../tracker/fighters.js").World} World */
/** @typedef {import("../kit/tool.js").Tool<World>} Tool */
/** @typedef {import("../tracker/combatant.js").Script} Script */
/** @typedef {(tool: Tool, form: import("../kit/forms.js").Form) => import("../kit/forms.js").FormView} Dialog */

/** @param {Tool} tool */
function bannerView(tool) {
  const { world } = tool;
  const [turn = "", round] = [world.fight.turns.at(-1), `Round ${world.fight.round}`];
  const acting = world.fight.fighters.find(({ key }) => key === turn);
  if (acting) return turnBanner(acting.enemy ? "enemy" : "party", nameIn(world, acting), [round]);
  if (turn === "party" || turn === "enemy") return turnBanner(turn, SIDES[turn], [round]);
  return turn !== "" && turnBanner("end", methodOf(tool) === "bag" ? turn : "Gone", [round]);
}

/** One list in order of play once there is one, and otherwise a list for each side. @type {(tool: Tool, script: Script | false) => HTMLElement} */
function rosterView(tool, script) {
  const { fighters, round } = tool.world.fight;
  const rows = (/** @type {typeof fighters} */ some) =>
    some.length > 0 && some.map((fighter) => combatantView(tool, fighter, script));
  if (round > 0 && ["roll", "deal"].includes(methodOf(tool)))
    return sidesView({ "In order": rows(inOrder(tool, fighters)) });
  return sidesView({
    Party: rows(fighters.filter(({ enemy }) => !enemy)),
    Foes: rows(fighters.filter(({ enemy }) => enemy)),
  });
}

/** @type {(world: World, prepared: import("../tracker/prepared.js").Prepared) => string} */
function openPrepared(world, { name, setup }) {
  endFight(world);
  Object.assign(world.fight, { name, fighters: [...world.fight.fighters, ...setup.fighters] });
  return `“${name}” is ready.`;
}

/** @type {(tool: Tool, prepared: ReturnType<typeof preparedFormat>, script: Script) => import("../kit/tool.js").Layout} */
function refereeView(tool, prepared, script) {
  const { world, widget, act, open } = tool;
  const { name, round, fighters, foesFirst } = world.fight;
  const setFirst = (/** @type {boolean} */ foesFirst) =>
    act("Who goes first", ({ fight }) => void Object.assign(fight, { foesFirst }));
  const setupOf = (/** @type {World} */ { fight }) => ({ fighters: fight.fighters.filter(({ enemy }) => enemy) });
  const next = round > 0 ? "Next turn" : "Start the fight";
  const page = [
    name && h("h3", {}, name),
    rosterView(tool, script),
    row(
      savedButtons(tool, (now, character) =>
        join(tool, now, { key: character.id, name: nameOf(character), saved: true }),
      ),
      widget.foes && button("Add foes…", () => open("foes")),
      button("Add by name…", () => open("typed", { name: "", enemy: true, copies: 1, most: {} })),
    ),
    methodOf(tool) === "sides" && field({ type: "switch", label: "The foes go first" }, foesFirst, setFirst),
    row(round > 0 && button("End the fight", () => act("End the fight", endFight)), playersLink()),
    preparedView(tool, prepared, setupOf, openPrepared),
    fold("Export and import", backupPanel()),
  ];
  const go = () => act(next, (now, dice) => nextTurn(tool, now, dice));
  return {
    page,
    report: false,
    dock: [fighters.length > 0 ? bannerView(tool) : h("div", {}, "Add who takes part, then start."), tool.report],
    main: button(next, go, { primary: true, key: "next", disabled: fighters.length === 0 }),
  };
}

/** @type {Dialog} */
function foesDialog(tool) {
  const buttons = tool.game.tables[tool.widget.foes].rows.map(({ _id, _name }) =>
    button(_name, () => tool.act(`Add ${_name}`, (world, dice) => joinFoe(tool, world, _id, dice))),
  );
  const foes = tool.world.fight.fighters.filter(({ enemy }) => enemy);
  return { title: "Add foes", ok: false, body: [joinedLine(foes), choiceGrid(buttons)] };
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
  const prepared = preparedFormat(`${game.id}/prepared`, isSetup);
  const roster = widget.sheet && { roster: charactersOf(game, game.widgets[widget.sheet]) };
  const shared = {
    slots: { fight: fightFormat(game.id), prepared, ...roster },
    styles: [...sheetStyles(), ...trackerStyles()],
  };
  if (isPlayersView()) {
    const view = (/** @type {Tool} */ tool) => ({ page: [bannerView(tool), rosterView(tool, false)], report: false });
    return mountTool(host, widget, game, { ...shared, view, dock: "none", rolls: false });
  }
  const module = game.widgets[widget.sheet]?.module;
  const { extension = {} } = module ? await import(`../../games/${module}.js`) : {};
  const current = await mountTool(host, widget, game, {
    ...{ ...shared, local: { open: "" }, dialogs: { foes: foesDialog, typed: typedDialog } },
    view: (/** @type {Tool} */ tool) => refereeView(tool, prepared, extension),
  });
  const foe = takeFromAddress("add");
  if (foe) current().act("Add a foe", (world, dice) => joinFoe({ game, widget }, world, foe, dice));
}
