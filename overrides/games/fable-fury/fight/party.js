// The Heroes, before a fight and during one.

import { button, figure, h, menu, plural, ruleLink, tick, warning } from "rulesite/kit";
import { dial, panel, textBox } from "./parts.js";
import { addHero, moveOnHero, setOnHero } from "./state.js";

/** @typedef {import("../fight.js").Scene} Scene */
/** @typedef {import("./rules.js").Hero} Hero */

/** @type {(scene: Scene, hero: Hero) => HTMLElement} */
function heroDials({ game }, hero) {
  /** @type {(label: string, key: string, now: number) => HTMLElement} */
  const counter = (label, key, now) => dial(hero.name, label, now, (value) => moveOnHero(game, hero, key, value - now));
  return h(
    "div",
    { class: "ff-dials" },
    counter("Health", "health", hero.health),
    counter("Armor", "armor", hero.armor),
    counter("Attack Dice", "attack_dice", hero.dice),
  );
}

/** @type {(scene: Scene, hero: Hero) => HTMLElement} */
function heroForm(scene, hero) {
  const { game, party, edit } = scene;
  const playing = party.includes(hero);
  /** @param {boolean} joins */
  const join = (joins) =>
    edit((fight) => {
      fight.absent = [...fight.absent.filter((id) => id !== hero.id), ...(joins ? [] : [hero.id])];
    });
  const faces = Array.from({ length: figure(game, "die_sides") }, (_, index) => String(index + 1));
  const spaces = /** @type {[string, string][]} */ ([["0", "Not set"], ...faces.map((face) => [face, face])]);
  const shared = hero.space > 0 && party.some((other) => other !== hero && other.space === hero.space);
  return h(
    "div",
    { class: "ff-hero rs-stack", "data-key": hero.id, role: "group", "aria-label": hero.name },
    tick(`${hero.name} is playing`, playing, join),
    playing && [
      h(
        "div",
        { class: "ff-pair" },
        textBox("Name", hero.typedName, (name) => setOnHero(game, hero, "name", name)),
        menu("Target space", spaces, String(hero.space), (space) => setOnHero(game, hero, "space", Number(space))),
      ),
      heroDials(scene, hero),
      shared && warning("Another Hero is on this space of the Target Track."),
    ],
  );
}

/** @param {Scene} scene Folded at first if there is a party already, since it seldom changes between fights. */
export const partyForm = (scene) =>
  h(
    "details",
    { open: scene.party.length === 0, "data-key": "party" },
    h("summary", { "data-key": "party" }, `The party: ${plural(scene.party.length, "Hero", "Heroes")}`),
    scene.heroes.map((hero) => heroForm(scene, hero)),
    h(
      "div",
      { class: "rs-row" },
      button("Add a Hero", () => addHero(scene.game)),
      h("span", { class: "rs-muted" }, "Shared with the ", ruleLink(scene.links.sheet), "."),
    ),
  );

/** @param {Scene} scene */
export const partyView = (scene) =>
  panel(
    "The party",
    scene.links.heroes,
    scene.party.map((hero) =>
      h(
        "div",
        { class: "ff-hero", "data-key": hero.id, role: "group", "aria-label": hero.name },
        h(
          "div",
          { class: "ff-heading" },
          h("b", {}, hero.name),
          hero.health === 0 && ruleLink(scene.links.knocked_out),
        ),
        heroDials(scene, hero),
      ),
    ),
  );
