// A suggestion: what a draft changes, and that as the text which `rulesite apply` reads.

/** @typedef {string | undefined | Values | {[key: string]: Value}} Value A cell as it is typed. */
/** @typedef {Value[]} Values */
/** @typedef {Record<string, Value>} Cells */
/** @typedef {import("../core/game.js").Column & {required?: boolean, columns?: Record<string, Column>}} Column */
/** @typedef {{line: number, dash: number, indent: number, flow: boolean, keys: Record<string, number>}} Place */
/** @typedef {{id: string, name: string, cells: Cells, at?: Place, isLinked?: boolean, span?: (number | null)[]}} Row */
/** @typedef {{dice: string, key: string | null, isOpen: boolean, line?: number}} Roll Without a `key`, rows take the totals in order. */
/** @typedef {{key: string, from: Value, to: Value}} Change */

/**
 * A table, or with no `table` the glossary, as render/forms.py writes it.
 * @typedef {object} Form
 * @property {string} game
 * @property {string | null} table
 * @property {string} title
 * @property {string} origin That of a new row which gives none.
 * @property {boolean} isLayer
 * @property {Record<string, string>} notation
 * @property {boolean} live
 * @property {string | null} project The address of the project's folder in an editor.
 * @property {string | null} path The game's own file, if it has one.
 * @property {Record<string, Column>} columns
 * @property {Roll | null} roll
 * @property {Row[]} rows
 */

/**
 * Without a `row`, it adds one. In a roll table it may bring new ranges for its `neighbours`, and larger `dice`.
 * @typedef {{form: Form, row?: Row, cells: Cells, why: string, neighbours?: Draft[], dice?: string}} Draft
 */

const PLAIN = /^(?!(?:null|true|false|yes|no|on|off)$)[\p{L}\d](?:[\p{L}\d ._+/()-]*[\p{L}\d.+)])?$/iu;
const LINK = /\[\[(?:[^\]]*[|:=])?(.*?)\]\]/g;
const INVISIBLE = /[^\P{Cc}\n\t]|\p{Cs}|\p{Noncharacter_Code_Point}/gu;

/** A key that is not a cell, such as `_origin`. @type {(form: Form, key: string) => string} */
export const settingKey = (form, key) => (form.table ? `_${key}` : key);

/** @param {Form} form */
export const nameKey = (form) => Object.keys(form.columns).find((key) => key.toLowerCase() === "name") ?? "";

/** A list may be typed as its one item. @type {(value: Value) => Values} */
export const itemsOf = (value) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

/**
 * Less what is empty, and the characters that content cannot hold.
 * @param {Value} value
 * @returns {Value}
 */
export function tidy(value) {
  if (typeof value !== "object") {
    const lines = value?.replace(/\r\n?|[\u2028\u2029]/g, "\n");
    return lines?.replace(INVISIBLE, "").trim() || undefined;
  }
  const filled = Object.entries(value).flatMap(([key, part]) => (tidy(part) ? [[key, tidy(part)]] : []));
  if (!filled.length) return undefined;
  return Array.isArray(value) ? filled.map(([, part]) => part) : Object.fromEntries(filled);
}

/**
 * @param {Draft} draft
 * @returns {Change[]}
 */
export function changesOf({ form, row, cells }) {
  const text = (/** @type {Value} */ value) => JSON.stringify(itemsOf(tidy(value)));
  const changes = [...new Set([...Object.keys(form.columns), ...Object.keys(cells)])]
    .filter((key) => text(cells[key]) !== text(row?.cells[key]))
    .map((key) => ({ key, from: row?.cells[key], to: tidy(cells[key]) }));
  const isRenamed = changes.some(({ key, from, to }) => key === nameKey(form) && letters(from) !== letters(to));
  if (!row?.name || !isRenamed) return changes;
  /** @type {(setting: string, old: string) => void} */
  function remember(setting, old) {
    const key = settingKey(form, setting);
    const [from, isChanged] = [row?.cells[key], changes.some((change) => change.key === key)];
    if (!isChanged && !itemsOf(from).includes(old)) changes.push({ key, from, to: [...itemsOf(from), old] });
  }
  // The rules' links hold the old name, and addresses and saved characters the old id, which a layer's row keeps.
  if (row.isLinked) remember("aliases", row.name);
  if (!form.isLayer && letters(row.name) === letters(row.id)) remember("was", row.id);
  return changes;
}

/** What an id keeps of a name. @param {Value} name */
const letters = (name) =>
  String(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * A value as YAML on one line.
 * @param {Value} value
 * @returns {string}
 */
export function yaml(value) {
  if (Array.isArray(value)) return `[${value.map(yaml).join(", ")}]`;
  if (typeof value === "object") return `{${Object.entries(value).map(pair).join(", ")}}`;
  return value && PLAIN.test(value) ? value : JSON.stringify(value ?? "");
}

/** @type {(entry: [string, Value]) => string} */
export const pair = ([key, value]) => `${/^_[a-z]+$/.test(key) ? key : yaml(key)}: ${yaml(value)}`;

/** @type {(draft: Draft) => string} */
export function suggestionText(draft) {
  const { form, row, why, dice, neighbours = [] } = draft;
  const target = form.table ? { table: form.table, ...(row && { row: row.id }) } : { term: row?.id };
  const lines = [
    ...Object.entries({ game: form.game, ...target }).map(pair),
    "change:",
    ...changesOf(draft).map(({ key, from, to }) => `  ${pair([key, from ? { from, to } : { to }])}`),
    ...(dice ? [pair(["roll", { from: form.roll?.dice, to: dice }])] : []),
    ...(tidy(why) ? [pair(["why", tidy(why)])] : []),
  ];
  return [...neighbours.map(suggestionText), `${lines.join("\n")}\n`].join("---\n");
}

/** What a draft changes outside its own row, for a reader. @type {(draft: Draft) => (Change & {label: string})[]} */
export const knockOnOf = ({ form, dice, neighbours = [] }) => [
  ...neighbours.flatMap((each) =>
    changesOf(each).map((change) => ({ ...change, label: rowTitle(/** @type {Row} */ (each.row), change.key) })),
  ),
  ...(dice ? [{ key: "roll", from: form.roll?.dice, to: dice, label: "The table's die" }] : []),
];

/**
 * A value for a reader.
 * @param {Value} value
 * @returns {string}
 */
export function shown(value) {
  if (typeof value !== "object") return value ?? "(empty)";
  const parts = Object.values(value);
  return parts.map(shown).join(parts.some((part) => typeof part === "object") ? "; " : ", ");
}

/** @type {(form: Form, key: string) => string} */
export const labelOf = (form, key) =>
  ({ [settingKey(form, "was")]: "Earlier addresses", [settingKey(form, "origin")]: "Comes from" })[key] ??
  form.columns[key].label;

/** A row with no name is known by its first cells. @type {(row: Row, less?: string) => string} */
export function rowTitle(row, less = undefined) {
  const cells = Object.entries(row.cells).filter(([key]) => key !== less);
  const words = cells.slice(0, less ? 1 : 2).map(([, value]) => shown(value).replace(LINK, "$1").replace(/\.$/, ""));
  return row.name || words.join(": ").slice(0, 60);
}
