// The dice tray: dice tapped in the rules, typed dice with their odds, and the log's own buttons.

import { SETTINGS } from "../core/settings.js";
import { openSlot } from "../state/slots.js";
import { button, copyText, fill, h } from "../ui/dom.js";
import { averageText, chartView, EXPLOSION_NOTE, refusalView, refuse, spreadText } from "./chart.js";
import { entryText } from "./entry.js";
import { log } from "./log.js";
import { chances } from "./odds.js";
import { parseDice } from "./parse.js";
import { rolling, thrown } from "./rolling.js";
import { expand, showLog, strip } from "./strip.js";
import { countingHint } from "./text.js";
import { explodes } from "./tree.js";

const COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

const input = h("input", {
  type: "text",
  "aria-label": "Dice to roll",
  "aria-describedby": "rs-tray-odds",
  placeholder: "2d6 + 1, 4d6kh3, 5d6cs>=4",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
  enterkeyhint: "go",
  oninput: showOdds,
});
const odds = h("div", { class: "rs-tray-odds", id: "rs-tray-odds", "aria-live": "polite" });
const status = h("span", { class: "rs-muted", role: "status" });
const heading = h("h2", { tabindex: -1 }, "Dice");

/** What was typed, with the spellings of this page's game. */
const typedDice = () => parseDice(input.value, JSON.parse(strip().element.dataset.notation || "{}"));

/**
 * Roll dice that were tapped in a page.
 * @param {string} text
 * @param {string} [label]
 */
export async function rollText(text, label = "") {
  await rollTree(() => parseDice(text), label).catch(refuse);
}

/** @type {(read: () => import("./tree.js").Tree, label?: string) => Promise<unknown>} */
async function rollTree(read, label = "") {
  const tree = read();
  const again = () => rollTree(() => tree, label).catch(refuse);
  return rolling((dice) => dice.log(thrown(dice, tree, label)), again);
}

/** Put earlier rolls in the page, out of sight until the tray is opened. */
export function restoreLog() {
  const entries = log.read();
  showLog(entries);
  return entries;
}

export function openTray() {
  if (!strip().panel.hasChildNodes()) fillPanel();
  const [latest] = restoreLog();
  input.value ||= latest?.expression ?? "";
  fill(status);
  showOdds();
  expand();
  // On a phone the keyboard would cover the log.
  if (matchMedia("(pointer: coarse)").matches) heading.focus();
  else {
    input.focus();
    input.select();
  }
}

function fillPanel() {
  const common = COMMON_DICE.map((text) =>
    button(
      text,
      () => {
        input.value = text;
        rollTyped();
      },
      { "aria-label": `Roll ${text}` },
    ),
  );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    rollTyped();
  };
  const real = h("span");
  offerRealDice(real);
  const submit = h("button", { class: "rs-button rs-primary" }, "Roll");
  fill(
    strip().panel,
    heading,
    h("form", { onsubmit }, input, submit, odds, h("div", { class: "rs-tray-dice" }, common)),
    h("div", { class: "rs-row" }, button("Copy log", copyLog), button("Clear log", clearLog), real, status),
  );
}

const rollTyped = () => rollTree(typedDice).then(showOdds, (error) => fill(odds, refusalView(error)));

function showOdds() {
  fill(odds);
  if (!input.value.trim()) return;
  try {
    const tree = typedDice();
    if (countingHint(tree)) odds.append(h("p", { class: "rs-warning" }, countingHint(tree)));
    if (explodes(tree)) odds.append(h("p", { class: "rs-muted" }, EXPLOSION_NOTE));
    const totals = chances(tree);
    odds.prepend(h("p", {}, `Average ${averageText(totals)}, ${spreadText(totals)}`), chartView(totals));
  } catch (error) {
    odds.prepend(refusalView(error));
  }
}

async function copyLog() {
  const entries = log.read();
  const done = `Copied ${entries.length} ${entries.length === 1 ? "roll" : "rolls"}.`;
  const refused = "The browser refused to copy. Select the rolls and copy them by hand.";
  fill(status, (await copyText(entries.map(entryText).join("\n"))) ? done : refused);
}

async function clearLog() {
  const { confirm } = await import("../ui/dialog.js");
  if (log.read().length === 0 || !(await confirm("Clear the log?", "Its rolls cannot be brought back.", "Clear")))
    return;
  log.update(() => []);
}

/** @param {HTMLElement} place */
async function offerRealDice(place) {
  const [{ realDiceSwitch }, { update }] = await Promise.all([import("../kit/dice.js"), import("../ui/update.js")]);
  const draw = () => update(place, realDiceSwitch());
  openSlot(SETTINGS).subscribe(draw);
  draw();
}
