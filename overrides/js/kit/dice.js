// The dice that a rule is handed. With "Real dice" on, a rule stops at the first die whose face it does not know, the
// player is asked, and the rule runs again from the start with the faces so far. So one rule serves both ways.

import { SETTINGS } from "../core/settings.js";
import { drawOne, sizeOf } from "../dice/bag.js";
import { resolve, roll } from "../dice/evaluate.js";
import { record } from "../dice/log.js";
import { parseDice } from "../dice/parse.js";
import { randomBelow, shuffle } from "../dice/random.js";
import { toText } from "../dice/text.js";
import { openSlot } from "../state/slots.js";
import { field } from "../ui/field.js";
import { answerSheet, endTap, waitFor } from "../ui/questions.js";
import { asRoll, rollWidget } from "../widgets/play.js";
import { askFaces } from "./faces.js";

/** @typedef {import("../dice/log.js").Entry} Entry */
/** @typedef {import("../dice/tree.js").Tree} Tree */
/** @typedef {import("../dice/bag.js").Kind} Kind */
/** @typedef {(sides: number, faces?: string[], unasked?: () => number) => number} Random `unasked` rolls for the player. */

/**
 * @typedef {object} Dice
 * @property {(dice: Tree | string, label?: string, scope?: import("../dice/tree.js").Scope) => import("../dice/evaluate.js").Roll} roll
 * @property {(widgetId: string, inputs?: Record<string, unknown>, label?: string) => ReturnType<typeof rollWidget>} play
 * @property {<T>(label: string, options: T[], nameOf?: (option: T) => string) => T} pick One, all equally likely.
 * @property {<K extends Kind>(label: string, bag: K[], nameOf?: (kind: K) => string) => K | undefined} draw
 * @property {<T>(items: T[]) => T[]} shuffle Never asked for.
 * @property {(label: string) => Random} source For code that takes a `random` function.
 * @property {(entry: Entry) => void} log Adds to the roll log, if the rule runs to its end.
 * @property {(who: string) => Dice} by The same dice, whose rolls the log puts down to someone.
 * @property {boolean} real
 */

/** @typedef {{label: string, sides: number, faces?: string[], earlier: string[]}} Question */

class Unknown extends Error {
  /** @param {Question} question */
  constructor(question) {
    super();
    this.question = question;
  }
}

export const usesRealDice = () => openSlot(SETTINGS).read().realDice === "on";

/** The switch for real dice, which holds for the whole site. Draw it again when the settings change. */
export const realDiceSwitch = () =>
  field({ type: "switch", label: "Real dice", attributes: { "data-real-dice": true } }, usesRealDice(), (on) =>
    openSlot(SETTINGS).update((settings) => ({ ...settings, realDice: on ? "on" : "" })),
  );

/**
 * Dice whose chance comes from a function, such as a seeded one in a test.
 * @param {import("../core/game.js").Game | undefined} game Only `play` needs it.
 * @param {(label: string) => Random} [source]
 * @param {{entries?: Entry[], hidden?: Random, real?: boolean, who?: string}} [more] `hidden` serves shuffles.
 * @returns {Dice}
 */
export function createDice(game, source = () => randomBelow, more = {}) {
  const { entries = [], hidden = source(""), real = false, who } = more;
  /** @param {Entry} entry */
  const log = (entry) => void entries.push({ ...(who && { who }), ...entry });
  /** @type {Dice["pick"]} */
  const pick = (label, options, nameOf = String) =>
    options[options.length > 1 ? source(label)(options.length, options.map(nameOf)) : 0];
  return {
    real,
    source,
    pick,
    shuffle: (items) => shuffle(items, hidden),
    log,
    by: (name) => createDice(game, source, { entries, hidden, real, who: name }),
    roll(dice, label = "", scope = {}) {
      const tree = resolve(typeof dice === "string" ? parseDice(dice) : dice, scope);
      const expression = toText(tree);
      const result = roll(tree, {}, source([label, expression].filter(Boolean).join(": ")));
      log({ label, expression, ...result });
      return result;
    },
    play(widgetId, inputs = {}, label = undefined) {
      if (!game) throw new TypeError("these dice have no game");
      const widget = asRoll(game, game.widgets[widgetId]);
      const result = rollWidget(game, widget, inputs, source(label ?? widget.title));
      log({ ...result.entry, label: label ?? result.entry.label });
      return result;
    },
    draw(label, bag, nameOf = (kind) => kind.id) {
      if (!real || sizeOf(bag) === 0) return drawOne(bag, hidden);
      const left = bag.filter((kind) => kind.count > 0);
      const byCount = () => left.indexOf(/** @type {any} */ (drawOne(left)));
      return left[source(label)(left.length, left.map(nameOf), byCount)];
    },
  };
}

/**
 * Run something that rolls, and then log its rolls. It may run several times, so it must change nothing until its last
 * die is known. Unless the player has to be asked, it is all done before this returns.
 * @template T
 * @param {import("../core/game.js").Game | undefined} game
 * @param {(dice: Dice, entries: Entry[]) => T} work
 * @param {() => unknown} [again] What the strip's "Roll again" does. Without it, the button is not offered.
 * @returns {Promise<T | undefined>} Nothing if the player cancels.
 */
export async function withDice(game, work, again) {
  const real = usesRealDice();
  const kept = answerSheet();
  kept.tape ??= [];
  /** @type {{sides: number, value: number}[]} Every result so far, so that each run sees the same ones. */
  const tape = kept.tape;
  /** @type {number[]} Faces that were typed ahead. */
  let typed = [];
  let asks = real;
  /** @type {ReturnType<typeof askFaces> | undefined} */
  let asking;
  for (;;) {
    let position = 0;
    /** @type {(sides: number, otherwise: () => number) => number} */
    const next = (sides, otherwise) => {
      if (tape[position]?.sides !== sides) tape.splice(position, Infinity, { sides, value: otherwise() });
      return tape[position++].value;
    };
    /** @type {Random} */
    const hidden = (sides) => next(sides, () => randomBelow(sides));
    /** @type {(label: string) => Random} */
    const source = (label) => {
      /** @type {string[]} */
      const earlier = [];
      return (sides, faces, unasked = () => randomBelow(sides)) => {
        const value = next(sides, () => {
          if (!asks || sides === 1) return unasked();
          if (typed[0] < sides) return /** @type {number} */ (typed.shift());
          throw new Unknown({ label, sides, faces, earlier });
        });
        earlier.push(faces?.[value] ?? String(value + 1));
        return value;
      };
    };
    /** @type {Entry[]} */
    const entries = [];
    try {
      const result = work(createDice(game, source, { entries, hidden, real }), entries);
      endTap();
      asking?.close();
      for (const entry of entries) record(entry, again);
      return result;
    } catch (error) {
      if (!(error instanceof Unknown)) {
        asking?.close();
        throw error;
      }
      asking ??= askFaces(kept);
      const answer = await waitFor(asking.ask(error.question));
      if (!answer) return undefined;
      [typed, asks] = [answer, answer.length > 0];
    }
  }
}
