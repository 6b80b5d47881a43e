// Downtime training, for any saved character. The sheet has the same panel.

import { field, h, mountTool, sheetOf } from "rulesite/kit";
import { trainingPanel } from "./character/growth-panel.js";
import { makerOptions } from "./crafting/bench.js";
import { makerOf } from "./crafting/saved.js";

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) =>
  mountTool(host, widget, game, {
    slots: { roster: sheetOf(game).slot },
    dock: "inline",
    /** @param {import("rulesite/kit").Tool<any>} tool */
    view(tool) {
      const { roster, local } = tool.world;
      const { id } = makerOf(roster, local) ?? makerOf(roster, {}) ?? {};
      if (!id) return h("p", {}, "Training is kept on a character's sheet, and none is saved here yet.");
      const choose = (/** @type {string} */ maker) => tool.edit(({ local }) => Object.assign(local, { maker }));
      const find = (/** @type {any} */ world) => makerOf(world.roster, { maker: id });
      return [
        field({ type: "choice", label: "Who trains", options: makerOptions(roster) }, id, choose),
        trainingPanel(sheetOf(game).view(tool, find, { named: true })),
      ];
    },
  });
