// The fight helper: players copy in an Enemy's card, and it leads them through the turns.

import { button, fill, h, loadStyle, openCharacters, redraw } from "rulesite/kit";
import { cardForm } from "./fight/card.js";
import { partyForm, partyView } from "./fight/party.js";
import { moveOnHero, openFight, savedHeroes } from "./fight/state.js";
import { enemyView, turnView } from "./fight/turns.js";

/** @typedef {import("./fight/state.js").Fight} Fight */
/** @typedef {import("./fight/rules.js").Hero} Hero */

/**
 * What every part of the helper is drawn from.
 * @typedef {object} Scene
 * @property {import("../../js/core/game.js").Game} game
 * @property {Record<string, import("../../js/core/game.js").Link>} links
 * @property {Fight} fight
 * @property {Hero[]} heroes All that are saved.
 * @property {Hero[]} party Those that are playing.
 * @property {(change: (fight: Fight) => void) => void} edit A change that its own control can reverse.
 * @property {(change: Partial<Fight>, losses?: {hero: Hero, lost: number}[]) => void} advance A step that Undo takes back.
 */

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} widget
 * @param {import("../../js/core/game.js").Game} game
 */
export async function mount(host, widget, game) {
  await loadStyle(new URL("fight/fight.css", import.meta.url));
  const slot = openFight(game);
  /** @type {(() => void)[]} */
  const undos = [];

  /** @type {Scene["advance"]} */
  function advance(change, losses = []) {
    const before = slot.read();
    const heals = losses.map(({ hero, lost }) => moveOnHero(game, hero, "health", -lost));
    undos.push(() => {
      for (const heal of heals) heal();
      slot.update(() => before);
    });
    slot.update((fight) => ({ ...fight, ...change }));
  }

  function draw() {
    const [fight, heroes] = [slot.read(), savedHeroes(game)];
    const party = heroes.filter(({ id }) => !fight.absent.includes(id));
    /** @type {Scene} */
    const scene = { game, links: widget.links, fight, heroes, party, edit: slot.update, advance };
    const { bout } = fight;
    const controls = h(
      "div",
      { class: "rs-row rs-no-print" },
      undos.length > 0 && button("Undo", () => undos.pop()?.()),
      bout && button("Back to the card", () => advance({ bout: null })),
    );
    const columns = bout
      ? [
          [enemyView(scene, bout), h("p", { class: "ff-last" }, bout.last), turnView(scene, bout), controls],
          [partyView(scene)],
        ]
      : [[partyForm(scene)], [cardForm(scene), controls]];
    redraw(
      root,
      h(
        "div",
        {},
        columns.map((column) => h("div", { class: "rs-stack" }, column)),
      ),
    );
    if (announcer.textContent !== (bout?.last ?? "")) fill(announcer, bout?.last);
  }

  const root = h("div", { class: "ff-fight" });
  const announcer = h("p", { class: "rs-sr", role: "status" });
  fill(host, root, announcer);
  slot.subscribe(draw);
  openCharacters(game.id).subscribe(draw);
  draw();
}
