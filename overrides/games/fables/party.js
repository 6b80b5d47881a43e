// The party's experience, and each character's advance.

import { h } from "rulesite/kit";
import { loadBuilderStyle } from "./abilities/builder.js";
import { rulingsFold } from "./group/parts.js";
import { mountTool } from "./group/tool.js";
import { experienceView, overruleView, quotasView } from "./party/experience.js";
import { partyFormat } from "./party/format.js";
import { charactersView, walkViews } from "./party/walk.js";

/** Whatever is due comes first. @param {import("./party/format.js").Tool} tool */
function partyViews(tool) {
  const { view: characters, due } = charactersView(tool);
  const { confirmed, gained } = tool.world.state;
  const [experience, quotas] = [experienceView(tool), quotasView(tool)];
  const counts = confirmed ? [experience, quotas] : [quotas, experience];
  // Nobody counts on a player's own phone, so only their character matters there.
  const uncounted = !confirmed && gained === 0;
  return {
    page: [
      due || uncounted ? [characters, ...counts] : [...counts, characters],
      overruleView(tool),
      rulingsFold(tool.game),
    ],
    dock: [tool.report && h("div", { class: "rs-dock-line" }, tool.report, tool.undo)],
  };
}

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} widget
 * @param {import("../../js/core/game.js").Game} game
 */
export async function mount(host, widget, game) {
  await loadBuilderStyle();
  await mountTool(host, widget, game, partyFormat, (tool) => walkViews(tool) ?? partyViews(tool));
}
