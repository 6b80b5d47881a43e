// The Enemy's card: copied in before a fight, played from during it, and corrected at any time.

import { button, field, findRow, h, plural, row, stack, warning } from "rulesite/kit";
import { panel } from "./party.js";
import { begin, moveIndex, movesOf, resume } from "./rules.js";
import { turnOf } from "./turns.js";

/** @import {Bout} from "./rules.js" */
/** @import {Scene} from "./saved.js" */

/** @type {(scene: Scene, part: "card" | "bout") => HTMLElement} */
function dials(scene, part) {
  const dial = (/** @type {string} */ shown) =>
    scene.field(`fight.${part}.${shown.toLowerCase()}`, { type: "count", label: `Enemy ${shown}`, shown });
  return h("div", { class: "ff-dials" }, ["Health", "Agility", "Damage"].map(dial));
}

/** @param {Scene} scene */
export function cardPage(scene) {
  const { game, widget, party, act } = scene;
  const { card, bout, paused } = scene.fight;
  /** @type {[string, string][]} */
  const options = game.tables["enemy-moves"].rows.map((move) => [move._id, move._name]);
  const moves = movesOf(game, card).map((move, at) =>
    field({ type: "choice", label: `Move ${at + 1}`, options }, move, (kind) =>
      act(`Move ${at + 1}`, ({ fight: now }) => {
        now.card.moves = Object.assign(movesOf(game, now.card), now.card.moves, { [at]: kind });
      }),
    ),
  );
  /** @type {(label: string, next: Bout, primary?: boolean) => HTMLElement} */
  function go(label, next, primary = true) {
    const start = () =>
      act(label, (now) => {
        Object.assign(now.fight, { bout: next, paused: undefined });
        now.local.adding = false;
      }).then(scene.toTop);
    return button(label, start, { primary, key: primary ? "next" : label, disabled: party.length === 0 });
  }
  const fresh = begin(game, card, party);
  const resumed = bout && paused && resume(bout, paused, fresh);
  const start = `Against ${plural(party.length, "Hero", "Heroes")} it has ${fresh.health} Health.`;
  const first = card.haste ? "It attacks first." : "The Heroes attack first.";
  const page = panel("The Enemy's card", widget.links.setup, [
    scene.field("fight.card.name", { type: "text", label: "Enemy's name" }),
    dials(scene, "card"),
    row(
      scene.field("fight.card.haste", { type: "switch", label: "Haste" }),
      scene.field("fight.card.monster", { type: "switch", label: "It is the Monster" }),
    ),
    h("div", { class: "ff-menus" }, moves),
    party.length === 0 ? warning("Add a Hero to the party first.") : h("div", {}, start, " ", first),
    resumed && row(`The fight resumes with ${resumed.health} Health left.`, go("Start the fight again", fresh, false)),
  ]);
  return { page, main: resumed ? go("Resume the fight", resumed) : go("Start the fight", fresh) };
}

/** @type {(scene: Scene, bout: Bout & {last?: unknown}) => {page: HTMLElement, main: HTMLElement | false}} */
export function boutPage(scene, bout) {
  const { game, widget, fight, party, act } = scene;
  const [moves, next] = [movesOf(game, fight.card), moveIndex(game, fight.card, bout)];
  const names = moves.map((id) => findRow(game.tables["enemy-moves"], id)?._name ?? id);
  const { title, rule, main, body } = turnOf(scene, bout, moves[next], names[next]);
  const list = names.map((name, at) => h("small", { role: "listitem", "aria-current": at === next && "step" }, name));
  const pause = () =>
    act("Back to the card", (now) => Object.assign(now.fight, { paused: begin(game, now.fight.card, party) }));
  const page = stack(
    panel(fight.card.name.trim() || (fight.card.monster ? "The Monster" : "The Enemy"), widget.links.setup, [
      dials(scene, "bout"),
      h("div", { class: "ff-moves", role: "list", "aria-label": "Moves" }, list),
    ]),
    // A fight that the first release saved tells its last turn itself.
    !scene.last && typeof bout.last === "string" && h("b", {}, bout.last),
    panel(title, widget.links[rule], body),
    row(button("Back to the card", pause)),
  );
  return { page, main };
}
