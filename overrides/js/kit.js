// All that a game's own script may import, as "rulesite/kit".

export { findRow, originBadge, ruleLink } from "./core/game.js";
export { fragment, siteUrl } from "./core/site.js";
export { beforeStop, chainOdds, drawOne, sizeOf, without } from "./dice/bag.js";
export { fractionText, percent } from "./dice/chance.js";
export { figure } from "./dice/evaluate.js";
export { ExpressionError, MAX_DICE } from "./dice/limits.js";
export { log, record, rollAndLog } from "./dice/log.js";
export { chanceWhere } from "./dice/odds.js";
export { parseDice } from "./dice/parse.js";
export { atRandom, randomBelow, shuffle } from "./dice/random.js";
export { keepClear } from "./dice/strip.js";
export { toText, typeset } from "./dice/text.js";
export { hasDice, number } from "./dice/tree.js";
export { trialOdds } from "./dice/trial-odds.js";
export { Refusal } from "./saves/backup.js";
export { backupPanel } from "./saves/backup-panel.js";
export {
  changeCharacter,
  characterInAddress,
  characterQuery,
  isPick,
  nameOf,
  newKey,
  openCharacters,
  rosterFormat,
} from "./saves/characters.js";
export { openReadings, readingOf, rulingsPanel } from "./saves/rulings.js";
export { SHARE_PREFIX, unpackCharacter } from "./saves/share.js";
export { areTexts, decode, isCount, isRecord, openSlot, versionOf } from "./state/slots.js";
export { button, fill, h, loadStyle } from "./ui/dom.js";
export { announce, notify } from "./ui/notice.js";
export { bareMenu, labelled, menu, plural, primaryButton, tick, warning } from "./widgets/parts.js";
export { asRoll, chanceOf, playRoll, trialFor } from "./widgets/play.js";
export { resultView } from "./widgets/results.js";
export { bandRows } from "./widgets/roll-odds.js";
export { cellsOf, cellsView, rowAt, rowName } from "./widgets/rows.js";
export { moveCounter } from "./widgets/sheet/actions.js";
export { ask } from "./widgets/sheet/ask.js";
export { entryView, numberBox, pickName, segments, stepper } from "./widgets/sheet/controls.js";
export { fieldView, saver } from "./widgets/sheet/fields.js";
export { readNumber, signed } from "./widgets/sheet/numbers.js";
export { fieldOnPaper, paperLine } from "./widgets/sheet/paper.js";
export { redraw } from "./widgets/sheet/redraw.js";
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
export { mountSheet } from "./widgets/sheet.js";
export { labelOf } from "./widgets/values.js";
