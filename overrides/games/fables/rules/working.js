// The working of one action: its lines, which the Guide may overrule, and the rolls and answers that it rests on.

import { expression, nameOf } from "rulesite/kit";
import { keyOf, mark, marksOf, numbers } from "./character.js";

/** @import {Game, Row, Tree} from "rulesite/kit" */
/** @import {Member} from "./character.js" */
/** @import {Moment} from "./mechanics.js" */

/**
 * @typedef {object} Scene
 * @property {Member[]} members
 * @property {{round: number, isTask: boolean, stack: {id: string, count: number}[]}} [fight] A lone sheet has none.
 * @property {string[]} [zones] Their names.
 * @property {Record<string, number>} [readings] By ruling, where the group's differs from the site's.
 */

/**
 * Plain JSON, so that a half-played one can be stored. Its other keys depend on its type.
 * @typedef {{type: string, by?: string, answers?: Record<string, any>, overruled?: string[]} & Record<string, any>} Action
 */

/**
 * A "bar" that stands refuses the action. A "maybe" is a rule that the tool cannot judge, and stands only if overruled.
 * @typedef {object} Line
 * @property {string} id
 * @property {string} text
 * @property {"bar" | "rule" | "roll" | "result" | "maybe"} kind
 * @property {boolean} stands
 * @property {boolean} [fixed] It has no switch: it changes nothing, or it is a total.
 * @property {number} [value] A rolled total, which an answer with this line's id replaces.
 * @property {{url: string, title: string}} [link]
 */

/** @typedef {{id: string, text: string, kind: "choice" | "test" | "roll", options?: {value: any, label: string}[]}} Question */
/** @typedef {{name: string, html: string, url: string}} Reminder */

/**
 * Any of these may give nothing, which puts the question to the player.
 * @typedef {object} Dice
 * @property {(test: {label: string, token: "Odd" | "Even", edge: number}) => boolean | undefined} [test]
 * @property {(dice: {label: string, tree: Tree}) => number | undefined} [roll]
 * @property {(question: Question) => unknown} [choose]
 */

/** Thrown to stop an action at a bar or a question. */
export const HALT = Symbol("halt");

/** @type {(member: Member | undefined) => string} */
export const named = (member) => (member ? nameOf(member.character) : "the target");

/** Any Boon and any Bane cancel. @param {number[]} edges */
export const netEdge = (edges) => Number(edges.some((edge) => edge > 0)) - Number(edges.some((edge) => edge < 0));

/** Dice that are rolled twice, to keep the better or the worse. @type {(dice: string, edge: number) => string} */
export function withEdge(dice, edge) {
  if (edge === 0 || !expression(dice).hasDice) return dice;
  if (/^1d\d+$/.test(dice)) return `2${dice.slice(1)}${edge > 0 ? "kh1" : "kl1"}`;
  return `${edge > 0 ? "max" : "min"}(${dice},${dice})`;
}

export class Working {
  /** @type {Line[]} */ lines = [];
  /** @type {Reminder[]} */ reminders = [];
  /** @type {Question | undefined} */ question;
  /** @type {"action" | "reaction" | ""} */ spends = "";
  /** The Attacks of Opportunity on offer. @type {{by: string, target: string}[]} */ chances = [];
  /** The weapon or Ability in use. @type {{by: Member, sources: import("./means.js").Source[]} | undefined} */ using;
  /** The conditions that this action has given, which it does not also end. @type {unknown[]} */ given = [];
  /** The attacks made this Round before this one. @type {number | undefined} */ attacksMade;
  /** What to do once the action is complete. @type {(() => unknown)[]} */ later = [];

  /**
   * @param {Game} game
   * @param {Scene} scene
   * @param {Action} action
   * @param {Dice} dice
   * @param {(work: Working, moment: Moment) => boolean} trigger Carries out deeds. They cause harm, which sets off more.
   */
  constructor(game, scene, action, dice, trigger) {
    this.trigger = (/** @type {Moment} */ moment) => trigger(this, moment);
    this.game = game;
    this.scene = scene;
    this.dice = dice;
    /** @type {Action & {answers: Record<string, any>}} */
    this.action = { ...action, answers: { ...action.answers } };
  }

  /** @param {string | undefined} key */
  member(key) {
    return this.scene.members.find((member) => keyOf(member) === key);
  }

  /** A lone sheet keeps this as a mark. */
  get inInitiative() {
    const { fight, members } = this.scene;
    return fight ? fight.round > 0 : "fighting" in marksOf(members[0].character);
  }

  get inCombat() {
    return this.inInitiative && !this.scene.fight?.isTask;
  }

  /** On a lone sheet, whatever happens only in a fight starts one. */
  engage() {
    if (!this.scene.fight) mark(this.scene.members[0].character, "fighting", "fight");
  }

  /** @param {string} ruling */
  reading(ruling) {
    return this.scene.readings?.[ruling] ?? this.game.rulings[ruling].taken;
  }

  /**
   * Write a line, once, and learn whether it stands.
   * @param {Line["kind"]} kind
   * @param {string} id
   * @param {string} text
   * @param {string | Row} [about] A key of the sheet's links, or a row.
   * @param {Partial<Line>} [more]
   */
  line(kind, id, text, about, more) {
    const stands = Boolean(more?.fixed) || (kind === "maybe") === (this.action.overruled ?? []).includes(id);
    const { links } = this.game.widgets.character;
    const link = typeof about === "object" ? { url: about._url, title: about._name } : links[about ?? ""];
    const line = { id, text: text[0].toUpperCase() + text.slice(1), kind, stands, link, ...more };
    if (!this.lines.some((other) => other.id === id)) this.lines.push(line);
    return stands;
  }

  /** @type {(text: string, about?: string | Row) => void} */
  tell(text, about) {
    this.line("result", `told:${this.lines.length}`, text, about, { fixed: true });
  }

  /** One of two results. Overruling it gives the other. @type {(id: string, holds: boolean, yes: string, no: string, about?: string) => boolean} */
  verdict(id, holds, yes, no, about) {
    if (this.line("result", id, holds ? yes : no, about)) return holds;
    this.tell(holds ? no : yes, about);
    return !holds;
  }

  /** @type {(row: Row, html: string) => void} */
  remind({ _name: name, _url: url }, html) {
    if (this.reminders.some((other) => other.url === url && other.html === html)) return;
    this.reminders.push({ name, html, url });
  }

  /** Stop if a bar stands. Nothing may be changed or rolled before this. */
  gate() {
    if (this.lines.some(({ kind, stands }) => kind === "bar" && stands) || this.action.dry) throw HALT;
  }

  /** Stop, with no way to overrule it. @type {(text: string, about?: string) => never} */
  refuse(text, about) {
    this.line("bar", "refused", text, about, { fixed: true });
    throw HALT;
  }

  /** @type {(question: Question, find: () => unknown) => any} */
  #settle(question, find) {
    const { answers } = this.action;
    const given = answers[question.id];
    const fits = question.options ? question.options.some(({ value }) => value === given) : Number.isFinite(given);
    const value = fits ? given : find();
    if (value === undefined) {
      this.question = question;
      throw HALT;
    }
    answers[question.id] = value;
    return value;
  }

  /** @type {<T>(id: string, text: string, options: [value: T, label: string][]) => T} */
  ask(id, text, options) {
    if (options.length === 1) return options[0][0];
    /** @type {Question} */
    const question = { id, text, kind: "choice", options: options.map(([value, label]) => ({ value, label })) };
    return this.#settle(question, () => this.dice.choose?.(question));
  }

  /** The Boon or Bane that was set for a character's next Check or Test, which this uses up. @param {Member} member */
  takeEdge(member) {
    const edge = "edge" in member.character.values ? numbers(this.game, member.character)("edge") : 0;
    const text = `${named(member)} had ${edge > 0 ? "Boon" : "Bane"} waiting for this roll.`;
    if (edge === 0 || !this.line("rule", `edge:${keyOf(member)}`, text, "edge")) return 0;
    delete member.character.values.edge;
    return edge;
  }

  /** A Test of Fate. Overruling its line turns the result. @type {(member: Member, id: string, what: string, edges?: number[], about?: string | Row) => boolean} */
  test(member, id, what, edges = [], about = undefined) {
    const made = this.lines.find((line) => line.id.startsWith(`${id}@`));
    if (made) return made.stands === this.action.answers[made.id];
    const edge = netEdge([...edges, this.takeEdge(member)]);
    const label = `${what} (${named(member)})`;
    const text = `${label}${["", " with Boon", " with Bane"].at(edge)}`;
    const token = numbers(this.game, member.character)("token") ? "Odd" : "Even";
    const options = [
      { value: true, label: "Passed" },
      { value: false, label: "Failed" },
    ];
    const passed = this.#settle({ id: `${id}@${edge}`, text: `${text}: Test Fate.`, kind: "test", options }, () =>
      this.dice.test?.({ label, token, edge }),
    );
    return this.line("roll", `${id}@${edge}`, `${text}: ${passed ? "passed" : "failed"}.`, about) === passed;
  }

  /** With no dice, the player gives the number. @type {(id: string, label: string, dice: string) => number} */
  roll(id, label, dice) {
    const tree = dice ? expression(dice).tree : undefined;
    if (tree && !expression(tree).hasDice) return expression(tree).highest;
    const text = dice ? `${label}, ${expression(dice).shown}` : label;
    const value = this.#settle(
      { id: `${id}@${dice}`, text, kind: "roll" },
      () => tree && this.dice.roll?.({ label, tree }),
    );
    this.line("roll", `${id}@${dice}`, `${text}: ${value}.`, undefined, { fixed: true, value });
    return value;
  }
}
