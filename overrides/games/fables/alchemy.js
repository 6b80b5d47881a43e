// The alchemy bench: find a recipe, mix the portions, and brew.

import { button, field, fold, fragment, h, nameOf, plural, row, siteUrl, stepper, warning } from "rulesite/kit";
import { attemptView, mountBench, step } from "./crafting/bench.js";
import { mixOf, partsOf, portionOf, withPortions } from "./crafting/mix.js";
import { findRecipes, recipesOf } from "./crafting/recipes.js";
import { brew, doseName, shortMix, skillFor, usesOf } from "./crafting/work.js";
import { optionsOf, tableLink } from "./layout.js";
import { addGear, stockOf, takeStock } from "./rules/gear.js";

/** @import {Child, Mount, Row} from "rulesite/kit" */
/** @import {Recipe} from "./crafting/recipes.js" */
/** @typedef {import("./crafting/bench.js").Bench<import("./crafting/saved.js").Alchemy>} Bench */

/** Wishes to start from. One that finds nothing in the table is not offered. */
const SUGGESTIONS = ["Heal", "Damage", "Resilience", "Boon", "Cure", "Ends", "Spirit"];

/** @param {Bench} bench */
const fillerOf = ({ game }) => portionOf(game.tables.ingredients.rows.find((row) => row.filler));

/** @type {(bench: Bench, name: string, edit: (mix: import("./crafting/mix.js").Mix) => import("./crafting/mix.js").Mix) => void} */
const remix = ({ game, change }, name, edit) =>
  change(name, (work) => Object.assign(work, { mix: edit(mixOf(game, work)) }));

/** @type {(bench: Bench, part: {row: Row, portions: number, concentration: string}) => HTMLElement} */
const effectView = ({ game, maker }, { row: ingredient, portions, concentration }) =>
  h(
    "div",
    {},
    h("b", {}, `${portions} × `, h("a", { href: siteUrl(ingredient._url) }, ingredient._name)),
    h(
      "span",
      { class: "rs-muted" },
      ` ${concentration}`,
      maker && ` · ${stockOf(game, maker, ingredient)}\u00a0in\u00a0gear`,
    ),
    h("div", {}, fragment(ingredient[concentration] ?? "No effect.")),
  );

/** @type {(bench: Bench, recipes: Recipe[], suggestions: string[]) => Child} */
function finderView(bench, recipes, suggestions) {
  const { tool, game, work } = bench;
  const { wish = "" } = work;
  const [found, filler] = [findRecipes(recipes, wish), fillerOf(bench)];
  const search = (/** @type {string} */ text) => tool.edit(({ bench }) => Object.assign(bench.alchemy, { wish: text }));
  /** @param {Recipe} recipe */
  function recipeView(recipe) {
    const [pick, { portions }] = [{ id: recipe.row._id, name: recipe.row._name }, recipe];
    const mixed = withPortions(mixOf(game, work), pick, portions, filler);
    const label = mixed.some((other) => other !== pick && other !== filler) ? "Add to mix" : "Mix this";
    function use() {
      bench.change(`Mix ${pick.name}`, (now) =>
        Object.assign(now, { wish: "", mix: withPortions(mixOf(game, now), pick, portions, filler) }),
      );
      const effects = /** @type {HTMLElement | null} */ (document.querySelector("[data-effects]"));
      effects?.focus({ preventScroll: true });
      effects?.scrollIntoView({ block: "center" });
    }
    const take = button(label, use, { "aria-label": `${label}: ${portions} × ${pick.name}` });
    return h("li", { class: "rs-card rs-bench-line" }, effectView(bench, recipe), take);
  }
  const count = found.length
    ? plural(found.length, "recipe")
    : "No ingredient does that. Try a condition or a damage type.";
  return [
    field({ type: "text", label: "Effect or ingredient", attributes: { placeholder: "healing potion" } }, wish, search),
    row(suggestions.map((word) => button(word, () => search(word === wish ? "" : word), { pressed: word === wish }))),
    wish.trim() !== "" && h("p", { role: "status" }, count),
    found.length > 0 && h("ul", { "aria-label": "Recipes" }, found.map(recipeView)),
  ];
}

/** The maker's ingredients, which are items of their gear. @param {Bench} bench */
function pouchView({ tool, game, maker }) {
  if (!maker) return false;
  const { rows } = game.tables.ingredients;
  /** @type {(ingredient: Row, step: number) => unknown} */
  const move = (ingredient, step) =>
    tool.act(`${step > 0 ? "Add" : "Drop"} ${ingredient._name}`, ({ roster }) => {
      const character = roster.characters.find(({ id }) => id === maker.id);
      if (character && step > 0) addGear(game, character, ingredient._name, step);
      else if (character) takeStock(game, character, ingredient, -step);
    });
  const held = rows.filter((each) => stockOf(game, maker, each) > 0);
  return fold(
    `Ingredients in ${nameOf(maker)}'s gear`,
    held.map((each) =>
      h(
        "div",
        { class: "rs-bench-line", "data-key": each._id },
        each._name,
        stepper(each._name, stockOf(game, maker, each), (step) => move(each, step)),
      ),
    ),
    field({ type: "choice", label: "Found or bought", options: optionsOf(rows, "Add one…") }, "", (id) =>
      rows.filter(({ _id }) => _id === id).map((each) => move(each, 1)),
    ),
    tableLink(game.tables.foraging),
  );
}

/** @param {Bench} bench */
function mixView(bench) {
  const { game, work, maker } = bench;
  const [{ rows }, mix, filler] = [game.tables.ingredients, mixOf(game, work), fillerOf(bench)];
  const stocked = rows.map((each) => ({ each, has: maker ? stockOf(game, maker, each) : 0 }));
  const offers = stocked
    .sort((one, other) => Math.sign(other.has) - Math.sign(one.has))
    .map(({ each, has }) => [each._id, has ? `${each._name} (${has})` : each._name]);
  const menus = mix.map((pick, place) => {
    const gone = pick && !rows.some(({ _id }) => _id === pick.id) ? [[pick.id, pick.name]] : [];
    const [label, options] = [`Portion ${place + 1}`, /** @type {any} */ ([["", "Empty"], ...gone, ...offers])];
    return field({ type: "choice", label, options }, pick?.id ?? "", (id) =>
      remix(bench, label, (now) => now.with(place, portionOf(rows.find(({ _id }) => _id === id)))),
    );
  });
  const effects = partsOf(game, work).map(({ row, ...part }) => {
    const lost = `${part.pick.name} is no longer in the ingredient table. Ask the Guide what it does.`;
    return h("li", { class: "rs-card" }, row ? effectView(bench, { row, ...part }) : warning(lost));
  });
  const topUp = `Top up with ${filler?.name}`;
  return [
    h("div", { class: "rs-grid" }, menus),
    effects.length > 0 && [
      h("ul", { "aria-label": "Effects of the mix", tabindex: -1, "data-effects": true }, effects),
      row(
        filler &&
          mix.includes(null) &&
          button(topUp, () => remix(bench, topUp, (now) => now.map((pick) => pick ?? filler))),
        button("Empty the mix", () => remix(bench, "Empty the mix", () => [])),
      ),
    ],
  ];
}

/** @param {Bench} bench */
function brewView(bench) {
  const { game, work, maker, entry } = bench;
  const short = shortMix(game, work);
  const lacks = partsOf(game, work).filter(({ row, portions }) => maker && row && stockOf(game, maker, row) < portions);
  const names = lacks.map(({ pick }) => pick.name).join(" or ");
  const placeholder = short ? "" : doseName(game, work);
  return [
    maker
      ? entry({ type: "text", label: "Dose's name", attributes: { placeholder } }, "name")
      : entry({ type: "count", label: "Alchemy Skill" }, "skill", skillFor(game, work)),
    attemptView(bench, {
      ...{ widget: "alchemy", verb: "Brew", product: doseName(game, work), rule: brew },
      warnings: [
        short && warning(short),
        usesOf(game, work)?.length === 0 &&
          warning("These ingredients share no way of being used, so the Guide decides which of them work."),
        names && warning(`The gear does not hold enough ${names}. Brew anyway if the Guide allows it.`),
      ],
    }),
  ];
}

/** @type {Mount} */
export function mount(host, widget, game) {
  const recipes = recipesOf(game);
  const suggestions = SUGGESTIONS.filter((word) => findRecipes(recipes, word).length > 0);
  return mountBench(host, widget, game, "alchemy", (bench) => [
    step("1. Find a recipe", tableLink(game.tables.ingredients), finderView(bench, recipes, suggestions)),
    step("2. Mix", pouchView(bench), mixView(bench), bench.tool.rules("mixing", "roll", "untrained")),
    step("3. Brew", brewView(bench)),
  ]);
}
