// The Initiative Stack, for a fight or a task.

import { button, h, loadStyle } from "../../core/dom.js";
import { segments } from "../../widgets/sheet/controls.js";
import { loadBuilderStyle } from "./abilities/builder.js";
import { outcome } from "./character/rules.js";
import { rulingsFold } from "./group/parts.js";
import { mountTool } from "./group/tool.js";
import { addCharacters, addEnemies, savedButtons } from "./initiative/add.js";
import { dockView } from "./initiative/dock.js";
import { fightFormat } from "./initiative/format.js";
import { rosterView } from "./initiative/roster.js";
import { oddsView, stackView, taskView } from "./initiative/settings.js";
import { finish } from "./initiative/stack.js";
import { act } from "./initiative/table.js";

/** @typedef {import("./initiative/format.js").Tool} Tool */

/** @type {(tool: Tool, title: string, enemy: boolean, label: string, add: (tool: Tool) => void) => HTMLElement} */
const sideView = (tool, title, enemy, label, add) =>
  h(
    "section",
    { class: "rs-fight-side", "aria-label": title },
    h("h3", {}, title),
    rosterView(tool, enemy),
    h(
      "div",
      { class: "rs-row" },
      !enemy && savedButtons(tool),
      button(label, () => add(tool)),
    ),
  );

/** @param {Tool} tool */
function pageView(tool) {
  const { isTask, round } = tool.world.state;
  /** @param {boolean} task */
  const setMode = (task) =>
    act(tool, [], ({ state }) => {
      state.isTask = task;
      return outcome([`This is a ${task ? "task" : "fight"}.`], task ? "task" : "stack");
    });
  /** @type {[string, boolean][]} */
  const modes = [
    ["Fight", false],
    ["Task", true],
  ];
  const end = () => act(tool, [], (world) => finish(tool.game, world));
  return [
    round === 0 && segments("Kind of Initiative", modes, isTask, setMode),
    ...(isTask ? taskView(tool) : []),
    h(
      "div",
      { class: "rs-fight-sides" },
      sideView(tool, "Party", false, "Add a character…", addCharacters),
      !isTask && sideView(tool, "Enemies", true, "Add enemies…", addEnemies),
    ),
    ...stackView(tool),
    round > 0 && button(`Stop this ${isTask ? "task" : "fight"}`, end),
    oddsView(tool),
    rulingsFold(tool.game),
  ];
}

/**
 * @param {HTMLElement} host
 * @param {import("../../core/game.js").Widget} widget
 * @param {import("../../core/game.js").Game} game
 */
export async function mount(host, widget, game) {
  await Promise.all([loadStyle(new URL("initiative/fight.css", import.meta.url)), loadBuilderStyle()]);
  await mountTool(host, widget, game, fightFormat, (tool) => ({ page: pageView(tool), dock: dockView(tool) }));
}
