// The saved card table, which the hand and the Narrator's tool share: its piles, and the action in progress.

import { fits, mountTool, sheetOf } from "rulesite/kit";
import { cardName, cardsOf, idsOf, lookUp } from "./cards.js";
import { dealerOf } from "./dealer.js";
import { heroOf } from "./hero.js";
import { noPiles, SHARED_PILES, square } from "./piles.js";

/** @import {Piles} from "./piles.js" */
/** @typedef {[name: string, value: number][]} Terms */

/**
 * An action whose cards are down, with what has been decided of it since: the Doom that the Narrator spends, a ruling
 * on a tie, the foe's defense, and the words of a wish.
 * @typedef {{who: string, label: string, score: Terms, against: Terms, kind: string}
 *   & {doom?: string[], tie?: import("./action.js").Verdict, defense?: number, wish?: string}} Action
 */

/** @typedef {{piles: Piles, action: Action | null, steps: any[]}} Table `steps` is the first release's own Undo. */
/** @typedef {{table: Table, roster: import("rulesite/kit").Roster, local: import("./hand.js").Choices}} World */
/** @typedef {(piles: Piles, dealer: import("./dealer.js").Dealer, world: World, dice: import("rulesite/kit").Dice) => unknown} Move */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

const TERMS = [(/** @type {any} */ [name, value]) => fits(name, "text") && fits(value, "number")];
const TABLE = {
  piles: {
    ...Object.fromEntries(SHARED_PILES.map((name) => [name, ["text"]])),
    hands: { "*": ["text"] },
    "fight?": { exchange: "integer", held: {}, healed: ["text"] },
  },
  "action?": {
    ...{ who: "text", label: "text", kind: "text", score: TERMS, against: TERMS },
    ...{ "doom?": ["text"], tie: "text?", defense: "number?", wish: "text?" },
  },
};

/** @param {World} world Takes back a step of the first release, with any wish that it wrote on a sheet. */
function undoEarlier({ table, roster }) {
  const { before, wish } = table.steps.pop();
  Object.assign(table, before);
  const values = /** @type {any} */ (roster.characters.find(({ id }) => id === wish?.who)?.values);
  if (!Array.isArray(values?.[wish?.list])) return;
  values[wish.list] = values[wish.list].filter((/** @type {any} */ { key }) => key !== wish.key);
  for (const key of ["knowledge_gained", "knowledge"]) if (values[key] >= wish.knowledge) values[key] -= wish.knowledge;
}

/**
 * @param {import("rulesite/kit").Tool<World>} tool
 * @param {import("./cards.js").Cards} cards
 */
function sceneOf(tool, cards) {
  const { piles, action } = tool.world.table;
  /** @type {(move: Move) => (world: World, dice: import("rulesite/kit").Dice) => unknown} */
  const ruleOf = (move) => (world, dice) => {
    world.table.steps = [];
    return move(world.table.piles, dealerOf(cards, dice), world, dice);
  };
  return {
    ...{ ...tool, cards, piles, action },
    heroes: tool.world.roster.characters.map((character) => heroOf(tool.game, character)),
    /** @param {string[]} ids */
    namesOf: (ids) => lookUp(cards, ids).map(cardName).join(", ") || "nothing, as no card is left",
    /** @type {(name: string, move: Move) => Promise<unknown>} Moves the cards, if they still lie as they were drawn. */
    step: (name, move) => tool.act(name, ruleOf(move), { asDrawn: "table" }),
  };
}

/** @type {(...parts: [...Parameters<import("rulesite/kit").Mount>, view: (scene: Scene) => any, options: object]) => unknown} */
export function mountTable(host, widget, game, view, options) {
  const cards = cardsOf(game);
  /** @type {import("rulesite/kit").Format<Table>} */
  const table = {
    key: `${game.id}/table`,
    label: "hands and deck",
    empty: () => ({ piles: noPiles(), action: null, steps: [] }),
    valid: (data) => fits(data, { ...TABLE, steps: [{ text: "text", before: TABLE }] }),
    counter: () => undefined,
  };
  return mountTool(host, widget, game, {
    slots: { table, roster: sheetOf(game).slot },
    styles: [new URL("cards.css", import.meta.url)],
    links: game.widgets.narrator.links,
    prepare: (/** @type {World} */ { table, roster }) => square(table, cards, idsOf(roster.characters)),
    earlier: ({ table: { steps } }) => steps.length > 0 && { name: steps.at(-1).text, rule: undoEarlier },
    view: (tool) => view(sceneOf(tool, cards)),
    ...options,
  });
}
