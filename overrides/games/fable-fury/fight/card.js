// Copying the Enemy's card before a fight, or correcting it during one.

import { button, field, h, plural, row, warning } from "rulesite/kit";
import { enemyDials, panel } from "./dials.js";
import { begin, movesOf, resume } from "./rules.js";

/** @param {import("./saved.js").Scene} scene */
export function cardPage(scene) {
  const { game, widget, party, fight, act } = scene;
  const { card, bout, paused } = fight;
  /** @type {(key: "name" | "haste" | "monster", type: "text" | "switch", label: string) => HTMLElement} */
  const entry = (key, type, label) =>
    field({ type, label }, card[key], (value) =>
      act(label, (now) => void Object.assign(now.fight.card, { [key]: value })),
    );
  /** @type {[string, string][]} */
  const options = game.tables["enemy-moves"].rows.map((move) => [move._id, move._name]);
  const moves = movesOf(game, card).map((move, at) =>
    field({ type: "choice", label: `Move ${at + 1}`, options }, move, (kind) =>
      act(`Move ${at + 1}`, ({ fight: now }) => {
        now.card.moves = Object.assign(movesOf(game, now.card), now.card.moves, { [at]: kind });
      }),
    ),
  );
  const fresh = begin(game, card, party);
  /** @type {(label: string, next: import("./rules.js").Bout, primary?: boolean) => HTMLElement} */
  function go(label, next, primary = true) {
    const start = () =>
      act(label, (now) => {
        Object.assign(now.fight, { bout: next, paused: undefined });
        now.local.adding = false;
      }).then(scene.toTop);
    return button(label, start, { primary, key: primary ? "next" : label, disabled: party.length === 0 });
  }
  const resumed = bout && paused && resume(bout, paused, fresh);
  const start = `Against ${plural(party.length, "Hero", "Heroes")} it has ${fresh.health} Health.`;
  const first = card.haste ? "It attacks first." : "The Heroes attack first.";
  const page = panel(
    "The Enemy's card",
    widget.links.setup,
    entry("name", "text", "Enemy's name"),
    enemyDials(scene, "card"),
    row(entry("haste", "switch", "Haste"), entry("monster", "switch", "It is the Monster")),
    h("div", { class: "ff-menus" }, moves),
    party.length === 0 ? warning("Add a Hero to the party first.") : h("div", {}, start, " ", first),
    resumed && row(`The fight resumes with ${resumed.health} Health left.`, go("Start the fight again", fresh, false)),
  );
  return { page, main: resumed ? go("Resume the fight", resumed) : go("Start the fight", fresh) };
}
