// The parts of a fight that the tracker widget and a game's own script share. docs/tracker.md describes each name.

export { conditionsView, conditionText } from "./conditions.js";
export { preparedFormat, preparedView } from "./prepared.js";
export { freeName, isPlayersView, playersLink, takeFromAddress } from "./roster.js";
export {
  choiceButton,
  choiceGrid,
  fighterRow,
  joinedLine,
  removeButton,
  savedButtons,
  sidesView,
  trackerStyles,
  turnBanner,
} from "./rows.js";
