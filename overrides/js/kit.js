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
/** @typedef {import("./dice/chance.js").Chance} Chance */
/** @typedef {import("./dice/odds.js").Odds} Odds */
/** @typedef {import("./dice/random.js").Random} Random */
/** @typedef {import("./dice/tree.js").Tree} Tree */
/** @typedef {import("./kit/dice.js").Dice} Dice */
/** @typedef {import("./kit/forms.js").Form} Form */
/** @typedef {import("./kit/forms.js").FormView} FormView */
/** @typedef {import("./saves/characters.js").Character} Character */
/** @typedef {import("./saves/characters.js").Item} Item */
/** @typedef {import("./saves/characters.js").Pick} Pick */
/** @typedef {import("./saves/characters.js").Roster} Roster */
/** @typedef {import("./state/history.js").Told} Told */
/** @typedef {import("./widgets/sheet/values.js").Questions[string]} Field */
/** @typedef {import("./widgets/sheet/values.js").Reader} Reader */
/** @typedef {import("./widgets/sheet/view.js").View} View */
/** @typedef {import("./widgets/sheet.js").SheetForm} SheetForm */
/** @template T @typedef {import("./state/slots.js").Format<T>} Format */
/** @template World @typedef {import("./kit/tool.js").Tool<World>} Tool */

export { findRow, originBadge, ruleLink } from "./core/game.js";
export { fragment, plainText, siteUrl } from "./core/site.js";
export { beforeStop, chainOdds, sizeOf, without } from "./dice/bag.js";
export { fractionText, percent } from "./dice/chance.js";
export { evaluate, figure, roll } from "./dice/evaluate.js";
export { MAX_DICE } from "./dice/limits.js";
export { chanceWhere } from "./dice/odds.js";
export { parseDice } from "./dice/parse.js";
export { toText, typeset } from "./dice/text.js";
export { hasDice, number } from "./dice/tree.js";
export { createDice, usesRealDice } from "./kit/dice.js";
export { tableRoll } from "./kit/table-roll.js";
export { mountTool } from "./kit/tool.js";
export { exportItem } from "./saves/backup.js";
export { backupPanel } from "./saves/backup-panel.js";
export { characterInAddress, characterQuery, isPick, nameOf, newKey, rosterFormat } from "./saves/characters.js";
export { readingOf, rulingsPanel } from "./saves/rulings.js";
export { packCharacter, SHARE_PREFIX, unpackCharacter } from "./saves/share.js";
export { distance, fold as foldText, split as splitWords, stem } from "./search/words.js";
export { same } from "./state/patch.js";
export { areTexts, decode, isCount, isRecord, isValid, Refusal } from "./state/slots.js";
export * from "./tracker/index.js";
export { fold, numberPad, plural, row, stack, stepper, warning } from "./ui/controls.js";
export { confirm } from "./ui/dialog.js";
export { button, h } from "./ui/dom.js";
export { field } from "./ui/field.js";
export { notify } from "./ui/notice.js";
export { signed } from "./ui/numbers.js";
export { chanceOf } from "./widgets/play.js";
export { rowAt } from "./widgets/rows.js";
export { moveCounter } from "./widgets/sheet/actions.js";
export { ask } from "./widgets/sheet/ask.js";
export { pickName } from "./widgets/sheet/controls.js";
export { paperLine } from "./widgets/sheet/paper.js";
export { charactersOf, counterOn } from "./widgets/sheet/records.js";
export {
  fieldsOf,
  itemsOf,
  newCharacter,
  newItem,
  pickOf,
  readItem,
  readSheet,
  resetCounters,
  rowOf,
  savedCells,
  withItem,
} from "./widgets/sheet/values.js";
export { sheetStyles, sheetView } from "./widgets/sheet/view.js";
export { mountSheet } from "./widgets/sheet.js";
export { labelOf } from "./widgets/values.js";
