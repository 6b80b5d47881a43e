// The table widget: a roll table with inputs of its own.

import { asRoll } from "./play.js";
import { mount as mountRoll } from "./roll.js";

/** @type {import("../core/widget.js").Mount} */
export const mount = (host, widget, game) => mountRoll(host, asRoll(game, widget), game);
