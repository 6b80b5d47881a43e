// The pages of a game that the reader opened last, newest first.

import { gameId, root } from "../core/site.js";
import { areTexts, openSlot } from "../state/slots.js";

const KEPT = 6;

/** @returns {import("../state/slots.js").Slot<{path: string, title: string}[]>} */
export const recentSlot = () =>
  openSlot({
    key: `${gameId}/recent`,
    label: "last pages",
    passing: true,
    empty: () => [],
    valid: (/** @type {any[]} */ pages) => pages.every((page) => areTexts([page.path, page.title])),
  });

export function noteVisit() {
  const title = document.querySelector("article h1")?.textContent;
  const path = location.pathname.slice(root.pathname.length);
  if (!gameId || !title || document.querySelector(".rs-desk")) return;
  recentSlot().update((pages) => [{ path, title }, ...pages.filter((page) => page.path !== path)].slice(0, KEPT));
}
