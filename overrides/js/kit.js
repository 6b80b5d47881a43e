// All that a game's own script may import, as "rulesite/kit". docs/kit.md describes each name.

/** It rises only when a script that was written for an earlier one might break. */
export const KIT_VERSION = 1;

/** @typedef {import("./ui/dom.js").Child} Child */
/** @typedef {import("./ui/field.js").FieldSpec} FieldSpec */
/** @typedef {import("./core/game.js").Game} Game */
/** @typedef {import("./core/game.js").Link} Link */
/** @typedef {import("./core/game.js").Row} Row */
/** @typedef {import("./core/game.js").Table} Table */
/** @typedef {import("./core/game.js").Widget} Widget */
/** @typedef {import("./core/widget.js").Mount} Mount */
/** @typedef {import("./kit/odds.js").Chance} Chance */
/** @typedef {import("./dice/odds.js").Odds} Odds */
/** @typedef {import("./dice/tree.js").Tree} Tree */
/** @typedef {import("./kit/dice.js").Dice} Dice */
/** @typedef {import("./kit/forms.js").Form} Form */
/** @typedef {import("./kit/forms.js").FormView} FormView */
/** @typedef {import("./saves/characters.js").Character} Character */
/** @typedef {import("./saves/characters.js").Item} Item */
/** @typedef {import("./saves/characters.js").Pick} Pick */
/** @typedef {import("./saves/characters.js").Roster} Roster */
/** @typedef {import("./state/history.js").Told} Told */
/** @typedef {import("./tracker/fight.js").Parts} FightParts */
/** @typedef {import("./tracker/rows.js").Standing} Standing */
/** @typedef {import("./tracker/rows.js").Turn} Turn */
/** @typedef {import("./widgets/sheet/values.js").Questions[string]} Field */
/** @typedef {import("./widgets/sheet/reader.js").Reader} Reader */
/** @typedef {import("./widgets/sheet/view.js").View} View */
/** @typedef {import("./widgets/sheet.js").SheetForm} SheetForm */
/** @template T @typedef {import("./state/slots.js").Format<T>} Format */
/** @template World @typedef {import("./kit/tool.js").Tool<World>} Tool */

export { findRow, originBadge, ruleLink } from "./core/game.js";
export { fragment, plainText, siteUrl } from "./core/site.js";
export { chainOdds } from "./dice/bag.js";
export { figure } from "./dice/evaluate.js";
export { expression } from "./kit/expression.js";
export { fits } from "./kit/fits.js";
export { chanceWhere, rollOf } from "./kit/odds.js";
export { sheetOf } from "./kit/sheet.js";
export { mountTool } from "./kit/tool.js";
export { likeness, wordsOf } from "./kit/words.js";
export { isPick, nameOf } from "./saves/characters.js";
export { readingOf } from "./saves/rulings.js";
export { same } from "./state/json.js";
export { newKey, Refusal } from "./state/slots.js";
export { conditionsView } from "./tracker/conditions.js";
export { mountFight } from "./tracker/fight.js";
export { freeName } from "./tracker/roster.js";
export { choiceButton, choiceGrid } from "./tracker/rows.js";
export { fold, plural, row, stack, stepper, warning } from "./ui/controls.js";
export { button, h } from "./ui/dom.js";
export { field } from "./ui/field.js";
export { signed } from "./ui/numbers.js";
export { rowAt } from "./widgets/rows.js";
export { paperLine } from "./widgets/sheet/paper.js";
export { itemsOf, newItem, pickOf } from "./widgets/sheet/values.js";
export { mountSheet } from "./widgets/sheet.js";
