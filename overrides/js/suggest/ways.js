// The ways to send a suggestion: as an issue on GitHub, or pasted into its file by hand.

import { changesOf, labelOf, nameKey, pair, rowTitle, shown, suggestionText, tidy, yaml } from "./suggestion.js";

/** @typedef {import("./suggestion.js").Draft} Draft */

/** GitHub refuses a request line of about 8 kB, and its sign-in page carries the whole address, encoded again. */
export const LONGEST_ADDRESS = 7000;
const LONGEST_TITLE = 100;

/** @param {Draft} draft */
export function titleOf(draft) {
  const { form, row, cells } = draft;
  const [first, ...others] = changesOf(draft);
  const what = others.length
    ? [first, ...others].map(({ key }) => labelOf(form, key)).join(", ")
    : `${labelOf(form, first.key)} ${shown(first.from)} → ${shown(first.to)}`;
  const title = row ? `${rowTitle(row)}: ${what}` : `Add ${tidy(cells[nameKey(form)]) ?? "a row"} to ${form.title}`;
  return [...title.replace(/\s+/g, " ").toWellFormed()].slice(0, LONGEST_TITLE).join("");
}

/**
 * A new issue's address, if the project is on GitHub. Where the suggestion is too long for it, `paste` is its body.
 * @param {Draft} draft
 * @returns {{url: string, paste?: string} | undefined}
 */
export function issueOf(draft) {
  const repository = draft.form.project?.match(/^https:\/\/github\.com\/[^/]+\/[^/]+/)?.[0];
  if (!repository) return undefined;
  const address = (/** @type {string} */ body) =>
    `${repository}/issues/new?${new URLSearchParams({ title: titleOf(draft), body })}`;
  const why = tidy(draft.why);
  // The reason is quoted on one line, so that nothing in it can open a block of its own.
  const reason = why ? `Why: ${String(why).replace(/\s+/g, " ")}\n\n` : "";
  const body = `${reason}\`\`\`yaml\n${suggestionText({ ...draft, why: "" })}\`\`\`\n`;
  const fits = encodeURIComponent(address(body)).length <= LONGEST_ADDRESS;
  return fits ? { url: address(body) } : { url: address(""), paste: body };
}

/** @typedef {{line: number, say: string, text: string}} Step */

/**
 * The address of a line in the editor, and what to paste there. A row of a layer's base has no such line.
 * @param {Draft} draft
 * @returns {{url: string, steps: Step[]} | undefined}
 */
export function editorOf(draft) {
  const { form, dice, neighbours = [] } = draft;
  const parts = [draft, ...neighbours].map(stepsOf);
  const line = form.roll?.line;
  if (dice) parts.push(line ? [{ line, say: `Replace line ${line} with`, text: pair(["roll", dice]) }] : undefined);
  if (!form.path || parts.includes(undefined)) return undefined;
  // From the bottom up, so that no step moves the lines of those after it.
  const steps = parts.flatMap((each) => each ?? []).sort((one, other) => other.line - one.line);
  const file = form.project + form.path.split("/").map(encodeURIComponent).join("/");
  return { url: `${file}#L${Math.floor(steps[0].line)}`, steps };
}

/** @type {(draft: Draft) => Step[] | undefined} */
function stepsOf(draft) {
  const { form, row } = draft;
  const last = form.rows.flatMap(({ at }) => at ?? []).sort((one, other) => other.line - one.line)[0];
  const at = row ? row.at : last;
  const changes = changesOf(draft);
  // In a layer, the name says which of the base's rows is meant, or for want of one the range does.
  const naming = row?.name ? nameKey(form) : form.roll?.key;
  if (!at || (row && form.isLayer && changes.some(({ key }) => key === naming))) return undefined;
  const indent = " ".repeat(at.indent);
  const end = Math.max(at.line, ...Object.values(at.keys)) + 0.5;
  if (!row) {
    const cells = Object.fromEntries(changes.map(({ key, to }) => [key, to]));
    const body = at.flow ? yaml(cells) : Object.entries(cells).map(pair).join(`\n${indent}`);
    const text = `${" ".repeat(at.dash)}-`.padEnd(at.indent) + body;
    return [{ line: end, say: `Below the row that starts on line ${at.line}, add`, text }];
  }
  return changes.map(({ key, to }) => {
    const [text, line] = [pair([key, to]), at.keys[key]];
    if (line) return { line, say: `On line ${line}, replace “${key}” and its value with`, text };
    if (at.flow) return { line: at.line, say: `On line ${at.line}, after the first {, add`, text: `${text}, ` };
    return {
      line: end,
      say: `At the end of the row that starts on line ${at.line}, add the line`,
      text: indent + text,
    };
  });
}
