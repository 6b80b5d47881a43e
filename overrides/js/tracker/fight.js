// The page of a fight, under the tracker widget and a game's own script. docs/tracker.md is its manual.

import { mountTool } from "../kit/tool.js";
import { h } from "../ui/dom.js";
import { preparedFormat, preparedView } from "./prepared.js";
import { fighterRow, joinedLine, savedButtons, sidesView, turnBanner } from "./rows.js";

/** @import {Tool, ToolOptions, Layout} from "../kit/tool.js" */
/** @import {Form, FormView} from "../kit/forms.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Standing, Turn} from "./rows.js" */

/**
 * What a fight's page and dialogs are made of.
 * @typedef {object} Parts
 * @property {() => Child} turn
 * @property {(below?: Record<string, Child>) => HTMLElement} sides
 * @property {() => HTMLElement[]} saved
 * @property {(enemy: boolean) => HTMLElement} joined
 * @property {(more?: Child) => HTMLElement} prepared
 * @property {() => HTMLElement} players
 */

/**
 * @template World
 * @typedef {object} FightOptions
 * @property {(tool: Tool<World>, parts: Parts) => Child | Layout} view
 * @property {Record<string, (tool: Tool<World>, form: Form, parts: Parts) => FormView>} dialogs
 * @property {(tool: Tool<World>, forPlayers: boolean) => Turn | false} turn
 * @property {(tool: Tool<World>, forPlayers: boolean) => Record<string, Standing[] | false>} sides
 * @property {(world: World, character: import("../saves/characters.js").Character) => unknown} join
 * @property {(world: World, key: string) => unknown} [leave]
 * @property {import("./prepared.js").Keeping<World>} prepared
 * @property {Record<string, [name: string, rule: (world: World, value: string, dice: import("../kit/dice.js").Dice) => unknown]>} [address]
 */

/** What a link asks for, which is taken out of the address so that a reload does not ask again. @param {string} name */
function takeFromAddress(name) {
  const address = new URL(location.href);
  const value = address.searchParams.get(name);
  address.searchParams.delete(name);
  if (value !== null) history.replaceState(history.state, "", address);
  return value;
}

/**
 * @template World
 * @param {HTMLElement} host
 * @param {import("../core/game.js").Widget} widget
 * @param {import("../core/game.js").Game} game
 * @param {FightOptions<World> & Omit<ToolOptions<World>, "view" | "dialogs">} options
 */
export async function mountFight(host, widget, game, options) {
  const forPlayers = new URLSearchParams(location.search).get("view") === "players";
  const slots = { ...options.slots, prepared: preparedFormat(options.prepared) };
  const styles = [new URL("tracker.css", import.meta.url), ...(options.styles ?? [])];

  /** @type {(tool: Tool<any>) => Parts} */
  const partsOf = (tool) => ({
    turn: () => turnBanner(options.turn(tool, forPlayers)),
    sides: (below = {}) =>
      sidesView(
        Object.entries(options.sides(tool, forPlayers)).flatMap(([title, standings]) => {
          if (!standings || (standings.length === 0 && !below[title])) return [];
          const rows = standings.map((each) => fighterRow(tool, each, forPlayers, options.leave));
          return { title, content: [rows, below[title]].flat() };
        }),
      ),
    saved: () => savedButtons(tool, options.join),
    joined: (enemy) => joinedLine(tool.world.fight.fighters, enemy),
    prepared: (more) => preparedView(tool, options.prepared, more),
    players: () => h("a", { class: "rs-button", href: "?view=players", target: "_blank" }, "Open the players' view"),
  });

  if (forPlayers) {
    const view = (/** @type {Tool<World>} */ tool) => ({
      page: [partsOf(tool).turn(), partsOf(tool).sides()],
      report: false,
    });
    return mountTool(host, widget, game, { slots, styles, view, dock: "none", rolls: false });
  }
  const dialogs = Object.entries(options.dialogs ?? {}).map(([name, draw]) => [
    name,
    (/** @type {Tool<World>} */ tool, /** @type {Form} */ form) => draw(tool, form, partsOf(tool)),
  ]);
  const current = await mountTool(host, widget, game, {
    ...{ ...options, slots, styles, footer: true },
    local: { open: "", ...options.local },
    dialogs: Object.fromEntries(dialogs),
    view: (/** @type {Tool<World>} */ tool) => options.view(tool, partsOf(tool)),
  });
  for (const [key, [name, rule]] of Object.entries(options.address ?? {})) {
    const value = takeFromAddress(key);
    if (value) current().act(name, (world, dice) => rule(world, value, dice));
  }
  return current;
}
