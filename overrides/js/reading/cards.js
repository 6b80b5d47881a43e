// A row's card, taken from its table's page of cards.

import { pagePart } from "../core/pages.js";
import { gameId, siteUrl } from "../core/site.js";

/** @type {(table: string, row: string) => Promise<HTMLElement | null>} */
export const cardOf = (table, row) =>
  pagePart(
    siteUrl(`${gameId}/cards/${encodeURIComponent(table)}/`),
    `[data-card="${CSS.escape([table, row].join("/"))}"]`,
  );
