// The search box. It opens at once, since a phone raises its keyboard only within the tap, and holds what is typed
// while the rest of search is fetched.

import { overlay } from "../core/back.js";
import { whenIdle } from "../core/later.js";
import { gameId, loadJson } from "../core/site.js";
import { button, closest, h } from "../ui/dom.js";

/**
 * @typedef {object} Box
 * @property {HTMLDialogElement} dialog
 * @property {HTMLInputElement} input
 * @property {HTMLElement} status
 * @property {HTMLElement} list
 * @property {boolean} entered Enter was pressed, and no result has been opened for it yet.
 */

/** A page that took longer than this to arrive came over a poor signal. */
const QUICK_MS = 400;
const AFTER_ROLLERS_MS = 2500;
const INDEX = gameId ? `${gameId}/search.json` : "games.json";

/** @type {Box | undefined} */
let box;

const close = () => box?.dialog.close();

/** @returns {Box} */
function makeBox() {
  const input = h("input", {
    role: "combobox",
    "aria-label": "Search the rules",
    "aria-controls": "rs-results",
    "aria-expanded": "false",
    "aria-autocomplete": "list",
    placeholder: "A rule, a question or dice",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    onkeydown: (event) => {
      made.entered = event.key === "Enter" && !event.isComposing;
    },
  });
  const status = h("div", { role: "status" });
  const list = h("div", { role: "listbox", id: "rs-results", "aria-label": "Results", hidden: true });
  const dialog = h("dialog", { class: "rs-search", "aria-label": "Search" });
  dialog.append(
    h(
      "div",
      { class: "rs-search-bar" },
      input,
      button("Close", () => dialog.close()),
    ),
    status,
    list,
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => overlay(close, dialog.open));
  document.body.append(dialog);
  const made = { dialog, input, status, list, entered: false };
  return made;
}

/** Ask for the index and all the code together, and not each file once the one before has named it. */
function fetchAhead() {
  loadJson(INDEX);
  for (const name of [
    "session",
    "catalogue",
    "lines",
    "rank",
    "weights",
    "match",
    "english",
    "words",
    "options",
    "../core/game",
  ]) {
    document.head.append(h("link", { rel: "modulepreload", href: new URL(`${name}.js`, import.meta.url).href }));
  }
}

/** Make search ready before it is asked for, unless that would take a poor signal from something that is wanted. */
async function prepare() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (box || !(visit?.responseEnd < QUICK_MS) || Reflect.get(navigator, "connection")?.saveData) return;
  // The index goes first, as a test of the signal: a browser never asks again for a module that has failed.
  await loadJson(INDEX);
  fetchAhead();
  await (await import("./session.js")).warmUp();
}

function open() {
  if (!box) fetchAhead();
  box ??= makeBox();
  const opened = box;
  opened.entered = false;
  if (!opened.dialog.open) opened.dialog.showModal();
  overlay(close, true);
  opened.input.focus();
  opened.input.select();
  import("./session.js").then(
    (module) => module.resume(opened),
    () => opened.status.replaceChildren("Search did not load. Reload the page when you have a signal."),
  );
}

export function startSearch() {
  whenIdle(AFTER_ROLLERS_MS)
    .then(prepare)
    .catch(() => {}); // Opening search tries again, and says what is wrong.
  document.addEventListener("click", (event) => closest(event, '[data-open="search"]') && open());
  document.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    const typing = closest(event, "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]");
    if (command ? event.key?.toLowerCase() !== "k" || event.shiftKey : event.key !== "/" || typing) return;
    event.preventDefault();
    open();
  });
}
