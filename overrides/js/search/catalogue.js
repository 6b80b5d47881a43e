// One game's `search.json`, made ready to search.

import { Lines } from "./lines.js";
import { stem, stemmerOf } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} [url] Follows its group's.
 * @property {string} [text] What a result shows.
 * @property {string[]} [cells] A row's fields, in the order of its group's `labels`.
 * @property {string} [more] Searched, and shown only where it holds the match.
 * @property {string[]} [aliases]
 * @property {string[]} [asks]
 * @property {import("../core/game.js").Origin | "ruling"} [origin] Generated pages have none.
 * @property {boolean} [book] Some of its cells are the book's, whatever its origin.
 * @property {number[]} [withheld] The places of the cells that "Book only" hides.
 * @property {boolean} [ours] A layer's version, for which "Book only" has the base's.
 * @property {boolean} [unnamed] A row with no name, whose title was made from its cells.
 * @property {number} [uses] How many places link to it.
 */

/** @typedef {"term" | "termRow" | "row" | "page" | "section" | "table" | "widget" | "ruling"} Kind */
/** @typedef {{kind: Kind, title: string, url: string, labels?: string[], entries: Entry[]}} Group */
/** @typedef {"name" | "alias" | "ask"} Role */

export class Catalogue {
  /** @type {Entry[]} */
  entries = [];
  /** @type {number[]} For each entry, its place in `groups`. */
  groupOf = [];
  /** @type {number[]} For each label, its place in `entries`. */
  owners = [];
  /** @type {Role[]} For each label. */
  roles = [];

  /** @type {Map<number, number[]>} For a page or section, the terms whose full rule it is. */
  termsOf = new Map();

  /** @param {{title: string, groups: Group[], stems?: string}} data A game that is not in English has `stems`. */
  constructor({ title, groups, stems }) {
    this.english = stems === undefined;
    this.stem = stems === undefined ? stem : stemmerOf(stems);
    this.title = title;
    this.groups = groups;
    /** @type {string[]} */
    const labels = [];
    /** @type {string[]} */
    const texts = [];
    /** @type {(label: string, role: Role) => void} */
    const addLabel = (label, role) => {
      labels.push(label.replaceAll("\n", " "));
      this.owners.push(this.entries.length);
      this.roles.push(role);
    };
    /** @type {Map<string, number[]>} By address. Terms come first in the data. */
    const terms = new Map();
    groups.forEach((group, place) => {
      for (const entry of group.entries) {
        const url = group.url + (entry.url ?? "");
        const leading = terms.get(url) ?? [];
        if (group.kind === "term") terms.set(url, [...leading, this.entries.length]);
        else if (/page|section/.test(group.kind)) {
          const onPage = (group.kind === "section" && terms.get(group.url)) || [];
          this.termsOf.set(this.entries.length, [...leading, ...onPage]);
        }
        addLabel(entry.title, "name");
        for (const alias of entry.aliases ?? []) addLabel(alias, "alias");
        for (const ask of entry.asks ?? []) addLabel(ask, "ask");
        texts.push(`${entry.text ?? entry.cells?.join(" ") ?? ""} ${entry.more ?? ""}`.replaceAll("\n", " "));
        this.entries.push(entry);
        this.groupOf.push(place);
      }
    });
    /** Names, aliases and asks. */
    this.labels = new Lines(labels);
    /** A line for each entry. */
    this.texts = new Lines(texts);
    /** A line for each group: the page or table that its entries stand in, and a table's columns. */
    this.places = new Lines(
      groups.map((group) => [group.title, ...(group.labels ?? [])].join(" ").replaceAll("\n", " ")),
    );
  }
}
