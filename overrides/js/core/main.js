// The one script on every page. It only listens; each feature's code is fetched when it is first wanted.

import { startSearch } from "../search/open.js";
import { noteVisit } from "../start/recent.js";
import { readText } from "../state/storage.js";
import { closest } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { overlay, watchBack } from "./back.js";
import { countWithheld, onBookOnly } from "./book-only.js";
import { holdLanding } from "./landing.js";
import { whenNeeded } from "./later.js";
import { startSettings } from "./settings.js";
import { watchTermLinks } from "./term-links.js";

const tray = () => import("../dice/tray.js");
const tableRoller = () => import("../widgets/table-roller.js");

/** @param {unknown} error */
function reportFailedLoad(error) {
  if (!(error instanceof TypeError && /import|module/i.test(error.message))) throw error;
  notify("load", "That part of the site has not been saved on this device yet, and did not load.", {
    Reload: () => location.reload(),
  });
}

/**
 * @param {string} type
 * @param {string} selector
 * @param {(element: any) => Promise<unknown>} act
 */
function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const element = closest(event, selector);
    if (element) act(element).catch(reportFailedLoad);
  });
}

on("click", "button[data-dice]", async ({ dataset }) => (await tray()).rollText(dataset.dice, dataset.label));
on("click", '[data-open="tray"]', async () => (await tray()).openTray());
on("click", "button[data-roll-table]", async (button) => (await tableRoller()).rollTable(button));
on("input", "input[data-modifier]", async (input) => (await tableRoller()).updateChances(input));
on("click", "button[data-suggest]", async (button) => (await import("../suggest/open.js")).suggest(button));
addEventListener("rulesite:export", () => import("../saves/backup.js").then((m) => m.exportBackup(), reportFailedLoad));

startSettings();
watchBack();
holdLanding();
countWithheld();
onBookOnly(countWithheld);
startSearch();
watchTermLinks();
noteVisit();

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
  "./widget.js": "rule-widget, .rs-screen",
  "../reading/pins.js": "[data-pin]",
  "../reading/tables.js": ".rs-rows",
  "../reading/glossary.js": ".rs-glossary",
  "../reading/screen.js": ".rs-screen",
};
for (const [module, selector] of Object.entries(FEATURES)) {
  if (document.querySelector(selector)) import(module).catch(reportFailedLoad);
}
for (const [selector, load] of Object.entries({ "button[data-dice]": tray, "button[data-roll-table]": tableRoller })) {
  const first = document.querySelector(selector);
  if (first) whenNeeded(first).then(() => void load().catch(reportFailedLoad));
}
if (document.querySelector(".rs-desk")) import("../start/desk.js").then((m) => m.startDesk(), reportFailedLoad);

// Browsers allow service workers only over HTTPS and on the reader's own machine.
if ("serviceWorker" in navigator) addEventListener("load", () => import("../offline/status.js").catch(() => {}));

if (readText("log") !== null) tray().then((module) => module.restoreLog(), reportFailedLoad);
