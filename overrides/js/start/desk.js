// The reader's own rows on a game's start page: characters, pins and last pages.

import { gameId, siteUrl } from "../core/site.js";
import { screenFormat } from "../reading/pin-format.js";
import { characterQuery, nameOf, rosterFormat } from "../saves/characters.js";
import { openSlot } from "../state/slots.js";
import { h } from "../ui/dom.js";
import { recentSlot } from "./recent.js";

/**
 * Keep a row's links in step with a slot. With none, it holds what the page gave it.
 * @template T
 * @param {string} name
 * @param {import("../state/slots.js").Slot<T>} slot
 * @param {(data: T, href: string) => HTMLElement[]} links
 */
function fill(name, slot, links) {
  const row = document.querySelector(`[data-yours="${name}"]`);
  if (!row) return;
  const given = [...row.children];
  const show = (/** @type {T} */ data) => {
    const made = links(data, row.getAttribute("data-href") ?? "");
    row.replaceChildren(...(made.length ? made : given));
  };
  slot.subscribe(show);
  show(slot.read());
}

export function startDesk() {
  fill("characters", openSlot(rosterFormat(gameId)), ({ characters, open }, sheet) =>
    characters
      .toSorted((a, b) => Number(b.id === open) - Number(a.id === open))
      .map((character) => h("a", { href: sheet + characterQuery(character.id) }, nameOf(character))),
  );
  fill("pins", openSlot(screenFormat(gameId)), ({ pins }, screen) =>
    pins.map(({ key, title }) =>
      h("a", { href: screen, "data-term": key.startsWith("term:") && key.slice("term:".length) }, title),
    ),
  );
  // What is stored could name any address, so only this game's pages are linked.
  fill("recent", recentSlot(), (pages) =>
    pages
      .filter(({ path }) => siteUrl(`./${path}`).startsWith(siteUrl(`${gameId}/`)))
      .map(({ path, title }) => h("a", { href: siteUrl(`./${path}`) }, title)),
  );
}
