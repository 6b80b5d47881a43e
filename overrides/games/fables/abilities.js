// The Ability builder's page: build one, read its card and its cost, and add it to a saved character.

import { button, h, mountTool, nameOf, newKey, Refusal, sheetOf, stack } from "rulesite/kit";
import { BUILDER_STYLE, builderView, costText, firstAbility, startersView, unfinished } from "./abilities/builder.js";
import { newHero, randomAbility } from "./character/creation.js";
import { abilitiesOf, abilityName, isAbility, learn } from "./rules/index.js";

/** @import {Mount, Roster} from "rulesite/kit" */
/** @import {Ability} from "./rules/abilities.js" */
/** @typedef {import("rulesite/kit").Tool<{draft: Ability, roster: Roster}>} Tool */

/** @param {Ability} ability */
const design = ({ name, effect, limit, toll, upgrades, damage_type }) =>
  JSON.stringify([name, effect, limit, toll, upgrades, damage_type]);

/** With no id, it goes to a new character. @type {(tool: Tool, id?: string) => unknown} */
const add = ({ game, widget, act }, id) =>
  act("Add the Ability", ({ draft, roster }) => {
    if (!id) roster.characters.push(newHero(game));
    const character = id ? roster.characters.find((each) => each.id === id) : roster.characters.at(-1);
    if (!character) throw new Refusal("That character is no longer here.");
    const [who, name] = [nameOf(character), abilityName(game, draft)];
    const known = abilitiesOf(character).some((other) => design(other) === design(draft));
    const problem = unfinished(game, draft) || (known && `${who} already has ${name}.`);
    if (problem) throw new Refusal(problem);
    learn(character, { ...structuredClone(draft), key: newKey() });
    const link = { url: widget.links.sheet.url + sheetOf(game).query(character.id), title: "Open the sheet" };
    return { text: `${who} now has ${name}.`, link };
  });

/** @param {Tool} tool */
function view(tool) {
  const { game } = tool;
  const { draft, roster } = tool.world;
  /** @param {(dice: import("rulesite/kit").Dice) => Ability} make */
  const become = (make) =>
    tool.act("Replace the draft", (world, dice) => {
      world.draft = { ...make(dice), key: world.draft.key };
    });
  const roll = () => become((dice) => randomAbility(game, dice));
  /** @type {import("./abilities/builder.js").Edit} */
  const edit = (name, change) => tool.act(name, (world) => void change(world.draft));
  const targets = roster.characters.map((character) =>
    h(
      "div",
      { class: "rs-row", "data-key": character.id },
      button(`Add to ${nameOf(character)}`, () => add(tool, character.id), { primary: true }),
      h("small", {}, costText(game, character, draft)),
    ),
  );
  return [
    builderView(
      game,
      draft,
      edit,
      startersView(game, (other) => become(() => other), roll),
    ),
    h(
      "div",
      { class: "rs-no-print" },
      stack(
        targets,
        h(
          "div",
          { class: "rs-row" },
          button("Add to a new character", () => add(tool)),
          h("small", {}, costText(game, newHero(game), draft)),
        ),
        tool.rules("points"),
      ),
    ),
  ];
}

/** @type {Mount} */
export function mount(host, widget, game) {
  const first = firstAbility(game);
  const draft = {
    ...{ key: `${game.id}/ability-draft`, label: "unfinished Ability", valid: isAbility },
    empty: () => structuredClone(first),
    counter: () => undefined,
  };
  const slots = { draft, roster: sheetOf(game).slot };
  return mountTool(host, widget, game, { slots, view, styles: [BUILDER_STYLE] });
}
