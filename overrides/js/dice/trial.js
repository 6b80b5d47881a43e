// A roll widget's rules: one trial, with its inputs known, and how it is rolled and judged.

import { evaluate, resolve, roll } from "./evaluate.js";
import { number } from "./tree.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("./random.js").Random} Random */
/** @typedef {"success" | "failure" | "draw"} Verdict */
/** @typedef {{result: "success" | "failure", label: string | null}} Decree A result that is given, not worked out. */

/**
 * @typedef {object} Trial
 * @property {Tree} dice
 * @property {number} edge 1 takes the better of two attempts, and -1 the worse.
 * @property {"target" | "under" | "parity" | "successes" | "contest" | null} rule
 * @property {Tree} mark What the total is judged against.
 * @property {Verdict | "reroll"} tie
 * @property {(Decree & {face: number})[]} naturals
 * @property {Decree | undefined} automatic
 */

/** @typedef {{total: number, natural: Decree | undefined}} Attempt */

/**
 * @typedef {object} Played
 * @property {number | null} total Null when no roll was needed.
 * @property {number | null} mark
 * @property {Verdict | null} verdict Null when the widget has no rule.
 * @property {string | null} label Of the natural or automatic result.
 * @property {import("./evaluate.js").Group[]} dice Those of an attempt that did not stand are all dropped.
 * @property {number} ties How many were rolled again.
 */

const RULES = /** @type {const} */ (["target", "under", "parity", "successes", "contest"]);
const TIES = /** @type {const} */ ({ win: "success", lose: "failure", draw: "draw", reroll: "reroll" });
/** A contest that can only tie must still end. */
const MAX_TIES = 1_000;

/**
 * @param {Record<string, any>} widget A roll widget.
 * @param {import("./tree.js").Scope} scope
 * @returns {Trial}
 */
export function trialOf(widget, scope) {
  const outcome = widget.outcome ?? {};
  const rule = RULES.find((key) => outcome[key]) ?? null;
  const edges = Object.keys(widget.inputs ?? {}).filter((name) => widget.inputs[name].type === "edge");
  const edge = widget.edge ? evaluate(widget.edge, scope) : edges.reduce((sum, name) => sum + Number(scope[name]), 0);
  const { against, tiebreak, tie = "draw" } = outcome.contest ?? {};
  const lead = tiebreak ? evaluate(tiebreak, scope) : 0;
  return {
    dice: resolve(widget.roll, scope),
    edge: Math.sign(edge),
    rule,
    mark: rule ? resolve(against ?? outcome[rule], scope) : number(0),
    tie: lead ? TIES[lead > 0 ? "win" : "lose"] : TIES[/** @type {keyof typeof TIES} */ (tie)],
    naturals: outcome.naturals ?? [],
    automatic: outcome.automatic?.find((/** @type {{when: Tree}} */ { when }) => evaluate(when, scope)),
  };
}

/**
 * @param {Pick<Trial, "rule" | "tie">} trial
 * @param {Attempt} attempt
 * @param {number} mark
 * @returns {Verdict | "reroll"}
 */
export function judge({ rule, tie }, { total, natural }, mark) {
  if (natural) return natural.result;
  if (rule === "contest" && total === mark) return tie;
  if (rule === "parity") return (total - mark) % 2 ? "failure" : "success";
  return (rule === "under" ? total <= mark : total >= mark) ? "success" : "failure";
}

/**
 * Above 0 where `a` is the better attempt. A natural success beats any other result, and a natural failure none.
 * @param {Trial} trial
 * @param {number} mark
 * @returns {(a: Attempt, b: Attempt) => number}
 */
export function ranking(trial, mark) {
  /** @param {Attempt} attempt */
  const grade = (attempt) => {
    if (attempt.natural) return attempt.natural.result === "success" ? 2 : -1;
    return Number(trial.rule === "parity" && judge(trial, attempt, mark) === "success");
  };
  return (a, b) => grade(a) - grade(b) || (a.total - b.total) * (trial.rule === "under" ? -1 : 1);
}

/**
 * Roll a trial: its dice, again if it has an edge, and then any dice that it is made against.
 * @param {Trial} trial
 * @param {Random} [random]
 * @returns {Played}
 */
export function playTrial(trial, random) {
  if (trial.automatic) {
    return {
      total: null,
      mark: null,
      verdict: trial.automatic.result,
      label: trial.automatic.label,
      dice: [],
      ties: 0,
    };
  }
  for (let ties = 0; ; ties++) {
    const attempts = Array.from({ length: trial.edge ? 2 : 1 }, () => {
      const { total, dice } = roll(trial.dice, {}, random);
      return { total, dice, natural: trial.naturals.find(({ face }) => face === dice[0]?.total) };
    });
    const mark = trial.mark.op === "num" ? trial.mark.value : roll(trial.mark, {}, random).total;
    const [stands, spare] = attempts.toSorted((a, b) => ranking(trial, mark)(b, a) * trial.edge);
    const verdict = judge(trial, stands, mark);
    if (verdict === "reroll" && ties < MAX_TIES) continue;
    for (const die of spare?.dice.flatMap((group) => group.rolls) ?? []) die.kept = false;
    return {
      total: stands.total,
      mark: trial.rule ? mark : null,
      verdict: trial.rule && (verdict === "reroll" ? "draw" : verdict),
      label: stands.natural?.label ?? null,
      dice: attempts.flatMap((attempt) => attempt.dice),
      ties,
    };
  }
}
