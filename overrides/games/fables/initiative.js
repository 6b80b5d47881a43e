// The Initiative Stack, for a fight or a task.

import { button, h, loadStyle, segments } from "rulesite/kit";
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

/** @param {Tool} tool */
function sidesView(tool) {
  const { isTask, round } = tool.world.state;
  const party = [...savedButtons(tool), button("Add a character…", () => addCharacters(tool))];
  const enemies = isTask ? [] : [button("Add enemies…", () => addEnemies(tool))];
  /** @type {(title: string, enemy: boolean, adders: HTMLElement[]) => HTMLElement} */
  const side = (title, enemy, adders) =>
    h(
      "section",
      { class: "rs-fight-side", "aria-label": title },
      h("h3", {}, title),
      rosterView(tool, enemy),
      round === 0 && h("div", { class: "rs-row" }, adders),
    );
  return [
    h("div", { class: "rs-fight-sides" }, side("Party", false, party), !isTask && side("Enemies", true, enemies)),
    round > 0 && h("div", { class: "rs-row" }, enemies, party),
  ];
}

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
    ...sidesView(tool),
    ...stackView(tool),
    round > 0 && button(`Stop this ${isTask ? "task" : "fight"}`, end),
    oddsView(tool),
    rulingsFold(tool.game),
  ];
}

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} widget
 * @param {import("../../js/core/game.js").Game} game
 */
export async function mount(host, widget, game) {
  await Promise.all([loadStyle(new URL("initiative/fight.css", import.meta.url)), loadBuilderStyle()]);
  await mountTool(host, widget, game, fightFormat, (tool) => ({ page: pageView(tool), dock: dockView(tool) }));
}
