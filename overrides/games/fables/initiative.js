// The Initiative Stack, for a fight or a task.

import {
  backupPanel,
  button,
  charactersOf,
  field,
  findRow,
  fold,
  h,
  isPlayersView,
  mountTool,
  playersLink,
  Refusal,
  row,
  rulingsPanel,
  savedButtons,
  sheetStyles,
  sidesView,
  takeFromAddress,
  trackerStyles,
} from "rulesite/kit";
import { earlierStep } from "./earlier-steps.js";
import { ruleFor } from "./initiative/acting.js";
import { ADD_DIALOGS } from "./initiative/add.js";
import { bannerView, dockOf, endButton } from "./initiative/dock.js";
import { join, joinEnemy } from "./initiative/fighters.js";
import { rosterView } from "./initiative/roster.js";
import { fightsView, oddsView, stackView, taskView, threatView, zonesView } from "./initiative/settings.js";
import { fightFormat, preparedOf } from "./initiative/stored.js";
import { openRow } from "./initiative/turns.js";
import { REPORT_STYLE, workingView } from "./report.js";

/** @typedef {import("./initiative/stored.js").Tool} Tool */

/** @type {[boolean, string][]} */
const MODES = [
  [false, "Fight"],
  [true, "Task"],
];

/** @param {Tool} tool */
function guidePage(tool) {
  const { isTask, round, name } = tool.world.fight;
  const setMode = (/** @type {boolean} */ isTask) =>
    tool.act("Fight or task", ({ fight }) => void Object.assign(fight, { isTask }));
  return [
    name && h("h3", {}, name),
    round === 0 &&
      field({ type: "segments", label: "Kind of Initiative", shown: false, options: MODES }, isTask, setMode),
    isTask && taskView(tool),
    sidesView({
      Party: [
        ...rosterView(tool, false, true),
        row(
          savedButtons(tool, (world, character) => join(tool.game, world, character, { saved: true })),
          button("Add a character…", () => tool.open("characters")),
        ),
      ],
      Enemies: !isTask && [...rosterView(tool, true, true), row(button("Add enemies…", () => tool.open("enemies")))],
    }),
    !isTask && threatView(tool),
    stackView(tool),
    row(round > 0 && endButton(tool), playersLink()),
    !isTask && zonesView(tool),
    fightsView(tool),
    oddsView(tool),
    fold("Your table's rulings", rulingsPanel(tool.game)),
    fold("Export and import", backupPanel()),
  ].flat();
}

/** @param {Tool} tool */
const playersView = (tool) => ({
  report: false,
  page: [
    bannerView(tool, false),
    sidesView({
      Party: rosterView(tool, false, false),
      Enemies: !tool.world.fight.isTask && rosterView(tool, true, false),
    }),
  ],
});

/** A link may name a row of the fights to open, or an enemy to add. @param {Tool} tool */
function followLink({ game, act }) {
  const [fight, enemy] = ["fight", "add"].map(takeFromAddress);
  if (enemy) act("Add an enemy", (world) => joinEnemy(game, world, enemy));
  if (!fight) return;
  act("Open a fight", (world) => {
    const found = game.tables.fights && findRow(game.tables.fights, fight);
    if (!found) throw new Refusal("That fight is no longer in the rules.");
    return openRow(game, world, found);
  });
}

/** @type {import("rulesite/kit").Mount} */
export async function mount(host, widget, game) {
  const slots = { fight: fightFormat(game), roster: charactersOf(game), prepared: preparedOf(game) };
  const styles = [...sheetStyles(), ...trackerStyles(), REPORT_STYLE, new URL("initiative/fight.css", import.meta.url)];
  if (isPlayersView())
    return mountTool(host, widget, game, { slots, styles, view: playersView, dock: "none", rolls: false });
  const current = await mountTool(host, widget, game, {
    ...{ slots, styles, local: { open: "", aim: null }, dialogs: ADD_DIALOGS, earlier: earlierStep(slots, "fight") },
    view: (/** @type {Tool} */ tool) => ({ page: guidePage(tool), ...dockOf(tool) }),
    working: ({ report }, tool) =>
      report?.done &&
      report.lines.length + report.reminders.length > 0 &&
      workingView(report, (action) => tool.amend("Overrule", ruleFor(tool, action)), true),
  });
  followLink(current());
}
