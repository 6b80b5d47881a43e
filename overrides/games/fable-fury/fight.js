// The fight helper: players copy in an Enemy's card, and it leads them through the turns.

import { h, mountTool, sheetOf } from "rulesite/kit";
import { boutPage, cardPage } from "./fight/enemy.js";
import { partyPanel } from "./fight/party.js";
import { fightFormat, heroesOf } from "./fight/saved.js";

/** @param {import("rulesite/kit").Tool<import("./fight/saved.js").World>} tool */
function view(tool) {
  const [{ fight }, heroes] = [tool.world, heroesOf(tool.game, tool.world)];
  const scene = { ...tool, fight, heroes, party: heroes.filter(({ id }) => !fight.absent.includes(id)) };
  const bout = fight.paused ? null : fight.bout;
  const { page, main } = bout ? boutPage(scene, bout) : cardPage(scene);
  const parts = bout ? [page, partyPanel(scene, true)] : [partyPanel(scene, false), page];
  return { main, page: h("div", { class: "ff-fight" }, parts) };
}

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) =>
  mountTool(host, widget, game, {
    slots: { fight: fightFormat(game), roster: sheetOf(game).slot },
    local: { adding: false },
    styles: [new URL("fight/fight.css", import.meta.url)],
    view,
  });
