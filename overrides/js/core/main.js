// The one script on every page. It only listens; each feature's code is fetched when it is first wanted.

import { startSearch } from "../search/open.js";
import { readText } from "../state/storage.js";
import { closest } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { overlay, watchBack } from "./back.js";
import { hasPlayed, isFailedLoad, styled, tray, whenIdle } from "./later.js";
import { chooseAtOnce } from "./settings.js";
import { watchTermLinks } from "./term-links.js";

const tableRoller = () => styled(import("../widgets/table-roller.js"), "dice");
const suggestions = () => styled(import("../suggest/open.js"), "dice");
const reader = () => import("./reader.js");

// The signal may drop before any feature's code has come. This says so for all that have no words of their own.
addEventListener("unhandledrejection", (event) => {
  if (!isFailedLoad(event.reason)) return;
  event.preventDefault();
  notify("load", "That part of the site has not been saved on this device yet, and did not load.", {
    Reload: () => location.reload(),
  });
});

/**
 * @param {string} type
 * @param {string} selector
 * @param {(element: any) => Promise<unknown>} act
 */
function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const element = closest(event, selector);
    if (element) act(element);
  });
}

on("click", "button[data-dice]", async ({ dataset }) => (await tray()).rollText(dataset.dice, dataset.label));
on("click", '[data-open="tray"]', async () => (await tray()).openTray());
on("click", "button[data-roll-table]", async (button) => (await tableRoller()).rollTable(button));
on("input", "input[data-modifier]", async (input) => (await tableRoller()).updateChances(input));
on("click", "button[data-suggest]", async (button) => (await suggestions()).suggest(button));
on("change", "[data-setting]", async ({ dataset, type, checked, value }) => {
  const choice = { [dataset.setting]: type === "checkbox" && !checked ? "" : value };
  const unstored = chooseAtOnce(choice) ? {} : choice;
  (await reader()).choose(unstored);
});
addEventListener("rulesite:export", () => import("../saves/backup.js").then((m) => m.exportBackup()));

watchBack();
startSearch();
watchTermLinks();
if (location.hash) import("./landing.js").then((module) => module.holdLanding());

const menu = document.getElementById("rs_menu");
const closeMenu = () => menu?.hidePopover();
/** Scroll the menu, and not the page, to the item of this page. */
function showCurrent() {
  const item = menu?.querySelector("[aria-current]");
  if (menu && item instanceof HTMLElement && item.offsetTop + 2 * item.offsetHeight > menu.clientHeight)
    menu.scrollTop = item.offsetTop - menu.clientHeight / 2;
}
menu?.addEventListener("toggle", () => {
  overlay(closeMenu, menu.matches(":popover-open"));
  showCurrent();
});
showCurrent();

/** The modules to load at once, each with what a page must hold to need it. */
const FEATURES = {
  "../reading/base.js": "[data-base]",
  "./widget.js": "rule-widget, .rs-screen",
  "../reading/pins.js": "[data-pin]",
  "../reading/tables.js": ".rs-rows",
  "../reading/glossary.js": ".rs-glossary",
  "../reading/screen.js": ".rs-screen",
  "../reading/diagrams.js": '.rs-prose img[src$=".svg"]',
};
for (const [module, selector] of Object.entries(FEATURES)) {
  if (document.querySelector(selector)) import(module);
}

// These have nothing to show a new reader until they are used, and come a moment later, since the signal may not last.
const AHEAD = { body: reader, "button[data-dice]": tray, "button[data-roll-table]": tableRoller };
(hasPlayed() || readText("table-rolls", true) ? Promise.resolve() : whenIdle()).then(() => {
  for (const [selector, load] of Object.entries(AHEAD)) if (document.querySelector(selector)) load().catch(() => {});
});
if (document.querySelector(".rs-desk")) import("../start/desk.js").then((m) => m.startDesk());

// Browsers allow service workers only over HTTPS and on the reader's own machine.
if ("serviceWorker" in navigator) addEventListener("load", () => import("../offline/status.js").catch(() => {}));

if (readText("log") !== null) tray().then((module) => module.restoreLog());
