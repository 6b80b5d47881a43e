// During a fight: the Enemy's dials, and the one turn that is to be played now.

import { button, findRow, fragment, h, plural, Refusal, rollOf, row, stack, warning } from "rulesite/kit";
import { enemyDials, panel } from "./dials.js";
import { newGameButton, spaceMenu } from "./party.js";
import * as rules from "./rules.js";
import { moveOnHero, noFight } from "./saved.js";

/** @typedef {import("./saved.js").Scene} Scene */
/** @typedef {import("./rules.js").Bout} Bout */
/** @typedef {import("rulesite/kit").Child} Child */
/** @typedef {(bout: Bout, dice: import("rulesite/kit").Dice, world: import("./saved.js").World) => unknown} BoutRule */
/** @typedef {{main: HTMLElement | false, body: Child[]}} Turn */

const MAIN = { primary: true, key: "next" };

/** @type {(scene: Scene, label: Child, name: string, rule: BoutRule, more?: Parameters<typeof button>[2]) => HTMLElement} */
const step = ({ act, fight }, label, name, rule, more) =>
  button(
    label,
    () =>
      act(name, (world, dice) => {
        const { bout } = world.fight;
        if (!bout || JSON.stringify(bout) !== JSON.stringify(fight.bout))
          throw new Refusal("The fight has moved on in another tab, so nothing was changed.");
        return rule(bout, dice, world);
      }),
    more,
  );

/** @type {(scene: Scene, name: string, rule: BoutRule) => HTMLElement} */
const mainStep = (scene, name, rule) => step(scene, name, name, rule, MAIN);

/** @type {(question: string, buttons: Child) => HTMLElement} */
const offer = (question, buttons) =>
  h("div", { role: "group", "aria-label": question }, h("small", {}, question), row(buttons));

/** @type {(scene: Scene, bout: Bout, hits: (face: number) => boolean) => HTMLElement} */
function rolledDice(scene, { faces }, hits) {
  const dice = faces.map((face, at) => {
    const word = hits(face) ? "hit" : "miss";
    /** @type {BoutRule} */
    const reroll = (bout, dice) =>
      void bout.faces.splice(at, 1, dice.roll(scene.game.formulas.one_die, "Lucky Charm").total);
    const more = {
      class: "rs-button ff-die",
      key: `die-${at}`,
      "aria-label": `Reroll die ${at + 1}: ${face}, ${word}`,
    };
    return step(scene, [h("b", {}, face), h("small", {}, word)], `Reroll a ${face}`, reroll, more);
  });
  return offer("Spending a Lucky Charm? Tap a die to reroll it.", dice);
}

/** @type {(scene: Scene, bout: Bout) => Turn} */
function heroesTurn(scene, bout) {
  const { game, party } = scene;
  const { agility, health, faces } = bout;
  /** @type {(hits: number, label?: Child) => HTMLElement} */
  function score(hits, label) {
    const name = `Score ${plural(hits, "hit")}`;
    /** @type {BoutRule} */
    function strike(now) {
      Object.assign(now, rules.afterHeroes(now, hits));
      return `The Heroes scored ${plural(hits, "hit")}.`;
    }
    return label === undefined ? mainStep(scene, name, strike) : step(scene, label, name, strike);
  }
  const hit = (/** @type {number} */ face) => face >= agility;
  if (faces.length > 0) return { main: score(faces.filter(hit).length), body: [rolledDice(scene, bout, hit)] };
  const dice = rules.diceOf(game, party);
  /** @type {(needed: number, words: string) => Child} */
  function odds(needed, words) {
    const chance = rollOf(game, "hero-attack", { dice, agility, health: needed }).chance();
    return chance && h("div", {}, `${words}: `, h("b", { title: chance.fraction }, chance.percent));
  }
  const counts = Array.from({ length: Math.min(dice, health) + 1 }, (_, hits) =>
    score(hits, hits === health && dice > hits ? `${hits}+` : hits),
  );
  return {
    main: mainStep(scene, `Roll ${plural(dice, "die", "dice")} for ${agility}+`, (now, { play }) => {
      const groups = play("hero-attack", { dice, agility, health }, "Heroes attack").dice;
      now.faces = groups.flatMap(({ rolls }) => rolls.flatMap((die) => die.faces));
      return `Rolled ${now.faces.join(", ")}: ${plural(now.faces.filter(hit).length, "hit")}.`;
    }),
    body: [
      h("div", {}, odds(1, "Any hit"), odds(health, "Defeating it with this roll"), scene.rules("dice")),
      offer("Rolled your own? Tap the number of hits.", counts),
    ],
  };
}

/** @type {(scene: Scene, bout: Bout, move: string) => Turn} */
function enemyTurn(scene, bout, move) {
  const { game, party } = scene;
  /** @type {(victims: import("./rules.js").Hero[], otherwise?: string) => BoutRule} */
  const strike = (victims, otherwise) => (now, _, world) => {
    const told = victims.map((hero) => {
      const lost = rules.healthLost(game, now, hero);
      moveOnHero(game, world, hero, "health", -lost);
      return `${hero.name} lost ${lost} Health${lost === hero.health ? " and is Knocked Out" : ""}.`;
    });
    Object.assign(now, rules.afterEnemy(now));
    return told.join(" ") || otherwise || "The attack missed.";
  };
  const effect = h("small", {}, fragment(findRow(game.tables["enemy-moves"], move)?.effect ?? ""));
  if (move === rules.AREA_ATTACK)
    return { main: mainStep(scene, "Hit every Hero", strike(rules.standing(party))), body: [effect] };
  if (move !== rules.TARGET_ATTACK) {
    const main = step(scene, "Done", "The Enemy's Move", strike([], "The Enemy did not attack."), MAIN);
    return { main, body: ["First turn its dials as the card says.", effect] };
  }
  const choose = offer("Rolled your own, or does the card name its target? Tap who is hit.", [
    ...rules
      .standing(party)
      .map((hero) => step(scene, hero.name, `Hit ${hero.name}`, strike([hero]), { key: hero.id })),
    step(scene, "Nobody", "It misses", strike([])),
  ]);
  if (rules.offTrack(game, party).length > 0) {
    const menus = h(
      "div",
      { class: "ff-pair" },
      rules.standing(party).map((hero) => spaceMenu(scene, hero)),
    );
    const why = warning("To roll the Target Die, give each Hero their own space on the Target Track.");
    return { main: false, body: [why, menus, choose] };
  }
  /** @type {BoutRule} */
  const roll = (now, dice) => void now.faces.push(dice.roll(game.formulas.one_die, "Target Die").total);
  if (bout.faces.length === 0) return { main: mainStep(scene, "Roll the Target Die", roll), body: [choose] };
  const targets = rules.targetsAt(party, bout.faces[0]);
  const main = mainStep(scene, targets[0] ? `Hit ${targets[0].name}` : "It misses", strike(targets));
  return { main, body: [rolledDice(scene, bout, () => targets.length > 0), choose] };
}

/** @type {(scene: Scene, bout: Bout, move: string, name: string) => Turn & {title: string, rule: string}} */
function turnOf(scene, bout, move, name) {
  const over = { rule: "ending", main: newGameButton(scene, true), body: [] };
  if (bout.health > 0) {
    if (rules.standing(scene.party).length === 0)
      return { ...over, title: "Every Hero is Knocked Out. You lose the game." };
    return bout.side === "enemy"
      ? { title: `Enemy's turn: ${name}`, rule: "moves", ...enemyTurn(scene, bout, move) }
      : { title: "Heroes' turn", rule: "attack", ...heroesTurn(scene, bout) };
  }
  if (scene.fight.card.monster) return { ...over, title: "The Monster is defeated. You win the game!" };
  return {
    ...{ title: "The Enemy is defeated.", rule: "reward" },
    main: mainStep(
      scene,
      "Set up the next fight",
      (_, __, { fight }) => void Object.assign(fight, noFight(fight.absent)),
    ),
    body: ["The Party Leader shares the Reward among those still standing. Clear the Location, and pass the lead."],
  };
}

/** @type {(scene: Scene, bout: Bout & {last?: unknown}) => {page: HTMLElement, main: Child}} */
export function boutPage(scene, bout) {
  const { game, widget, fight, party } = scene;
  const [moves, next] = [rules.movesOf(game, fight.card), rules.moveIndex(game, fight.card, bout)];
  const names = moves.map((id) => findRow(game.tables["enemy-moves"], id)?._name ?? id);
  const { title, rule, main, body } = turnOf(scene, bout, moves[next], names[next]);
  const list = names.map((name, at) => h("small", { role: "listitem", "aria-current": at === next && "step" }, name));
  /** @type {BoutRule} */
  const pause = (_, __, now) => void Object.assign(now.fight, { paused: rules.begin(game, fight.card, party) });
  const page = stack(
    panel(
      fight.card.name.trim() || (fight.card.monster ? "The Monster" : "The Enemy"),
      widget.links.setup,
      enemyDials(scene, "bout"),
      h("div", { class: "ff-moves", role: "list", "aria-label": "Moves" }, list),
    ),
    // A fight that the first release saved tells its last turn itself.
    !scene.last && typeof bout.last === "string" && h("b", {}, bout.last),
    panel(title, widget.links[rule], ...body),
    row(step(scene, "Back to the card", "Back to the card", pause)),
  );
  return { page, main };
}
