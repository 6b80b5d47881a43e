// The Heroes, before a fight and during one.

import { button, field, figure, h, plural, row, ruleLink, stack, warning } from "rulesite/kit";
import { offTrack } from "./rules.js";
import { addHero, moveOnHero, newGame, savedAs } from "./saved.js";

/** @import {Child, FieldSpec, Link} from "rulesite/kit" */
/** @import {Hero} from "./rules.js" */
/** @import {Scene} from "./saved.js" */

/** @type {(title: string, link: Child) => HTMLElement} */
const heading = (title, link) => h("div", { class: "ff-heading" }, h("b", {}, title), link);

/** @type {(title: string, rule: Link, content: Child[]) => HTMLElement} */
export const panel = (title, rule, content) =>
  h("div", { class: "ff-panel rs-stack" }, heading(title, ruleLink(rule, "Rule")), ...content);

/** @type {(scene: Scene, hero: Hero, key: string, spec: FieldSpec) => HTMLElement} */
const sheetField = ({ world, act }, hero, key, spec) =>
  field(spec, savedAs(world, hero)[0].values[key], (value) =>
    act(`${hero.name}: ${key}`, (now) => savedAs(now, hero).map(({ values }) => (values[key] = value))),
  );

/** @type {(scene: Scene, hero: Hero, shown?: string) => HTMLElement} */
export function spaceMenu(scene, hero, shown) {
  /** @type {[number, string][]} */
  const options = Array.from({ length: figure(scene.game, "die_sides") + 1 }, (_, at) => [at, `${at || "Not set"}`]);
  return sheetField(scene, hero, "space", { type: "choice", label: `${hero.name}'s space`, shown, options });
}

/** @type {(scene: Scene, hero: Hero, fighting: boolean) => HTMLElement} */
function heroView(scene, hero, fighting) {
  const { game, widget, party, act, edit } = scene;
  const playing = party.includes(hero);
  const join = (/** @type {boolean} */ joins) =>
    act(`${hero.name} ${joins ? "joins" : "sits out"}`, ({ fight }) => {
      fight.absent = [...fight.absent.filter((id) => id !== hero.id), ...(joins ? [] : [hero.id])];
    });
  // A turn of a Hero's dial is no step, so Undo takes back the last hit and leaves a potion drunk since.
  /** @type {(shown: string, key: string, now: number) => HTMLElement} */
  const dial = (shown, key, now) =>
    field({ type: "count", label: `${hero.name} ${shown}`, shown }, now, (value) =>
      edit((world) => moveOnHero(game, world, hero, key, value - now)),
    );
  const dials = [dial("Health", "health", hero.health), dial("Armor", "armor", hero.armor)];
  const name = sheetField(scene, hero, "name", { type: "text", label: "Name" });
  return h(
    "div",
    { class: "ff-hero rs-stack", "data-key": hero.id, role: "group", "aria-label": hero.name },
    fighting
      ? heading(hero.name, hero.health === 0 && ruleLink(widget.links.knocked_out))
      : field({ type: "switch", label: `${hero.name} is playing`, key: "playing" }, playing, join),
    playing && !fighting && h("div", { class: "ff-pair" }, name, spaceMenu(scene, hero, "Target space")),
    playing && h("div", { class: "ff-dials" }, dials, dial("Attack Dice", "attack_dice", hero.dice)),
    !fighting && offTrack(game, party).includes(hero) && warning("This Hero needs a Target space of their own."),
  );
}

/** @type {(scene: Scene, primary?: boolean) => HTMLElement} */
export const newGameButton = ({ game, act }, primary = false) =>
  button("Start a new game", () => act("Start a new game", (world) => newGame(game, world)), { primary });

/** @type {(scene: Scene, fighting: boolean) => HTMLElement} Between fights it folds away, since it seldom changes. */
export function partyPanel(scene, fighting) {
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
