// The Heroes, before a fight and during one.

import { button, field, figure, h, plural, row, ruleLink, stack, warning } from "rulesite/kit";
import { dialsView, panel } from "./dials.js";
import { offTrack } from "./rules.js";
import { addHero, moveOnHero, newGame, savedAs } from "./saved.js";

/** @typedef {import("./saved.js").Scene} Scene */
/** @typedef {import("./rules.js").Hero} Hero */

/** @type {(scene: Scene, hero: Hero, key: string, spec: import("rulesite/kit").FieldSpec) => HTMLElement} */
const sheetField = ({ world, act }, hero, key, spec) =>
  field(spec, savedAs(world, hero)[0].values[key], (value) =>
    act(`${hero.name}: ${key}`, (now) => {
      for (const { values } of savedAs(now, hero)) values[key] = value;
    }),
  );

/** @type {(scene: Scene, hero: Hero, shown?: string) => HTMLElement} */
export function spaceMenu(scene, hero, shown = `${hero.name}'s space`) {
  /** @type {[number, string][]} */
  const options = Array.from({ length: figure(scene.game, "die_sides") + 1 }, (_, at) => [at, `${at || "Not set"}`]);
  return sheetField(scene, hero, "space", { type: "choice", label: `${hero.name}'s space`, shown, options });
}

/** @type {(scene: Scene, hero: Hero, fighting: boolean) => HTMLElement} */
function heroView(scene, hero, fighting) {
  const { game, widget, party, act, edit } = scene;
  const playing = party.includes(hero);
  /** @param {boolean} joins */
  const join = (joins) =>
    act(`${hero.name} ${joins ? "joins" : "sits out"}`, ({ fight }) => {
      fight.absent = [...fight.absent.filter((id) => id !== hero.id), ...(joins ? [] : [hero.id])];
    });
  // A turn of a Hero's dial is no step, so Undo takes back the last hit and leaves a potion drunk since.
  const move = (/** @type {string} */ key) => (/** @type {number} */ step) =>
    edit((world) => moveOnHero(game, world, hero, key, step));
  const name = sheetField(scene, hero, "name", { type: "text", label: "Name" });
  return h(
    "div",
    { class: "ff-hero rs-stack", "data-key": hero.id, role: "group", "aria-label": hero.name },
    fighting
      ? h(
          "div",
          { class: "ff-heading" },
          h("b", {}, hero.name),
          hero.health === 0 && ruleLink(widget.links.knocked_out),
        )
      : field({ type: "switch", label: `${hero.name} is playing`, key: "playing" }, playing, join),
    playing && !fighting && h("div", { class: "ff-pair" }, name, spaceMenu(scene, hero, "Target space")),
    playing &&
      dialsView(hero.name, [
        ["Health", hero.health, move("health")],
        ["Armor", hero.armor, move("armor")],
        ["Attack Dice", hero.dice, move("attack_dice")],
      ]),
    !fighting && offTrack(game, party).includes(hero) && warning("This Hero needs a Target space of their own."),
  );
}

/** @type {(scene: Scene, primary?: boolean) => HTMLElement} */
export const newGameButton = ({ game, act }, primary = false) =>
  button("Start a new game", () => act("Start a new game", (world) => newGame(game, world)), { primary });

/** @type {(scene: Scene, fighting?: boolean) => HTMLElement} Between fights it folds away, since it seldom changes. */
export function partyPanel(scene, fighting = false) {
  const { game, widget, heroes, party, act } = scene;
  const views = (fighting ? party : heroes).map((hero) => heroView(scene, hero, fighting));
  if (fighting) return panel("The party", widget.links.heroes, views);
  const add = button("Add a Hero", () => act("Add a Hero", (world) => addHero(game, world)));
  return h(
    "details",
    { open: party.length === 0 || scene.world.local.adding, "data-key": "party" },
    h("summary", {}, `The party: ${plural(party.length, "Hero", "Heroes")}`),
    stack(views, row(add, party.length > 0 && newGameButton(scene))),
    h("small", {}, "Set each Hero's starting numbers on the ", ruleLink(widget.links.sheet), "."),
  );
}
