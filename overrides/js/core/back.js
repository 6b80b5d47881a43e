// Back closes what lies over the page, such as search, a preview or the menu, and stays on the page.
// While anything does, the history has one more entry, which is given back before a link is followed.

import { closest } from "../ui/dom.js";

/** @type {Set<() => void>} What closes each thing that is open. */
const open = new Set();
let returning = false;
/** @type {string | undefined} */
let destination;

const marked = () => history.state?.overlay === true;

function settle() {
  if (returning) return;
  if (open.size && !marked()) {
    history.scrollRestoration = "manual"; // The reader may scroll meanwhile, and must not be thrown back.
    history.pushState({ overlay: true }, "");
  } else if (!open.size && marked()) {
    returning = true;
    history.back();
  } else if (!open.size) {
    setTimeout(leave);
  }
}

function leave() {
  if (open.size || returning) return;
  history.scrollRestoration = "auto";
  if (destination) location.assign(destination);
  destination = undefined;
}

function closeAll() {
  const closers = [...open];
  open.clear();
  for (const close of closers) close();
}

/**
 * Say that something has opened over the page, or has closed.
 * @param {() => void} close
 * @param {boolean} isOpen
 */
export function overlay(close, isOpen) {
  if (isOpen === open.has(close)) return;
  if (isOpen) open.add(close);
  else open.delete(close);
  settle();
}

export function watchBack() {
  if (marked()) history.replaceState(null, ""); // The page was reloaded with something open.
  addEventListener("popstate", () => {
    if (!returning && !marked()) closeAll();
    returning = false;
    settle();
  });
  addEventListener("click", (event) => {
    const link = closest(event, "a[href]:not([download], [target])");
    const elsewhere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(link instanceof HTMLAnchorElement) || elsewhere || !(marked() || returning)) return;
    event.preventDefault();
    destination = link.href;
    closeAll();
    settle();
  });
}
