// The Initiative Stack, for a fight or a task.

import { button, h, mountFight, row, sheetOf, warning } from "rulesite/kit";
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
import { SHEET_STYLE } from "./layout.js";
import { diceFor, REPORT_STYLE, workingView } from "./report.js";

/** @import {Child, FightParts, Mount} from "rulesite/kit" */
/** @import {Tool} from "./initiative/stored.js" */

/** @type {[boolean, string][]} */
const MODES = [
  [false, "Fight"],
  [true, "Task"],
];

/** @type {(tool: Tool, parts: FightParts) => Child} */
function guidePage(tool, parts) {
  const { isTask, round, name } = tool.world.fight;
  return [
    name && h("h3", {}, name),
    round === 0 &&
      tool.field("fight.isTask", { type: "segments", label: "Fight or task", shown: false, options: MODES }),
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
    parts.prepared([
      printedFights(tool),
      round > 0 && h("a", { class: "rs-button", href: "?view=prepare" }, "Prepare another fight"),
    ]),
    oddsView(tool),
  ].flat();
}

/** @type {Mount} */
export function mount(host, widget, game) {
  // A fight is prepared on a table of its own, with its own steps, while the real one waits.
  const aside = new URLSearchParams(location.search).get("view") === "prepare";
  const fight = { ...fightFormat(game), ...(aside && { key: `${game.id}/next-fight`, perTab: true }) };
  const slots = { fight, roster: sheetOf(game).slot };
  const note = () =>
    warning(
      "You are preparing a fight. Name it and keep it under “Prepared fights”. ",
      h("a", { href: "?" }, "Back to the fight in progress"),
    );
  return mountFight(host, aside ? { ...widget, id: `${widget.id}-next` } : widget, game, {
    ...{ slots, local: { aim: null }, dialogs: ADD_DIALOGS, earlier: earlierStep(slots, "fight") },
    styles: [...sheetOf(game).styles, SHEET_STYLE, REPORT_STYLE, new URL("initiative/fight.css", import.meta.url)],
    links: game.widgets.character.links,
    view: (/** @type {Tool} */ tool, parts) =>
      aside ? [note(), guidePage(tool, parts)].flat() : { page: guidePage(tool, parts), ...dockOf(tool, parts) },
    turn: turnOf,
    sides: sidesOf,
    join: (world, character) => join(game, world, character, { saved: true }),
    leave: dropTokens,
    prepared: {
      ...{ key: `${game.id}/prepared-fights`, valid: isSetup, setupOf },
      open: (world, { name, setup }, dice) => openSetup(game, world, name, setup, diceFor(dice)),
    },
    address: {
      add: ["Add an enemy", (world, id) => joinEnemy(game, world, id)],
      fight: ["Open a fight", (world, id, dice) => openRow(game, world, id, diceFor(dice))],
    },
    working: ({ report }, tool) =>
      report?.done &&
      report.lines.length + report.reminders.length > 0 &&
      workingView(report, (action) => tool.amend("Overrule", ruleFor(tool, action)), true),
  });
}
