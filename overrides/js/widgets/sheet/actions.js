// The buttons that a sheet declares: they ask, roll, set and reset.

import { ruleLink } from "../../core/game.js";
import { hasDice } from "../../dice/tree.js";
import { isPick } from "../../saves/characters.js";
import { same } from "../../state/patch.js";
import { Refusal } from "../../state/slots.js";
import { button } from "../../ui/dom.js";
import { numberText } from "../../ui/numbers.js";
import { labelOf } from "../values.js";
import { readSheet, withItem } from "./reader.js";
import { fieldsOf, isNumber, itemNamed, itemsOf, resetCounters } from "./values.js";

/** @typedef {import("../../kit/dice.js").Dice} Dice */
/** @typedef {import("./view.js").View} View */
/** @typedef {import("./values.js").Character} Character */
/** @typedef {import("./reader.js").Reader} Reader */
/** @typedef {import("./values.js").Tree} Tree */
/** @typedef {import("../../core/shapes.js").Button} Action */
/** @typedef {{list: string, key: string}} ItemPlace */
/** @typedef {Pick<View, "game" | "sheet">} Rules */

/**
 * Move a counter, within its bounds. One that was typed beyond them may stay there, but goes no further.
 * @param {Rules} rules
 * @param {Character} character
 * @param {string} key
 * @param {(now: number) => number} move
 */
export function moveCounter({ game, sheet }, character, key, move) {
  const { number, calculate } = readSheet(game, sheet, character);
  const [field, now] = [fieldsOf(sheet)[key], number(key)];
  const low = Math.min(now, field.min ? calculate(field.min) : 0);
  const high = field.max ? Math.max(now, number(`${key}.max`)) : Infinity;
  character.values[key] = Math.max(low, Math.min(high, move(now)));
}

/** @type {(rules: Rules, character: Character, place?: ItemPlace) => {reader: Reader, item?: import("./values.js").Item}} */
function readAt({ game, sheet }, character, place) {
  const reader = readSheet(game, sheet, character);
  const item = place && itemsOf(character, place.list).find(({ key }) => key === place.key);
  return { item, reader: item ? withItem(game, reader, fieldsOf(sheet)[place.list], item) : reader };
}

/**
 * A roll widget's choice takes the row or option of the sheet's choice that is named, or the option of that value.
 * @type {(input: import("../../core/shapes.js").Input | undefined, tree: Tree, reader: Reader) => unknown}
 */
function inputValue(input, tree, reader) {
  const value = reader.calculate(tree);
  if (input?.type !== "choice") return value;
  const pick = tree.op === "var" && reader.held(tree.name);
  if (isPick(pick) && (input.table || pick.id in input.options)) return pick.id;
  return Object.keys(input.options).find((label) => reader.calculate(input.options[label]) === value);
}

/** @type {(view: View, action: Action, reader: Reader, label: string, dice: Dice) => Record<string, number>} */
function rollFor({ game }, action, reader, label, dice) {
  if (action.roll) return { roll: dice.roll(reader.bind(action.roll), label).total };
  if (!action.widget) return {};
  const { inputs } = game.widgets[action.widget];
  const values = Object.entries(action.inputs).map(([name, tree]) => [name, inputValue(inputs[name], tree, reader)]);
  const { total, success } = dice.play(action.widget, Object.fromEntries(values), label);
  return { roll: total ?? 0, success: Number(success) };
}

/** @type {(rules: Rules, character: Character, action: Action, given: (tree: Tree, key: string) => number, place?: ItemPlace) => string} */
function setAndReset(rules, character, action, given, place) {
  const fields = fieldsOf(rules.sheet);
  const { reader, item } = readAt(rules, character, place);
  const watched = Object.keys(fields).filter((key) => fields[key].type === "counter" || key in action.set);
  const before = watched.map((key) => reader.number(key));
  const changes = Object.entries(action.set).map(([key, tree]) => ({ key, value: given(tree, key) }));
  const [untouched, itemBefore] = structuredClone([character.values, item]);
  const isCounter = (/** @type {{key: string}} */ { key }) => fields[key]?.type === "counter";
  for (const { key, value } of changes.filter((change) => !isCounter(change) && isNumber(change.value))) {
    const own = key.replace(/^item\./, "");
    const [values, field] =
      own === key ? [character.values, fields[key]] : [item?.values, fields[place?.list ?? ""].each[own]];
    if (values) values[own] = field.type === "switch" ? value !== 0 : value;
  }
  // Counters come last, since the same button may have raised their maximum.
  for (const { key, value } of changes.filter(isCounter)) moveCounter(rules, character, key, () => value);
  resetCounters(rules.sheet, character, action.reset);
  const after = readSheet(rules.game, rules.sheet, character).number;
  const moved = watched.flatMap((key, index) =>
    after(key) === before[index]
      ? []
      : `${labelOf(key, fields[key])} ${numberText(before[index])} → ${numberText(after(key))}`,
  );
  if (moved.length > 0 || !same(item, itemBefore)) return moved.join(", ") || "done";
  character.values = /** @type {Character["values"]} */ (untouched);
  return "";
}

/** @type {(rules: Rules, character: Character, action: Action, reader: Reader) => string[]} */
const addRows = ({ game, sheet }, character, action, reader) =>
  Object.entries(action.add).map(([key, source]) => {
    const answer = Object.hasOwn(action.ask, source) ? reader.held(source) : source;
    const name = (isPick(answer) ? answer.name : (answer ?? "")).trim();
    if (name) character.values[key] = [...itemsOf(character, key), itemNamed(game, fieldsOf(sheet)[key], name)];
    return name && `added ${name}`;
  });

/** @type {(view: View, action: Action, label: string, place?: ItemPlace) => Promise<void>} */
async function perform(view, action, label, place) {
  const asks = Object.keys(action.ask).length > 0;
  const answers = asks ? await view.ask(label, action.ask, action.see && ruleLink(action.see)) : {};
  if (!answers) return;
  /** @type {import("./view.js").CharacterRule} */
  function rule(character, dice) {
    const at = readAt(view, character, place);
    if (place && !at.item) throw new Refusal("That item is no longer on the sheet.");
    const reader = at.reader.with(action.ask, answers ?? {});
    const rolled = rollFor(view, action, reader, label, dice);
    /** @type {(tree: Tree, key: string) => number} */
    function given(tree, key) {
      const bound = reader.bind(tree, rolled);
      if (!hasDice(bound)) return reader.calculate(bound);
      return dice.roll(bound, `${label}: ${labelOf(key, fieldsOf(view.sheet)[key] ?? {})}`).total;
    }
    const changes = [setAndReset(view, character, action, given, place), ...addRows(view, character, action, reader)];
    const moved = changes.filter(Boolean).join(", ");
    return moved || !("roll" in rolled) ? { text: `${label}: ${moved || "no change"}.`, link: action.see } : "";
  }
  await view.act(label, rule, { again: onlyRolls(action) });
}

/** @param {Action} action */
const onlyRolls = (action) => Object.keys({ ...action.set, ...action.add }).length + action.reset.length === 0;

/**
 * @param {View} view
 * @param {Action[]} actions
 * @param {string} [subject] The field or item that the buttons stand beside.
 * @param {ItemPlace} [place]
 */
export function actionButtons(view, actions, subject = "", place = undefined) {
  const { reader } = place ? readAt(view, view.character, place) : view;
  return actions
    .filter((action) => !action.when || reader.calculate(action.when))
    .map((action) => {
      const label = subject ? `${subject}: ${action.label}` : action.label;
      return button(action.label, () => perform(view, action, label, place), {
        "aria-label": label,
        repeat: onlyRolls(action),
      });
    });
}
