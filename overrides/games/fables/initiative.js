// The Initiative Stack, for a fight or a task.

import { button, field, findRow, h, mountFight, Refusal, row, sheetOf } from "rulesite/kit";
import { earlierStep } from "./earlier-steps.js";
import { ruleFor } from "./initiative/acting.js";
import { ADD_DIALOGS } from "./initiative/add.js";
import { dockOf, endButton, turnOf } from "./initiative/dock.js";
import { join, joinEnemy } from "./initiative/fighters.js";
import { sidesOf } from "./initiative/roster.js";
import { oddsView, printedFights, stackView, taskView, threatView, zonesView } from "./initiative/settings.js";
import { dropTokens } from "./initiative/stack.js";
import { fightFormat, isSetup } from "./initiative/stored.js";
import { openRow, openSetup, setupOf } from "./initiative/turns.js";
import { REPORT_STYLE, workingView } from "./report.js";

/** @typedef {import("./initiative/stored.js").Tool} Tool */

/** @type {[boolean, string][]} */
const MODES = [
  [false, "Fight"],
  [true, "Task"],
];

/** @type {(tool: Tool, parts: import("rulesite/kit").FightParts) => import("rulesite/kit").Child} */
function guidePage(tool, parts) {
  const { isTask, round, name } = tool.world.fight;
  const setMode = (/** @type {boolean} */ isTask) =>
    tool.act("Fight or task", ({ fight }) => void Object.assign(fight, { isTask }));
  return [
    name && h("h3", {}, name),
    round === 0 &&
      field({ type: "segments", label: "Kind of Initiative", shown: false, options: MODES }, isTask, setMode),
    isTask && taskView(tool),
    parts.sides({
      Party: row(
        parts.saved(),
        button("Add a character…", () => tool.open("characters")),
      ),
      Enemies: row(button("Add enemies…", () => tool.open("enemies"))),
    }),
    !isTask && threatView(tool),
    stackView(tool),
    row(round > 0 && endButton(tool), parts.players()),
    !isTask && zonesView(tool),
    parts.prepared(printedFights(tool)),
    oddsView(tool),
  ].flat();
}

/** @type {(game: Tool["game"], world: Tool["world"], id: string) => unknown} */
function openFight(game, world, id) {
  const found = game.tables.fights && findRow(game.tables.fights, id);
  if (!found) throw new Refusal("That fight is no longer in the rules.");
  return openRow(game, world, found);
}

/** @type {import("rulesite/kit").Mount} */
export function mount(host, widget, game) {
  const slots = { fight: fightFormat(game), roster: sheetOf(game).slot };
  return mountFight(host, widget, game, {
    ...{ slots, local: { aim: null }, dialogs: ADD_DIALOGS, earlier: earlierStep(slots, "fight") },
    styles: [...sheetOf(game).styles, REPORT_STYLE, new URL("initiative/fight.css", import.meta.url)],
    view: (/** @type {Tool} */ tool, parts) => ({ page: guidePage(tool, parts), ...dockOf(tool, parts) }),
    turn: turnOf,
    sides: sidesOf,
    join: (world, character) => join(game, world, character, { saved: true }),
    leave: dropTokens,
    prepared: {
      ...{ key: `${game.id}/prepared-fights`, valid: isSetup, setupOf },
      open: (world, { name, setup }) => openSetup(game, world, name, setup),
    },
    address: {
      add: ["Add an enemy", (world, id) => joinEnemy(game, world, id)],
      fight: ["Open a fight", (world, id) => openFight(game, world, id)],
    },
    working: ({ report }, tool) =>
      report?.done &&
      report.lines.length + report.reminders.length > 0 &&
      workingView(report, (action) => tool.amend("Overrule", ruleFor(tool, action)), true),
  });
}
