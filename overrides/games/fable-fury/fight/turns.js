// During a fight: the Enemy's dials, and the one turn that is to be played now.

import {
  button,
  chanceOf,
  findRow,
  fractionText,
  fragment,
  h,
  MAX_DICE,
  percent,
  playRoll,
  plural,
  rollAndLog,
  ruleLink,
  warning,
} from "rulesite/kit";
import { enemyDials, mainButton, panel } from "./parts.js";
import * as rules from "./rules.js";
import { blankCard } from "./state.js";

/** @typedef {import("../fight.js").Scene} Scene */
/** @typedef {import("./rules.js").Bout} Bout */
/** @typedef {import("./rules.js").Hero} Hero */
/** @typedef {import("../../../js/ui/dom.js").Child} Child */

/** @type {(scene: Scene, change: Partial<Bout>) => void} */
const setOnBout = ({ edit }, change) => edit((fight) => void Object.assign(fight.bout ?? {}, change));

/** @type {(scene: Scene, label: string) => number} */
const rollOne = ({ game }, label) => rollAndLog(game.formulas.one_die, {}, label).total;

/** @type {(question: string, buttons: HTMLElement[]) => HTMLElement} For dice that were rolled on the table. */
const byHand = (question, buttons) =>
  h(
    "div",
    { role: "group", "aria-label": question },
    h("p", { class: "rs-muted" }, question),
    h("div", { class: "rs-row" }, buttons),
  );

/** @type {(scene: Scene, bout: Bout, describe: (face: number) => string) => HTMLElement} */
function rolledDice(scene, bout, describe) {
  const dice = bout.faces.map((face, index) =>
    button(
      [h("b", {}, face), h("span", {}, describe(face))],
      () => setOnBout(scene, { faces: bout.faces.with(index, rollOne(scene, "Lucky Charm")) }),
      {
        class: "rs-button ff-die",
        "data-key": `die-${index}`,
        "aria-label": `Reroll die ${index + 1}: ${face}, ${describe(face)}`,
      },
    ),
  );
  return byHand("Spending a Lucky Charm? Tap a die to reroll it.", dice);
}

/** @type {(scene: Scene, bout: Bout) => Child[]} */
function heroesTurn(scene, bout) {
  /** @param {number} count */
  const strike = (count) =>
    scene.advance({ bout: rules.afterHeroes(bout, count, `The Heroes scored ${plural(count, "hit")}.`) });
  if (bout.faces.length > 0) {
    const count = bout.faces.filter((face) => rules.hits(bout, face)).length;
    return [
      mainButton(`Score ${plural(count, "hit")}`, () => strike(count)),
      rolledDice(scene, bout, (face) => (rules.hits(bout, face) ? "hit" : "miss")),
    ];
  }
  const dice = rules.diceOf(scene.game, scene.party);
  if (dice > MAX_DICE) return [warning(`That is over the limit of ${MAX_DICE} dice in one roll.`)];
  const values = { dice, agility: bout.agility, health: bout.health };
  /** @type {(health: number, words: string) => Child} */
  const odds = (health, words) => {
    const chance = chanceOf(scene.game, "hero-attack", { ...values, health });
    return chance && h("div", {}, `${words}: `, h("b", { title: fractionText(chance) }, percent(chance)));
  };
  const roll = () => {
    const groups = playRoll(scene.game, "hero-attack", values, "Heroes attack").dice;
    setOnBout(scene, { faces: groups.flatMap(({ rolls }) => rolls.flatMap((die) => die.faces)) });
  };
  const counts = Array.from({ length: Math.min(dice, bout.health) + 1 }, (_, count) => count);
  return [
    mainButton(`Roll ${plural(dice, "die", "dice")} for ${bout.agility}+`, roll),
    h("div", {}, odds(1, "Any hit"), odds(bout.health, "Defeating it with this roll"), ruleLink(scene.links.dice)),
    byHand(
      "Rolled your own? Tap the number of hits.",
      counts.map((count) => button(count === bout.health && dice > count ? `${count}+` : count, () => strike(count))),
    ),
  ];
}

/** @type {(scene: Scene, bout: Bout, victims: Hero[], otherwise?: string) => void} */
function endEnemyTurn({ game, advance }, bout, victims, otherwise = "The attack missed.") {
  const losses = victims.map((hero) => ({ hero, lost: rules.healthLost(game, bout, hero) }));
  const told = losses.map(
    ({ hero, lost }) => `${hero.name} lost ${lost} Health${lost === hero.health ? " and is Knocked Out" : ""}.`,
  );
  advance({ bout: rules.afterEnemy(bout, told.join(" ") || otherwise) }, losses);
}

/** @type {(scene: Scene, bout: Bout) => Child[]} */
function targetAttack(scene, bout) {
  const { party } = scene;
  const picks = [
    ...rules.standing(party).map((hero) => button(hero.name, () => endEnemyTurn(scene, bout, [hero]))),
    button("Nobody", () => endEnemyTurn(scene, bout, [])),
  ];
  const choose = byHand("Rolled your own, or does the card name its target? Tap who is hit.", picks);
  if (bout.faces.length === 0) {
    return [
      mainButton("Roll the Target Die", () => setOnBout(scene, { faces: [rollOne(scene, "Target Die")] })),
      choose,
    ];
  }
  const target = rules.targetAt(party, bout.faces[0]);
  return [
    mainButton(target ? `Hit ${target.name}` : "It misses", () => endEnemyTurn(scene, bout, target ? [target] : [])),
    rolledDice(scene, bout, () => (target ? "hit" : "miss")),
    choose,
  ];
}

/** @type {(scene: Scene, bout: Bout) => HTMLElement} */
function enemyTurn(scene, bout) {
  const { game, fight, party, links } = scene;
  const id = rules.movesOf(game, fight.card)[rules.moveIndex(game, fight.card, bout)];
  const row = findRow(game.tables["enemy-moves"], id);
  const title = `Enemy's turn: ${row?._name ?? id}`;
  if (id === rules.TARGET_ATTACK) return panel(title, links.moves, ...targetAttack(scene, bout));
  const effect = h("div", { class: "rs-muted" }, fragment(row?.effect ?? ""));
  if (id === rules.AREA_ATTACK) {
    const hitAll = () => endEnemyTurn(scene, bout, rules.standing(party));
    return panel(title, links.moves, mainButton("Hit every Hero", hitAll), effect);
  }
  const done = () => endEnemyTurn(scene, bout, [], "The Enemy did not attack.");
  return panel(
    title,
    links.moves,
    mainButton("Done", done),
    h("p", {}, "First turn its dials as the card says."),
    effect,
  );
}

/** @type {(scene: Scene, bout: Bout) => HTMLElement} */
export function turnView(scene, bout) {
  const { links, fight, party, advance } = scene;
  const result = rules.resultOf(bout, party);
  if (result === "open") {
    return bout.side === "enemy"
      ? enemyTurn(scene, bout)
      : panel("Heroes' turn", links.attack, ...heroesTurn(scene, bout));
  }
  const next = mainButton("Set up the next fight", () => advance({ bout: null, card: blankCard() }));
  if (result === "lost") return panel("Every Hero is Knocked Out. You lose the game.", links.ending, next);
  if (fight.card.monster) return panel("The Monster is defeated. You win the game!", links.ending, next);
  const steps = "The Party Leader shares the Reward among those still standing. Clear the Location, and pass the lead.";
  return panel("The Enemy is defeated.", links.reward, next, h("p", {}, steps));
}

/** @type {(scene: Scene, bout: Bout) => HTMLElement} */
export function enemyView(scene, bout) {
  const { game, fight, links } = scene;
  const next = rules.moveIndex(game, fight.card, bout);
  const moves = rules
    .movesOf(game, fight.card)
    .map((id, index) =>
      h(
        "span",
        { role: "listitem", "aria-current": index === next && "step" },
        findRow(game.tables["enemy-moves"], id)?._name ?? id,
      ),
    );
  return panel(
    fight.card.name.trim() || (fight.card.monster ? "The Monster" : "The Enemy"),
    links.setup,
    enemyDials(bout, (key, value) => setOnBout(scene, { [key]: value })),
    h("div", { class: "ff-moves", role: "list", "aria-label": "Moves" }, moves),
  );
}
