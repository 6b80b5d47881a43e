// Taking one character through a new achievement: Traits, then Max Fatigue, then Skills, then Ability Points.

import { button, figure, h, nameOf, plural, primaryButton, signed, warning } from "rulesite/kit";
import {
  gainAchievement,
  pointsLeft,
  raiseTrait,
  setSkillRank,
  skillRank,
  skillsOf,
  skillsOverCap,
  traitModifier,
} from "../character/growth.js";
import { abilitiesPanel } from "../character/powers.js";
import { outcome } from "../character/rules.js";
import { traitName, traitsOverCap } from "../character/skills.js";
import { numbers, TRAITS } from "../character/state.js";
import { countLine, fold } from "../group/parts.js";
import { achievementOf } from "./rules.js";

/** @typedef {import("./format.js").Tool} Tool */
/** @typedef {import("./format.js").World} World */
/** @typedef {import("../../../js/widgets/sheet.js").View} View */
/** @typedef {(tool: Tool, view: View, achievement: number) => import("../../../js/ui/dom.js").Child[]} Panel */

/** @type {(world: World, id: string) => import("../character/state.js").Character | undefined} */
const savedAs = ({ characters }, id) => (Object.hasOwn(characters, id) ? characters[id] : undefined);

/** @type {Panel} */
function traitsPanel({ game, rules }, view, achievement) {
  const cap = figure(game, "trait_cap");
  const over = traitsOverCap(view);
  const grown = structuredClone(view.character);
  if (view.number("achievement") < achievement) gainAchievement(game, grown);
  const lines = TRAITS.map((trait) => {
    const name = traitName(view, trait);
    const raise = (/** @type {number} */ by) =>
      view.change((character) => {
        raiseTrait(game, character, trait, by);
        return outcome([`${name} ${numbers(game, character)(trait)}.`]);
      });
    return countLine(
      name,
      view.number(trait),
      raise,
      `${name} (${signed(traitModifier(game, view.character, trait))})`,
    );
  });
  return [
    h("div", {}, `No Trait goes above ${cap}. Raise Grit now, since it fixes the Max Fatigue that you gain.`),
    lines,
    over.length > 0 && warning(`Above the cap of ${cap}: ${over.join(", ")}.`),
    h("div", {}, "Max Fatigue will be ", h("b", {}, numbers(game, grown)("fatigue.max")), "."),
    rules("traits", "gain", "raising"),
  ];
}

/** @type {Panel} */
const fatiguePanel = ({ rules }, view) => [
  h(
    "div",
    { class: "rs-sheet-fields" },
    ["max_fatigue", "max_dodges", "max_stamina", "carrying_capacity"].map(view.field),
  ),
  fold("What each achievement gave", view.field("gains")),
  rules("fatigue", "gain"),
];

/** @type {Panel} */
function skillsPanel({ game, rules }, view, achievement) {
  const over = skillsOverCap(game, view.character);
  const groups = TRAITS.map((trait) =>
    skillsOf(game, trait).map((skill) => {
      const raise = (/** @type {number} */ by) =>
        view.change((character) => {
          setSkillRank(character, skill, skillRank(character, skill) + by);
          return outcome([`${skill._name} ${skillRank(character, skill)}.`]);
        });
      const label = [skill._name, " ", h("small", {}, traitName(view, trait))];
      return countLine(skill._name, skillRank(view.character, skill), raise, label);
    }),
  );
  return [
    h("div", {}, `No Skill goes above ${achievement}.`),
    groups,
    over.length > 0 && warning(`Above the cap of ${achievement}: ${over.join(", ")}.`),
    fold("Craft and Weapon Skills", view.field("crafts"), view.field("weapon_skills")),
    rules("skills", "cap", "craft"),
  ];
}

/** @type {Panel} */
const powersPanel = ({ game, rules }, view) => [
  h(
    "div",
    {},
    `A point buys a new Ability, ${figure(game, "spirit_per_ability")} Spirit, or an Upgrade: open an Ability and tap Change.`,
  ),
  // A character who is not yet made is offered no Use buttons.
  abilitiesPanel({ ...view, character: { ...view.character, made: false } }),
  h("div", { class: "rs-sheet-fields" }, ["spirit_bought", "max_spirit"].map(view.field)),
  rules("abilities", "price", "late"),
];

/** @type {{title: string, points?: "trait" | "skill" | "ability", panel: Panel}[]} */
const STAGES = [
  { title: "Trait Points", points: "trait", panel: traitsPanel },
  { title: "Max Fatigue", panel: fatiguePanel },
  { title: "Skill Points", points: "skill", panel: skillsPanel },
  { title: "Ability Points", points: "ability", panel: powersPanel },
];

/** @type {(game: Tool["game"], world: World, id: string) => import("../character/state.js").Outcome} */
function begin(game, world, id) {
  const character = savedAs(world, id);
  if (!character) return outcome(["That character is no longer saved here."]);
  const achievement = numbers(game, character)("achievement") + 1;
  world.state.walk = { id, achievement, stage: 0 };
  return outcome([`${nameOf(character)} advances to achievement ${achievement}.`], "growth");
}

/**
 * Go to the next stage that has anything to do. Leaving the Traits is what gains the achievement.
 * @type {(game: Tool["game"], world: World) => import("../character/state.js").Outcome}
 */
function goOn(game, world) {
  const { walk } = world.state;
  const character = walk && savedAs(world, walk.id);
  if (!walk || !character) return outcome(["That character is no longer saved here."]);
  const gained = numbers(game, character)("achievement") < walk.achievement && gainAchievement(game, character);
  const left = pointsLeft(game, character);
  walk.stage = STAGES.findIndex(({ points }, index) => index > walk.stage && (!points || left[points] !== 0));
  if (walk.stage >= 0) return gained || outcome([`Next: ${STAGES[walk.stage].title}.`]);
  world.state.walk = null;
  const saved = STAGES.flatMap(({ title, points }) =>
    points && left[points] > 0 ? plural(left[points], title.slice(0, -1)) : [],
  );
  const sentences = [
    `${nameOf(character)} is at achievement ${walk.achievement}.`,
    saved.length > 0 && `Saved for later: ${saved.join(", ")}.`,
  ];
  return outcome(sentences, saved.length > 0 && "saving");
}

/** Take a step that changes the whole page, and show its top. @type {(tool: Tool, edit: Parameters<Tool["step"]>[0]) => void} */
export function turnPage(tool, edit) {
  tool.step(edit);
  tool.toTop();
}

/** The walk's page and dock, if a character is advancing. @param {Tool} tool */
export function walkViews(tool) {
  const { game, world } = tool;
  const { walk } = world.state;
  const stage = walk && savedAs(world, walk.id) && STAGES[walk.stage];
  if (!walk || !stage) return undefined;
  const view = tool.viewOf((now) => savedAs(now, walk.id));
  const left = stage.points && pointsLeft(game, view.character, walk.achievement)[stage.points];
  const leave = () =>
    turnPage(tool, ({ state }) => {
      state.walk = null;
      return outcome(["Points that are not spent stay on the sheet, under Growth."], "saving");
    });
  const tally = left !== undefined && [
    h("b", { "data-field": "points" }, Math.abs(left)),
    left < 0 ? " too many spent: ask the Guide" : " left to spend",
  ];
  const next = primaryButton(
    stage === STAGES.at(-1) ? "Finish" : "Next",
    () => turnPage(tool, (now) => goOn(game, now)),
    {
      "data-key": "next",
    },
  );
  return {
    page: [
      h("div", {}, `${nameOf(view.character)}, achievement ${walk.achievement}`),
      h("h3", {}, `${walk.stage + 1} of ${STAGES.length}: ${stage.title}`),
      ...stage.panel(tool, view, walk.achievement),
      button("Leave the rest for later", leave),
    ],
    dock: [tool.report, h("div", { class: "rs-party-next" }, tool.undo, h("span", {}, tally), next)],
  };
}

/** Each saved character, with the way to their next achievement. @param {Tool} tool */
export function charactersView(tool) {
  const { game, world } = tool;
  const party = achievementOf(game, world.state);
  const characters = Object.values(world.characters).filter(({ made, values }) => made || values.name);
  const isBehind = (/** @type {(typeof characters)[number]} */ one) => numbers(game, one)("achievement") < party;
  const rows = characters.map((character) => {
    const [name, number] = [nameOf(character), numbers(game, character)];
    const label = `Advance to ${number("achievement") + 1}`;
    return h(
      "div",
      { class: "rs-dock-line", "data-key": character.id },
      h("div", {}, h("b", {}, name), h("div", {}, h("small", {}, `Achievement ${number("achievement")}`))),
      button(label, () => turnPage(tool, (now) => begin(game, now, character.id)), {
        class: `rs-button${isBehind(character) ? " rs-primary" : ""}`,
        "aria-label": `${label}: ${name}`,
      }),
    );
  });
  const note =
    rows.length > 0
      ? "Is the Guide counting on another phone? Tap Advance when they call an achievement."
      : "No character is saved in this browser. Each player can open this page on their own phone to advance.";
  const view = h(
    "section",
    { class: "rs-stack", "aria-label": "Characters" },
    h("h3", {}, "Characters"),
    rows,
    h("small", {}, note),
    tool.rules("growth", "sheet"),
  );
  return { view, due: characters.some(isBehind) };
}
