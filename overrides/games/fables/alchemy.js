// The alchemy bench: find a recipe, mix the portions, and brew.

import { button, figure, findRow, fragment, h, labelled, plural, siteUrl, warning } from "rulesite/kit";
import { blend, CONCENTRATIONS, findRecipes, staying, withPortions } from "./crafting/mix.js";
import { bench, countView, isAlchemy, roller, savedCrafts, show, step, tableLink } from "./crafting/parts.js";

/** @typedef {import("../../js/core/game.js").Row} Row */
/** @typedef {import("../../js/core/game.js").Table} Table */
/** @typedef {import("./crafting/mix.js").Mix} Mix */

/** Searches to start from. One that finds nothing in the table is not offered. */
const SUGGESTIONS = ["Heal", "Damage", "Resilience", "Boon", "Cure", "Ends", "Spirit"];

/** @param {Partial<import("./crafting/format.js").Alchemy>} changes */
const change = (changes) => bench.update(({ alchemy }) => void Object.assign(alchemy, changes));

/** @param {Mix} mix */
const setMix = (mix) => change({ mix, total: null });

/** @param {Row | undefined} row */
const pickOf = (row) => (row ? { id: row._id, name: row._name } : null);

/** @param {Table} table */
const fillerOf = (table) => pickOf(table.rows.find((row) => row.filler));

/**
 * @param {Row} row
 * @param {number} portions
 * @param {string} concentration
 */
const effectView = (row, portions, concentration) => [
  h(
    "div",
    { class: "rs-row" },
    h("b", {}, `${portions} × `, h("a", { href: siteUrl(row._url) }, row._name)),
    h("span", { class: "rs-bench-strength" }, concentration),
  ),
  h("div", {}, fragment(row[concentration] ?? "No effect.")),
];

/**
 * @param {Table} table
 * @param {Mix} mix
 */
function mixView(table, mix) {
  const filler = fillerOf(table);
  const selects = mix.map((pick, place) => {
    const gone = pick && !findRow(table, pick.id);
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => setMix(mix.with(place, pickOf(findRow(table, target.value))));
    return h(
      "label",
      { class: "rs-field", "data-key": place },
      h("span", {}, `Portion ${place + 1}`),
      h(
        "select",
        { onchange },
        h("option", { value: "" }, "Empty"),
        gone && h("option", { selected: true, disabled: true }, pick.name),
        table.rows.map((row) => h("option", { value: row._id, selected: row._id === pick?.id }, row._name)),
      ),
    );
  });
  const effects = blend(mix).map(({ pick, portions, concentration }) => {
    const row = findRow(table, pick.id);
    const lost = warning(`${pick.name} is no longer in the ingredient table. Ask the Guide what it does.`);
    return h("li", { class: "rs-card" }, row ? effectView(row, portions, concentration) : lost);
  });
  const started = effects.length > 0;
  return [
    h("div", { class: "rs-grid" }, selects),
    started && h("ul", { class: "rs-bench-list", "aria-label": "Effects of the mix", tabindex: -1 }, effects),
    h(
      "div",
      { class: "rs-row" },
      started &&
        filler &&
        mix.includes(null) &&
        button(`Top up with ${filler.name}`, () => setMix(mix.map((pick) => pick ?? filler)), { "data-key": "last" }),
      button("Empty the mix", () => setMix([]), { "data-key": "last" }),
    ),
  ];
}

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} widget
 * @param {import("../../js/core/game.js").Game} game
 */
export async function mount(host, { links }, game) {
  const table = game.tables.ingredients;
  const size = figure(game, "portions_per_dose");
  const filler = fillerOf(table);
  const recipes = table.rows.flatMap((row) =>
    CONCENTRATIONS.slice(0, size).map((concentration, index) => {
      const text = `${row._name} ${fragment(row[concentration] ?? "").textContent}`;
      return { row, concentration, portions: index + 1, text };
    }),
  );
  const suggestions = SUGGESTIONS.filter((word) => findRecipes(recipes, word).length > 0);
  let query = "";

  /** @param {string} text */
  function search(text) {
    query = text;
    draw();
  }

  /**
   * @param {Mix} mix
   * @param {(typeof recipes)[number]} recipe
   */
  function recipeView(mix, { row, portions, concentration }) {
    const pick = { id: row._id, name: row._name };
    const use = () => {
      query = "";
      setMix(withPortions(mix, pick, portions, filler));
      const effects = /** @type {HTMLElement} */ (host.querySelector(".rs-bench-list"));
      effects.focus({ preventScroll: true });
      effects.scrollIntoView({ block: "center" });
    };
    const label = staying(mix, pick, portions, filler).length ? "Add to mix" : "Mix this";
    return h(
      "li",
      { class: "rs-card rs-bench-recipe" },
      h("div", {}, effectView(row, portions, concentration)),
      button(label, use, { "aria-label": `${label}: ${portions} × ${row._name}` }),
    );
  }

  /** @param {Mix} mix */
  function finderView(mix) {
    const found = findRecipes(recipes, query);
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => search(target.value);
    const count = plural(found.length, "recipe");
    return [
      labelled(
        "Effect or ingredient",
        h("input", { type: "search", value: query, placeholder: "fire resilience", autocomplete: "off", oninput }),
      ),
      h(
        "div",
        { class: "rs-row" },
        suggestions.map((word) =>
          button(word, () => search(word === query ? "" : word), { "aria-pressed": String(word === query) }),
        ),
      ),
      query.trim() !== "" &&
        h("p", { role: "status" }, found.length ? count : "No ingredient does that. Try a condition or a damage type."),
      found.length > 0 &&
        h(
          "ul",
          { class: "rs-bench-list", "aria-label": "Recipes" },
          found.map((recipe) => recipeView(mix, recipe)),
        ),
    ];
  }

  const draw = await show(host, game, () => {
    const { mix: stored, skill: chosen, total } = bench.read().alchemy;
    const skill = chosen ?? figure(game, "starting_skill_rank");
    const mix = Array.from({ length: size }, (_, place) => {
      const pick = stored[place] ?? null;
      return pick && (pickOf(findRow(table, pick.id)) ?? pick);
    });
    const portions = mix.filter(Boolean).length;
    return [
      step("1. Find a recipe", [], [], tableLink(table), finderView(mix)),
      step("2. Mix", [links.mixing], [], mixView(table, mix)),
      step(
        "3. Brew",
        [links.roll],
        [links.untrained],
        countView("Alchemy Skill", skill, (skill) => change({ skill })),
        savedCrafts(game, isAlchemy, (skill) => change({ skill })),
        roller(game, {
          widget: "alchemy",
          given: { skill },
          verb: "Brew",
          warnings: [portions < size && warning(`A dose takes ${size} portions, and the mix has ${portions}.`)],
          total,
          keep: (total) => change({ total }),
        }),
      ),
    ];
  });
}
