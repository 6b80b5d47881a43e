// A hand to play from: actions, wounds and the end of a story, beside the Narrator's cards.

import { button, field, h, plural, row, ruleLink, sheetOf, stack, warning } from "rulesite/kit";
import { actPanel } from "./act-panel.js";
import { mountTable } from "./card-table.js";
import { note } from "./card-view.js";
import { lookUp, worth } from "./cards.js";
import { makeRandom } from "./creation.js";
import { narratorPanel } from "./narrator.js";
import { handOf, isDealt, refill } from "./piles.js";
import { newPlan } from "./plan.js";
import { resultPanel } from "./result-panel.js";
import { storyPanel } from "./story-panel.js";
import { woundsPanel } from "./wounds-panel.js";

/** @import {Scene} from "./card-table.js" */
/** @typedef {ReturnType<typeof newChoices>} Choices What the player has chosen, and not yet done. */
/** @typedef {ReturnType<typeof seatOf>} Seat */
/** @typedef {{page?: import("rulesite/kit").Child, main?: [label: string, act: () => unknown, disabled?: boolean]}} Panel */

/** @type {Record<string, [name: string, draw: (seat: Seat) => Panel]>} */
const MODES = { act: ["Act", actPanel], wounds: ["Take wounds", woundsPanel], story: ["Story’s end", storyPanel] };

/** @param {Scene["game"]} game */
const newChoices = (game) => ({
  ...{ who: "", mode: "act", ...newPlan(game), foe_score: 0, modifiers: 0, defense: "strength" },
  cards: /** @type {string[] | null} */ (null),
  doom: /** @type {string[]} */ ([]),
});

/**
 * @param {Scene} scene
 * @param {import("./hero.js").Hero} hero
 */
function seatOf(scene, hero) {
  const { cards, piles, world, widget } = scene;
  /** @param {Partial<Choices>} changes */
  const choose = (changes) => scene.edit(({ local }) => Object.assign(local, changes));
  return {
    ...{ ...scene, hero, choose, choices: world.local, links: widget.links },
    hand: lookUp(cards, handOf(piles, hero.id)),
    /** Outside a fight, the Narrator card adds nothing. */
    narratorCard: piles.fight ? worth(lookUp(cards, piles.narrator)) : 0,
  };
}

/** @type {(seat: Seat) => Panel} */
function seatPanel(seat) {
  const { hero, heroes, hand, piles, action, choices, links, namesOf } = seat;
  const { id, name, handSize } = hero;
  const draw = () =>
    seat.step(`Fill ${name}’s hand`, (now, dealer) => `${name} drew ${namesOf(refill(now, dealer, id, handSize))}.`);
  /** @param {string} who */
  function sit(who) {
    history.replaceState(history.state, "", sheetOf(seat.game).query(who));
    seat.choose({ ...newChoices(seat.game), who });
  }
  const playing = !action && isDealt(piles, hero.id);
  /** @type {Panel} */
  const { page, main } = action
    ? resultPanel(seat, action)
    : playing
      ? (MODES[choices.mode] ?? MODES.act)[1](seat)
      : { main: [`Draw ${plural(hero.handSize, "card")}`, draw] };
  const sheet = { ...links.sheet, url: links.sheet.url + sheetOf(seat.game).query(hero.id) };
  const options = /** @type {[string, string][]} */ (Object.entries(MODES).map(([mode, [title]]) => [mode, title]));
  const people = /** @type {[string, string][]} */ (heroes.map((each) => [each.id, each.name]));
  const afresh = (/** @type {Scene["world"]} */ { local }) => Object.assign(local, { cards: null, doom: [] });
  const holds = ` · ${hand.length} of ${plural(handSize, "card")} · Edge ${hero.edge} · `;
  const top = [
    people[1] && !action && field({ type: "choice", label: "Character", shown: false, options: people }, id, sit),
    note(h("b", {}, name), holds, ruleLink(sheet, "Sheet")),
    playing && [
      hand.length < handSize && !piles.fight && row(button("Recover: refill the hand", draw)),
      seat.field("local.mode", { type: "segments", label: "What happens", shown: false, options }, afresh),
      hand.length === 0 && warning(`${name} has no cards, and is unconscious. `, ruleLink(links.unconscious, "Rule")),
    ],
  ];
  const narrator = h("div", { class: "rs-card" }, narratorPanel(seat));
  return { main, page: h("div", { class: "fs-tool" }, stack(...top, page), narrator) };
}

/** @type {(scene: Scene) => Panel} */
function welcome({ game, widget, act }) {
  const start = () =>
    act("Make a random character", ({ roster }, dice) => {
      const character = sheetOf(game).fresh();
      makeRandom(game, character, dice);
      roster.characters.push(character);
    });
  const own = ruleLink(widget.links.sheet, "Make your own");
  return {
    page: h("p", {}, "A hand needs a character, and this browser has none yet. ", own, "."),
    main: ["Play a random character", start],
  };
}

/** @param {Scene} scene */
function view(scene) {
  const { heroes, action, world } = scene;
  const linked = new URLSearchParams(location.search).get("character");
  const wanted = [action?.who, linked, world.local.who, world.roster.open];
  const hero = wanted.flatMap((id) => heroes.find((other) => other.id === id) ?? [])[0] ?? heroes[0];
  const { page, main } = hero ? seatPanel(seatOf(scene, hero)) : welcome(scene);
  return { page, main: main && button(main[0], main[1], { primary: true, key: "main", disabled: main[2] }) };
}

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) => mountTable(host, widget, game, view, { local: newChoices(game) });
