// The controls for a widget's inputs.

import { originBadge } from "../core/game.js";
import { openReadings, rulingsPanel } from "../saves/rulings.js";
import { button, fill, h } from "../ui/dom.js";
import { redraw } from "./sheet/redraw.js";
import {
  applies,
  boundsOf,
  choicesOf,
  inputsOf,
  labelOf,
  remembered,
  rulingsReadBy,
  scopeOf,
  valuesOf,
} from "./values.js";

/** @typedef {import("./values.js").Input} Input */
/** @typedef {import("./values.js").Values} Values */
/** @typedef {import("../core/game.js").Game} Game */
/** @typedef {{element: HTMLElement, show: (value: number | string) => void}} Control */
/** @typedef {(label: string, input: Input, set: (value: number | string) => void, game: Game) => Control} Builder */

let lastId = 0;
const newId = () => `rs-input-${++lastId}`;

/** @type {Builder} */
function numberControl(label, input, set) {
  const [min, max] = boundsOf(input);
  let current = 0;
  // Half-typed text, such as a lone minus, changes nothing, and is replaced when the reader moves on.
  const oninput = () => Number.isFinite(field.valueAsNumber) && set(Math.round(field.valueAsNumber));
  const onblur = () => Object.assign(field, { value: String(current) });
  /** @type {HTMLInputElement} */
  const field = h("input", { type: "number", id: newId(), min: input.min, max: input.max, oninput, onblur });
  const move = (/** @type {number} */ step) => {
    set(current + step);
    onblur();
  };
  const steps = [-1, 1].map((step) =>
    button(step < 0 ? "−" : "+", () => move(step), {
      "aria-label": step < 0 ? "Decrease" : "Increase",
      "aria-describedby": `${field.id}-label`,
    }),
  );
  return {
    element: h(
      "div",
      { class: "rs-input" },
      h("label", { for: field.id, id: `${field.id}-label` }, label),
      h("div", { class: "rs-stepper" }, steps[0], field, steps[1]),
    ),
    show(value) {
      current = Number(value);
      if (document.activeElement !== field) onblur();
      steps[0].setAttribute("aria-disabled", String(current <= min));
      steps[1].setAttribute("aria-disabled", String(current >= max));
    },
  };
}

/** @type {Builder} */
function switchControl(label, _input, set) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", onchange: () => set(Number(box.checked)) });
  return {
    element: h("label", { class: "rs-input rs-check" }, box, label),
    show: (value) => Object.assign(box, { checked: Boolean(value) }),
  };
}

/** @type {Builder} */
function choiceControl(label, input, set, game) {
  const choices = choicesOf(game, input);
  const options = choices.map((choice) => h("option", { value: choice.value }, choice.label));
  /** @type {HTMLSelectElement} */
  const select = h("select", { id: newId(), onchange: () => set(select.value) }, options);
  const badge = h("span");
  return {
    element: h("div", { class: "rs-input" }, h("div", {}, h("label", { for: select.id }, label), " ", badge), select),
    show(value) {
      select.value = String(value);
      const origin = choices.find((choice) => choice.value === value)?.row?._origin ?? "book";
      fill(badge, origin !== "book" && originBadge(origin));
    },
  };
}

/** @type {Builder} */
function edgeControl(label, input, set) {
  const name = newId();
  const radios = [-1, 0, 1].map((value) => h("input", { type: "radio", name, value, onchange: () => set(value) }));
  const segments = [input.worse, "Neither", input.better].map((text, index) => h("label", {}, radios[index], text));
  return {
    element: h(
      "div",
      { class: "rs-input", role: "radiogroup", "aria-labelledby": name },
      h("span", { id: name }, label),
      h("div", { class: "rs-segments" }, segments),
    ),
    show: (value) => Object.assign(radios[Math.sign(Number(value)) + 1], { checked: true }),
  };
}

const BUILDERS = { number: numberControl, switch: switchControl, choice: choiceControl, edge: edgeControl };

/**
 * The switches of the rulings that a widget reads, folded away.
 * @type {(game: Game, widget: import("../core/game.js").Widget, onchange: () => void) => HTMLElement | false}
 */
function rulingsView(game, widget, onchange) {
  const ids = rulingsReadBy(game, widget).filter((id) => game.rulings[id].switch);
  if (ids.length === 0) return false;
  const [body, group] = [h("div", { class: "rs-stack" }), newId()];
  const draw = () => redraw(body, h("div", {}, rulingsPanel(game, ids, group)));
  openReadings(game.id).subscribe(draw);
  openReadings(game.id).subscribe(onchange);
  draw();
  return h("details", {}, h("summary", {}, "Your table's rulings"), body);
}

/**
 * A widget's controls. `onchange` hears of each change, including one to a ruling or remembered input elsewhere.
 * @param {Game} game
 * @param {import("../core/game.js").Widget} widget
 * @param {() => void} onchange
 * @returns {{element: HTMLElement, values: () => Values, assign: (given: Values) => void}}
 */
export function inputsView(game, widget, onchange) {
  let values = valuesOf(game, widget);
  const controls = inputsOf(widget).map(([name, input]) => {
    const set = (/** @type {number | string} */ value) => {
      assign({ [name]: value });
      if (input.remember) remembered(game).update((kept) => ({ ...kept, [name]: values[name] }));
    };
    const control = BUILDERS[input.type](labelOf(name, input), input, set, game);
    Object.assign(control.element.dataset, { input: name, type: input.type });
    control.show(values[name]);
    return { name, input, ...control };
  });

  /** @param {Values} given */
  function assign(given) {
    const before = values;
    values = valuesOf(game, widget, { ...values, ...given });
    const changed = controls.filter(({ name }) => values[name] !== before[name]);
    for (const { name, show } of changed) show(values[name]);
    if (changed.length) refresh();
  }

  function hideNeedless() {
    const scope = scopeOf(game, widget, values);
    for (const { input, element } of controls) element.hidden = !applies(input, scope);
  }

  function refresh() {
    hideNeedless();
    onchange();
  }

  const shared = controls.filter(({ input }) => input.remember);
  if (shared.length) {
    remembered(game).subscribe((kept) => assign(Object.fromEntries(shared.map(({ name }) => [name, kept[name]]))));
  }
  const element = h(
    "div",
    { class: "rs-inputs" },
    controls.map((control) => control.element),
    rulingsView(game, widget, refresh),
  );
  hideNeedless();
  return { element, values: () => values, assign };
}
