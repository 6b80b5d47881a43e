// The recipe finder: every concentration of every ingredient, ranked against a wish.

import { figure, likeness, plainText, wordsOf } from "rulesite/kit";
import { CONCENTRATIONS } from "../rules/index.js";

/** @import {Game, Row} from "rulesite/kit" */
/** @typedef {{row: Row, concentration: string, portions: number, name: string[], effect: string[], aliases: string[]}} Recipe */

/** These fit any recipe, so they count only in a wish that has no other word. */
const FILLER = wordsOf(
  "a an and brew can do dose for how i is make me mix of potion recipe that the to want way what which",
);

/** @type {(game: Game) => Recipe[]} */
export function recipesOf(game) {
  const terms = ["conditions", "damage-types"].flatMap((id) => game.tables[id]?.rows ?? []);
  return game.tables.ingredients.rows.flatMap((row) =>
    CONCENTRATIONS.slice(0, figure(game, "portions_per_dose")).map((concentration, index) => {
      const text = row[concentration] ?? "";
      const linked = terms.filter((term) => text.includes(`${term._url}"`)).flatMap((term) => term._aliases);
      const name = wordsOf(row._name);
      const [effect, aliases] = [wordsOf(plainText(text)), wordsOf(...row._aliases, ...linked)];
      return { row, concentration, portions: index + 1, name, effect, aliases };
    }),
  );
}

/** The recipes that meet the most words of a wish, best first. @type {(recipes: Recipe[], wish: string) => Recipe[]} */
export function findRecipes(recipes, wish) {
  const all = wordsOf(wish);
  const telling = all.filter((word) => likeness(word, FILLER) < 1);
  const columns = (telling.length > 0 ? telling : all).map((word) => {
    const fits = recipes.map(({ name, effect, aliases }) =>
      [name, effect, aliases].map((each) => likeness(word, each)),
    );
    // A guess at a word is not offered beside the word itself.
    const floor = Math.max(...fits.flat()) / 2;
    const scores = fits.map(([name, effect, alias]) =>
      Math.max(name, effect, alias) > floor ? 3 * name + 2 * effect + alias : 0,
    );
    // A word that few recipes have says more about the wish.
    const rarity = 1 + 1 / (1 + scores.filter(Boolean).length);
    return scores.map((score) => ({ met: score > 0 ? rarity : 0, score }));
  });
  const ranked = recipes.map((recipe, index) => ({
    recipe,
    met: columns.reduce((total, column) => total + column[index].met, 0),
    score: columns.reduce((total, column) => total + column[index].score, 0),
  }));
  const most = Math.max(...ranked.map(({ met }) => met));
  return ranked
    .filter(({ met }) => met > 0 && met === most)
    .sort((one, other) => other.score - one.score)
    .map(({ recipe }) => recipe);
}
