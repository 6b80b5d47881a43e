// The one turn of a fight that is to be played now.

import { button, findRow, fragment, h, plural, rollOf, row, warning } from "rulesite/kit";
import { newGameButton, spaceMenu } from "./party.js";
import * as rules from "./rules.js";
import { moveOnHero, noFight } from "./saved.js";

/** @import {Child, Dice} from "rulesite/kit" */
/** @import {Bout, Hero} from "./rules.js" */
/** @import {Scene, World} from "./saved.js" */
/** @typedef {(bout: Bout, dice: Dice, world: World) => unknown} BoutRule */
/** @typedef {{main: HTMLElement | false, body: Child[]}} Turn */

const MAIN = { primary: true, key: "next" };

/** @type {(scene: Scene, label: Child, name: string, rule: BoutRule, more?: Parameters<typeof button>[2]) => HTMLElement} */
function step({ act }, label, name, rule, more) {
  const run = (/** @type {World} */ world, /** @type {Dice} */ dice) =>
    world.fight.bout && rule(world.fight.bout, dice, world);
  return button(label, () => act(name, run, { asDrawn: "fight" }), more);
}

/** @type {(scene: Scene, name: string, rule: BoutRule) => HTMLElement} */
const mainStep = (scene, name, rule) => step(scene, name, name, rule, MAIN);

/** @type {(question: string, buttons: Child) => HTMLElement} */
const offer = (question, buttons) =>
  h("div", { role: "group", "aria-label": question }, h("small", {}, question), row(buttons));

/** @type {(scene: Scene, bout: Bout, hits: (face: number) => boolean) => HTMLElement} */
function rolledDice(scene, { faces }, hits) {
  const { one_die } = scene.game.formulas;
  const dice = faces.map((face, at) => {
    const word = hits(face) ? "hit" : "miss";
    /** @type {BoutRule} */
    const reroll = (bout, dice) => void bout.faces.splice(at, 1, dice.roll(one_die, "Lucky Charm").total);
    const more = { class: "rs-button ff-die", key: `${at}`, "aria-label": `Reroll die ${at + 1}: ${face}, ${word}` };
    return step(scene, [h("b", {}, face), h("small", {}, word)], `Reroll a ${face}`, reroll, more);
  });
  return offer("Spending a Lucky Charm? Tap a die to reroll it.", dice);
}

/** @type {(scene: Scene, bout: Bout) => Turn} */
function heroesTurn(scene, bout) {
  const { game, party } = scene;
  const { agility, health, faces } = bout;
  /** @type {(hits: number) => BoutRule} */
  const strike = (hits) => (now) => {
    Object.assign(now, rules.afterHeroes(now, hits));
    return `The Heroes scored ${plural(hits, "hit")}.`;
  };
  const scoring = (/** @type {number} */ hits) => `Score ${plural(hits, "hit")}`;
  const hit = (/** @type {number} */ face) => face >= agility;
  const rolled = faces.filter(hit).length;
  if (faces.length > 0)
    return { main: mainStep(scene, scoring(rolled), strike(rolled)), body: [rolledDice(scene, bout, hit)] };
  const dice = rules.diceOf(game, party);
  /** @type {(needed: number, words: string) => Child} */
  function odds(needed, words) {
    const chance = rollOf(game, "hero-attack", { dice, agility, health: needed }).chance();
    return chance && h("div", {}, `${words}: `, h("b", { title: chance.fraction }, chance.percent));
  }
  const counts = Array.from({ length: Math.min(dice, health) + 1 }, (_, hits) =>
    step(scene, hits === health && dice > hits ? `${hits}+` : hits, scoring(hits), strike(hits)),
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
  const standing = rules.standing(party);
  /** @type {(victims: Hero[], otherwise?: string) => BoutRule} */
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
  if (move === rules.AREA_ATTACK) return { main: mainStep(scene, "Hit every Hero", strike(standing)), body: [effect] };
  if (move !== rules.TARGET_ATTACK) {
    const main = step(scene, "Done", "The Enemy's Move", strike([], "The Enemy did not attack."), MAIN);
    return { main, body: ["First turn its dials as the card says.", effect] };
  }
  const choose = offer("Rolled your own, or does the card name its target? Tap who is hit.", [
    ...standing.map((hero) => step(scene, hero.name, `Hit ${hero.name}`, strike([hero]), { key: hero.id })),
    step(scene, "Nobody", "It misses", strike([])),
  ]);
  if (rules.offTrack(game, party).length > 0) {
    const menus = standing.map((hero) => spaceMenu(scene, hero));
    const why = warning("To roll the Target Die, give each Hero their own space on the Target Track.");
    return { main: false, body: [why, h("div", { class: "ff-pair" }, menus), choose] };
  }
  /** @type {BoutRule} */
  const roll = (now, dice) => void now.faces.push(dice.roll(game.formulas.one_die, "Target Die").total);
  if (bout.faces.length === 0) return { main: mainStep(scene, "Roll the Target Die", roll), body: [choose] };
  const targets = rules.targetsAt(party, bout.faces[0]);
  const main = mainStep(scene, targets[0] ? `Hit ${targets[0].name}` : "It misses", strike(targets));
  return { main, body: [rolledDice(scene, bout, () => targets.length > 0), choose] };
}

/** @type {(scene: Scene, bout: Bout, move: string, name: string) => Turn & {title: string, rule: string}} */
export function turnOf(scene, bout, move, name) {
  const over = { rule: "ending", main: newGameButton(scene, true), body: [] };
  if (bout.health > 0) {
    if (rules.standing(scene.party).length === 0)
      return { ...over, title: "Every Hero is Knocked Out. You lose the game." };
    return bout.side === "enemy"
      ? { title: `Enemy's turn: ${name}`, rule: "moves", ...enemyTurn(scene, bout, move) }
      : { title: "Heroes' turn", rule: "attack", ...heroesTurn(scene, bout) };
  }
  if (scene.fight.card.monster) return { ...over, title: "The Monster is defeated. You win the game!" };
  const main = mainStep(scene, "Set up the next fight", (_, __, { fight }) =>
    Object.assign(fight, noFight(fight.absent)),
  );
  const then = "The Party Leader shares the Reward among those still standing. Clear the Location, and pass the lead.";
  return { title: "The Enemy is defeated.", rule: "reward", main, body: [then] };
}
