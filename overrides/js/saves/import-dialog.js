// Importing a file: the reader's choice for each item, storing them all or none, and taking that back.

import { loadJson } from "../core/site.js";
import { askToKeep } from "../state/keeping.js";
import { applyPatch, Conflict, diff, inverse, isRecord, same } from "../state/patch.js";
import { LABELS, openSlot, openSlots, Refusal, refreshSlots } from "../state/slots.js";
import { readText, writeText } from "../state/storage.js";
import { plural, row, warning } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/field.js";
import { notify } from "../ui/notice.js";
import { isRoster, isSlot, lastImport, parsed, readBackup } from "./backup.js";
import { charactersIn, chosenSlots, offersIn, withRelatives } from "./import.js";

/** @typedef {import("./import.js").Offer} Offer */
/** @typedef {import("./import.js").Choice} Choice */

const MAX_OFFERS = 1000;

/** @type {import("./import.js").Here} */
function here(key) {
  const text = readText(key);
  return text === null ? undefined : isSlot(parsed(text)) ? parsed(text) : text;
}

/** Store slots whole, all or none. @param {[string, any][]} slots Nothing removes a slot. */
function store(slots) {
  const previous = slots.map(([key]) => readText(key));
  let written = 0;
  try {
    for (const [key, slot] of slots) {
      writeText(key, isRecord(slot) ? JSON.stringify(slot) : (slot ?? null));
      written += 1;
    }
  } catch {
    while (written--) writeText(slots[written][0], previous[written]);
    throw new Refusal("This browser's storage is full or blocked.");
  }
  refreshSlots(slots.map(([key]) => key));
}

/** @param {() => unknown} step */
async function orRefuse(step) {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Conflict)) throw error;
    const changed = "The import can no longer be undone, since what it brought has been changed.";
    notify("import", `${error instanceof Conflict ? changed : error.message} Nothing was changed.`);
  }
}

export const undoImport = () =>
  orRefuse(() => {
    const patches = Object.entries(lastImport().read());
    lastImport().update(() => ({}));
    store(patches.map(([key, patch]) => [key, applyPatch(here(key), inverse(patch))]));
    notify("import", "The import was undone.");
  });

/** @type {(backup: import("./backup.js").Backup, offers: Offer[]) => void} */
function takeChosen(backup, offers) {
  const slots = Object.entries(chosenSlots(backup, here, offers)).filter(([key, slot]) => !same(here(key), slot));
  // Which character is open is no part of the import, so that opening another does not stand in the way of Undo.
  /** @type {(key: string, slot: any) => any} */
  const before = (key, slot) =>
    here(key) ?? (isRoster(key) ? { ...slot, data: { ...slot.data, characters: [], deleted: [] } } : undefined);
  const patches = Object.fromEntries(slots.map(([key, slot]) => [key, diff(before(key, slot), slot)]));
  store(slots);
  openSlot(LABELS).update((labels) => ({ ...backup.labels, ...labels }));
  lastImport().update(() => patches);
  askToKeep();
  const count = offers.filter(({ choice }) => choice !== "mine").length;
  notify("import", `Imported ${plural(count, "item")}.`, { "Undo the import": undoImport });
}

/** @type {(offer: Offer, offers: Offer[], draw: () => void) => HTMLElement} */
function offerView(offer, offers, draw) {
  const { name, state, id, choice } = offer;
  const key = `${offer.key}/${id}`;
  if (state === "same") return h("div", { class: "rs-muted", "data-key": key }, `${name}: already here.`);
  const played = charactersIn(offer, offers);
  /** @param {Choice} chosen */
  function choose(chosen) {
    offer.choice = chosen;
    for (const character of played) if (chosen !== "mine" && character.choice === "mine") character.choice = "file";
    draw();
  }
  /** @type {[Choice, string][]} */
  const options = [
    ["mine", "Keep mine"],
    ["file", "Take the file's"],
  ];
  if (id !== undefined) options.push(["both", "Keep both"]);
  const kept = played.filter((character) => character.choice === "mine").map((character) => character.name);
  return h(
    "div",
    { class: "rs-stack", "data-key": key },
    state === "new"
      ? field({ type: "switch", label: name }, choice === "file", (on) => choose(on ? "file" : "mine"))
      : field({ type: "segments", label: name, shown: `${name}: differs from yours`, options }, choice, choose),
    choice !== "mine" && kept.length > 0 && warning(`It will use your version of ${kept.join(", ")}, not the file's.`),
  );
}

/** Show what a file holds, and import what the reader chooses. @param {Blob} file */
export const importFile = (file) =>
  orRefuse(async () => {
    // Only a roster that this page plays has counters.
    const rosters = openSlots().flatMap(({ format }) => (isRoster(format.key) && format.counter ? format : []));
    const backup = rosters.reduce(withRelatives, await readBackup(file));
    const offers = offersIn(backup, here);
    if (offers.length > MAX_OFFERS) throw new Refusal(`That file holds over ${MAX_OFFERS} items.`);
    const gameOf = (/** @type {Offer} */ { key }) => (key.includes("/") ? key.split("/")[0] : "");
    const titles = new Map(offers.map(gameOf).map((id) => [id, id.replaceAll("-", " ") || "Every game"]));
    const differing = offers.filter(({ state }) => state === "differs");
    /** @type {(label: string, choice: Choice) => HTMLElement} */
    const forAll = (label, choice) =>
      button(label, () => {
        for (const offer of differing) offer.choice = choice;
        dialog.draw();
      });
    const dialog = openDialog(({ draw }) => ({
      title: "What the file holds",
      body: [
        differing.length > 1 && row(forAll("Keep all of mine", "mine"), forAll("Take all of the file's", "file")),
        [...titles].map(([id, title]) => [
          h("h3", {}, title),
          offers.filter((offer) => gameOf(offer) === id).map((offer) => offerView(offer, offers, draw)),
        ]),
      ],
      ok: offers.some(({ state }) => state !== "same") && "Import",
      problem: offers.every(({ choice }) => choice === "mine") && "As chosen, there is nothing to import.",
    }));
    loadTitles(titles).then(dialog.draw, () => {}); // Without a signal, each game's id stands for its title.
    if (await dialog.closed) takeChosen(backup, offers);
  });

/** @param {Map<string, string>} titles By game. */
async function loadTitles(titles) {
  const games = (await loadJson("games.json")).filter((/** @type {string} */ id) => titles.has(id));
  await Promise.allSettled(
    games.map(async (/** @type {string} */ id) => titles.set(id, (await loadJson(`${id}/manifest.webmanifest`)).name)),
  );
}
