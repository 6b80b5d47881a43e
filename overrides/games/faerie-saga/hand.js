// A hand to play from: actions, wounds and the end of a story, beside the Narrator's cards.

import {
  button,
  characterInAddress,
  characterQuery,
  h,
  loadStyle,
  menu,
  newCharacter,
  openReadings,
  plural,
  ruleLink,
  segments,
  siteUrl,
  warning,
} from "rulesite/kit";
import { actPanel } from "./act-panel.js";
import { loadCardStyle } from "./card-view.js";
import { lookUp } from "./cards.js";
import { makeRandom } from "./deal.js";
import { namesOf, narratorPanel, showTable, undoButton } from "./narrator.js";
import { note, part, primary } from "./parts.js";
import { handOf, isDealt, refill } from "./piles.js";
import { newPlan } from "./plan.js";
import { resultPanel } from "./result-panel.js";
import { storyPanel } from "./story-panel.js";
import { woundsPanel } from "./wounds-panel.js";

/** @typedef {import("./narrator.js").Scene} Scene */

/**
 * What the player has chosen and not yet done. It lasts only as long as the page.
 * @typedef {ReturnType<typeof newChoices>} Choices
 */

/**
 * @typedef {object} Seat
 * @property {HTMLElement} host
 * @property {import("./hero.js").Hero} hero
 * @property {import("./cards.js").Card[]} hand
 * @property {Record<string, import("../../js/core/game.js").Link>} links
 * @property {Choices} choices
 * @property {(changes?: Partial<Choices>) => void} choose Change the choices, and draw again.
 */

/** @typedef {Scene & Seat} View */

const PANELS = { Act: actPanel, "Take wounds": woundsPanel, "Story’s end": storyPanel };

/** @param {Scene["game"]} game */
const newChoices = (game) => ({
  who: characterInAddress(),
  mode: "Act",
  plan: newPlan(game),
  hit: { foe_score: 0, modifiers: 0 },
  defense: "strength",
  target: { defense: 0 },
  wish: "",
  tie: /** @type {import("./action.js").Verdict} */ ("tie"),
  cards: /** @type {string[] | null} */ (null),
  doom: /** @type {string[]} */ ([]),
});

/** @type {(scene: Scene, links: Seat["links"]) => HTMLElement} */
function welcome({ game, table }, links) {
  const start = () =>
    table.roster.update((roster) => {
      const character = newCharacter(game, game.widgets.character);
      makeRandom(game, character);
      roster.characters.push(character);
    });
  return part(
    h("p", {}, "A hand needs a character, and this browser has none yet."),
    primary("Play a random character", start),
    h("a", { class: "rs-button", href: siteUrl(links.sheet.url) }, "Make your own"),
  );
}

/** @param {View} view */
function header(view) {
  const { hero, heroes, hand, links, saved, table } = view;
  /** @param {string} who */
  const sit = (who) => {
    history.replaceState(history.state, "", characterQuery(who));
    view.choose({ who, plan: newPlan(view.game), cards: null });
  };
  const hurt = isDealt(saved.piles, hero.id) && hand.length < hero.handSize && !saved.action && !saved.piles.fight;
  const sheet = { ...links.sheet, url: links.sheet.url + characterQuery(hero.id) };
  return [
    h(
      "div",
      { class: "fs-header" },
      heroes.length > 1 && !saved.action
        ? menu(
            "Character",
            heroes.map(({ id, name }) => [id, name]),
            hero.id,
            sit,
          )
        : h("b", { class: "fs-figure" }, hero.name),
      undoButton(view),
    ),
    note(`${hand.length} of ${plural(hero.handSize, "card")} · Edge ${hero.edge} · `, ruleLink(sheet, "Sheet")),
    hurt &&
      h(
        "div",
        {},
        button("Recover: refill the hand", () => fillHand(table, hero)),
      ),
  ];
}

/** @type {(table: Scene["table"], hero: Seat["hero"]) => void} */
const fillHand = (table, hero) =>
  table.step(({ piles }) => ({
    text: `${hero.name} drew ${namesOf(table, refill(piles, table.dealer, hero.id, hero.handSize))}.`,
  }));

/** @param {View} view */
function body(view) {
  const { hero, hand, saved, choices, links } = view;
  if (saved.action) return resultPanel(view, saved.action);
  if (!isDealt(saved.piles, hero.id))
    return primary(`Draw ${plural(hero.handSize, "card")}`, () => fillHand(view.table, hero));
  const modes = Object.keys(PANELS).map((mode) => /** @type {[string, string]} */ ([mode, mode]));
  return part(
    segments("What happens", modes, choices.mode, (mode) => view.choose({ mode, cards: null, doom: [] })),
    hand.length === 0 &&
      warning(`${hero.name} has no cards, and is unconscious. `, ruleLink(links.unconscious, "Rule")),
    PANELS[/** @type {keyof typeof PANELS} */ (choices.mode)](view),
  );
}

/** @type {(...parts: Parameters<import("../../js/core/widget.js").Mount>) => Promise<void>} */
export async function mount(host, { links }, game) {
  await Promise.all([loadCardStyle(), loadStyle(new URL("../../js/widgets/sheet/sheet.css", import.meta.url))]);
  const choices = newChoices(game);
  const draw = showTable(host, game, (scene) => {
    const { heroes, saved, table } = scene;
    const wanted = [saved.action?.who, choices.who, table.roster.read().open];
    const hero = wanted.flatMap((id) => heroes.find((other) => other.id === id) ?? [])[0] ?? heroes[0];
    if (!hero) return welcome(scene, links);
    /** @type {View} */
    const view = {
      ...{ ...scene, hero, host, links, choices },
      hand: lookUp(table.dealer.cards, handOf(saved.piles, hero.id)),
      choose(changes) {
        Object.assign(choices, changes);
        draw();
      },
    };
    const last = saved.steps.at(-1);
    return h(
      "div",
      { class: "fs-tool" },
      part(header(view), body(view), last && !last.cards && !saved.action && h("div", { class: "fs-last" }, last.text)),
      h("div", { class: "rs-card" }, narratorPanel(scene)),
    );
  });
  openReadings(game.id).subscribe(draw);
}
