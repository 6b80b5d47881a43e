// The readings that a group has chosen for a game's rulings, where a ruling offers the choice.

import { ruleLink } from "../core/game.js";
import { fragment } from "../core/site.js";
import { isRecord, openSlot } from "../state/slots.js";
import { h } from "../ui/dom.js";

/** @typedef {import("../core/game.js").Game} Game */

/**
 * @param {string} gameId
 * @returns {import("../state/slots.js").Slot<Record<string, number>>}
 */
export const openReadings = (gameId) =>
  openSlot({
    key: `${gameId}/readings`,
    label: "choices of rulings",
    empty: () => ({}),
    valid: (data) => isRecord(data) && Object.values(data).every(Number.isInteger),
  });

/**
 * The reading in force, counted from 1: the group's, or else the one that the site takes.
 * @param {Game} game
 * @param {string} rulingId
 */
export function readingOf(game, rulingId) {
  const ruling = game.rulings[rulingId];
  const chosen = openReadings(game.id).read()[rulingId];
  return ruling.switch && ruling.readings[chosen - 1] !== undefined ? chosen : ruling.taken;
}

/** What expressions call a ruling. @param {string} rulingId */
export const rulingVariable = (rulingId) => `ruling.${rulingId.replaceAll("-", "_")}`;

/**
 * The reading in force that a variable stands for, if it stands for one.
 * @param {Game} game
 * @param {string} name
 */
export function readingCalled(game, name) {
  const id = Object.keys(game.rulings).find((id) => rulingVariable(id) === name);
  return id === undefined ? undefined : readingOf(game, id);
}

/**
 * A group of radio buttons for each ruling that can be switched. Draw it again when `openReadings` changes.
 * @param {Game} game
 * @param {string[]} [ids]
 * @param {string} [group] Keeps these buttons apart from another panel's on the page.
 */
export const rulingsPanel = (game, ids = Object.keys(game.rulings), group = "reading") =>
  Object.entries(game.rulings)
    .filter(([id, ruling]) => ruling.switch && ids.includes(id))
    .map(([id, ruling]) =>
      h(
        "fieldset",
        { class: "rs-stack", "data-key": id },
        h("legend", {}, ruleLink({ url: ruling.url, title: ruling.name })),
        ruling.readings.map((reading, index) =>
          h(
            "label",
            { class: "rs-check" },
            h("input", {
              type: "radio",
              name: `${group}-${id}`,
              checked: readingOf(game, id) === index + 1,
              onchange: () => openReadings(game.id).update((chosen) => ({ ...chosen, [id]: index + 1 })),
            }),
            h("span", {}, fragment(reading), index + 1 === ruling.taken && h("small", {}, " (default)")),
          ),
        ),
      ),
    );
