// Counting every way that dice can fall, to check odds that were worked out a faster way.

import { fractionText } from "../../../overrides/js/dice/chance.js";

/** Runs `play(random)` on every sequence of draws. Gives each result's exact chance, as text, among those that end. */
export function everyRoll(play, longest = Number.POSITIVE_INFINITY) {
  const results = [];
  const follow = (draws, of) => {
    let used = 0;
    const random = (n) => {
      if (used === draws.length) throw n;
      return draws[used++];
    };
    try {
      results.push([play(random), of]);
    } catch (n) {
      if (typeof n !== "number") throw n;
      if (draws.length < longest) for (let draw = 0; draw < n; draw++) follow([...draws, draw], of * BigInt(n));
    }
  };
  follow([], 1n);
  const common = [...new Set(results.map(([, of]) => of))].reduce((a, b) => a * b);
  const ways = new Map();
  for (const [result, of] of results) ways.set(result, (ways.get(result) ?? 0n) + common / of);
  return fractions({ ways, of: [...ways.values()].reduce((a, b) => a + b) });
}

/** Odds as `{result: "1/6"}`, without the impossible. */
export const fractions = ({ ways, of }) =>
  Object.fromEntries([...ways].filter(([, n]) => n).map(([result, n]) => [result, fractionText({ ways: n, of })]));
