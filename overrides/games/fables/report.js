// What an action by the rules needs from a tool, and the view of how it went. The sheet and the fight share both.

import { button, field, fold, fragment, h, readingOf, row, ruleLink } from "rulesite/kit";
import { answer, overrule } from "./rules/index.js";

/** @import {Child, Dice, Game} from "rulesite/kit" */
/** @import {Action, Line, Question, Report} from "./rules/index.js" */
/** @typedef {(action: Action) => unknown} Replay Plays an action in place of the one that is reported. */

export const REPORT_STYLE = new URL("report.css", import.meta.url);

/** @param {Game} game */
export const readingsOf = (game) =>
  Object.fromEntries(Object.keys(game.rulings).map((id) => [id, readingOf(game, id)]));

/** The kit's dice as the rules take them. The log names the weapon of an action that has one. @type {(dice: Dice, using?: string) => import("./rules/index.js").Dice} */
export const diceFor = ({ by }, using) => ({
  // The rules put the character's name in each label, so the log need not add it.
  test: ({ label, token, edge }) =>
    by("").play("test-of-fate", { token, edge }, using ? `${using}, ${label}` : label).success,
  roll: ({ label, tree }) => by("").roll(tree, label).total,
});

/** @type {(question: Question, give: (value: unknown) => unknown) => HTMLElement} */
function questionView({ text, options }, give) {
  if (options) return row(options.map(({ value, label }) => button(label, () => give(value), { primary: true })));
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    give(Number(new FormData(event.target).get("total")));
  }
  const box = h("input", { type: "number", name: "total", required: true, min: 0, max: 9999, "aria-label": text });
  return h("form", { class: "rs-working-answer", onsubmit }, box, h("button", { class: "rs-button rs-primary" }, "OK"));
}

/** The question, the lines that led to the result, the reminders, and a switch on each line. `brief` folds the lines away, and `rolls` are the log's. @type {(report: Report, replay: Replay, brief?: boolean, rolls?: string[]) => Child} */
export function workingView({ action, done, lines, question, reminders }, replay, brief = false, rolls = []) {
  /** @type {(line: Line) => HTMLElement} */
  const toggle = ({ id, text, stands }) =>
    field({ type: "switch", label: text, key: id }, stands, () => replay(overrule(action, id)));
  const bars = lines.filter(({ kind, stands }) => kind === "bar" && stands);
  const waived = bars.reduce((all, { id }) => overrule(all, id), action);
  const steps = lines.filter(({ kind, stands }) => kind === "rule" || kind === "roll" || (!stands && kind !== "maybe"));
  // The log's words show each die, but it lacks the rolls that a replay kept.
  const rolled = lines.filter(({ kind }) => kind === "roll");
  const wordsOf = (/** @type {Line} */ line) =>
    (rolls.length === rolled.length && rolls[rolled.indexOf(line)]) || line.text;
  /** @type {(line: Line) => HTMLElement} */
  const total = ({ id, text, value }) =>
    field({ type: "count", label: text.replace(/: [^:]*$/, ""), key: id, min: -99, max: 9999 }, value, (given) =>
      replay(answer(action, id, given)),
    );
  const listed = lines.flatMap((line) =>
    line.value !== undefined ? total(line) : line.fixed || line.kind === "maybe" ? [] : toggle(line),
  );
  const cited = new Map(lines.flatMap(({ link }) => (link ? [[link.url, link]] : [])));
  const links = h(
    "small",
    { class: "rs-links" },
    [...cited.values()].map((link) => ruleLink(link)),
  );
  return h(
    "section",
    { class: "rs-working", "aria-label": "Working" },
    question && questionView(question, (value) => replay(answer(action, question.id, value))),
    bars.length > 0 && !bars.some(({ fixed }) => fixed) && row(button("The Guide allows it", () => replay(waived))),
    !brief &&
      steps.length > 0 &&
      h(
        "small",
        {},
        steps.map((line) => h("div", {}, line.stands ? wordsOf(line) : [h("s", {}, line.text), " Overruled."])),
      ),
    lines.filter(({ kind }) => kind === "maybe").map(toggle),
    reminders.map(({ name, html, url }) =>
      h("small", { "data-reminder": true }, ruleLink({ url, title: name }), ": ", fragment(html)),
    ),
    listed.length > 0 &&
      (done || question || brief) &&
      fold(
        "Working and overruling",
        h("small", {}, "Untick what the Guide sets aside, or change a total. Nothing is rolled again."),
        listed,
        links,
      ),
    !brief && (listed.length === 0 || !(done || question)) && links,
  );
}
