// The rules of Fables, as the tools use them. Nothing here draws, reads storage or rolls dice of its own.

export * from "./abilities.js";
export { accuracyRow } from "./attack.js";
export {
  conditionsOf,
  formula,
  fromNumbers,
  fromRow,
  hasCondition,
  isGone,
  isRow,
  keyOf,
  marksOf,
  numbers,
  settle,
  standingOf,
  stateOf,
  TRAITS,
} from "./character.js";
export * from "./gear.js";
export { meansOf } from "./means.js";
export { CONCENTRATIONS, proseOf } from "./mechanics.js";
export { answer, barsOf, overrule, play } from "./play.js";
export { estimate } from "./threat.js";
export { mustAct, remediesOf } from "./turns.js";
export { withEdge } from "./working.js";

/** @typedef {import("./character.js").Member} Member */
/** @typedef {import("./character.js").State} State */
/** @typedef {import("./means.js").Means} Means */
/** @typedef {import("./play.js").Report} Report */
/** @typedef {import("./working.js").Action} Action */
/** @typedef {import("./working.js").Dice} Dice */
/** @typedef {import("./working.js").Line} Line */
/** @typedef {import("./working.js").Question} Question */
/** @typedef {import("./working.js").Scene} Scene */
