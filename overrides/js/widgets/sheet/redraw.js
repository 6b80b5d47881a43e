// The older form of `update`, for scripts that have yet to move to it.

import { update } from "../../ui/update.js";

/** @type {(root: HTMLElement, fresh: HTMLElement) => void} */
export const redraw = (root, fresh) => update(root, ...fresh.childNodes);
