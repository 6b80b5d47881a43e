// The pages of a game that the reader opened last, newest first.

import { gameId, root } from "../core/site.js";
import { areTexts, openSlot } from "../state/slots.js";

const KEPT = 6;

/** @type {import("../state/slots.js").Format<{path: string, title: string}[]>} */
const RECENT = {
  key: `${gameId}/recent`,
  label: "last pages",
  passing: true,
  empty: () => [],
  valid: (/** @type {any[]} */ pages) => pages.every((page) => areTexts([page.path, page.title])),
};

export const recentSlot = () => openSlot(RECENT);

export function noteVisit() {
  const title = document.querySelector("article h1")?.textContent;
  const path = location.pathname.slice(root.pathname.length);
  if (!gameId || !title || document.querySelector(".rs-desk")) return;
  recentSlot().update((pages) => [{ path, title }, ...pages.filter((page) => page.path !== path)].slice(0, KEPT));
}
