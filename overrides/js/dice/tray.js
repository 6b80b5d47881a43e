// The dice tray: dice tapped in the rules, typed dice with their odds, and the log's own buttons.

import { button, fill, h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { averageText, chartView, EXPLOSION_NOTE, refusalView, spreadText } from "./chart.js";
import { entryText } from "./entry.js";
import { log, rollAndLog } from "./log.js";
import { chances } from "./odds.js";
import { parseDice } from "./parse.js";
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
export function rollText(text, label = "") {
  try {
    rollAndLog(parseDice(text), {}, label);
  } catch (error) {
    notify("dice", refusalView(error).textContent ?? "");
  }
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
  const submit = h("button", { class: "rs-button rs-primary" }, "Roll");
  fill(
    strip().panel,
    heading,
    h("form", { onsubmit }, input, submit, odds, h("div", { class: "rs-tray-dice" }, common)),
    h("div", { class: "rs-row" }, button("Copy log", copyLog), button("Clear log", clearLog), status),
  );
}

function rollTyped() {
  try {
    rollAndLog(typedDice());
    showOdds();
  } catch (error) {
    fill(odds, refusalView(error));
  }
}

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
  try {
    await navigator.clipboard.writeText(entries.map(entryText).join("\n"));
    fill(status, `Copied ${entries.length} ${entries.length === 1 ? "roll" : "rolls"}.`);
  } catch {
    fill(status, "The browser refused to copy. Select the rolls and copy them by hand.");
  }
}

function clearLog() {
  const cleared = log.read();
  if (!cleared.length) return;
  log.update(() => []);
  const undo = () => {
    log.update((since) => [...since, ...cleared]);
    fill(status);
    heading.focus();
  };
  fill(status, button("Undo", undo));
}
