// Bringing characters and enemies into a fight. The dialogs stay open, so that several can be added in a row.

import { button, choiceButton, choiceGrid, field, fold, h, plural, Refusal, sheetOf } from "rulesite/kit";
import { premadeHero, setToken } from "../character/creation.js";
import { plainOptions, tableLink } from "../layout.js";
import { fromNumbers } from "../rules/index.js";
import { join, joinEnemy } from "./fighters.js";

/** @import {FieldSpec, FightParts, Form, FormView, Row} from "rulesite/kit" */
/** @import {Tool} from "./stored.js" */

/** @type {(form: Form, key: string, spec: FieldSpec) => HTMLElement} */
const box = (form, key, spec) => field(spec, form.draft[key], (value) => form.edit((draft) => (draft[key] = value)));

const LARGEST = 999;
const NUMBERS = { fatigue: "Max Fatigue", armor: "Armor value", dodges: "Dodges" };

/** What is left empty is as for a new character, but an enemy has no Dodge. @type {(tool: Tool, form: Form, enemy: boolean) => HTMLElement} */
function numbersFold(tool, form, enemy) {
  const wanted = Object.entries({ ...NUMBERS, ...(enemy ? { initiative: "Initiative" } : { stamina: "Stamina" }) });
  const { name = "", token = "Odd", initiative = 1, dodges = enemy ? 0 : undefined } = form.draft;
  /** @param {Tool["world"]} world */
  function add(world) {
    if (!name.trim()) throw new Refusal("Type a name first.");
    const typo = document.querySelector("dialog input:invalid")?.getAttribute("aria-label");
    if (typo) throw new Refusal(`${typo} cannot be read as it is typed.`);
    for (const [key, label] of wanted) {
      const least = Number(key === "fatigue");
      if (form.draft[key] < least || form.draft[key] > LARGEST)
        throw new Refusal(`${label} must be a whole number from ${least} to ${LARGEST}.`);
    }
    const character = fromNumbers({ ...form.draft, name: name.trim(), dodges });
    if (!enemy) setToken(character, token);
    return join(tool.game, world, character, { enemy, initiative: enemy ? initiative : 0 });
  }
  return fold(
    "By name and numbers",
    box(form, "name", { type: "text", label: "Name" }),
    h(
      "div",
      { class: "rs-choices" },
      wanted.map(([key, label]) => box(form, key, { type: "number", label, whole: true, min: 0 })),
      box(form, "damage", { type: "dice", label: "Damage dice" }),
      !enemy && box(form, "token", { type: "choice", label: "Lucky Token", options: plainOptions(["Odd", "Even"]) }),
    ),
    button(enemy ? "Add this enemy" : "Add this character", () => tool.act(`Add ${name}`, add)),
  );
}

/** @type {(tool: Tool, form: Form) => Promise<unknown>} */
async function addFromLink(tool, { draft: { link = "" } }) {
  const found = await sheetOf(tool.game)
    .shared(link)
    .catch((error) => error);
  return tool.act("Add from a link", (world) => {
    if (found instanceof Error) throw found;
    return join(tool.game, world, found);
  });
}

/** @type {Record<string, (tool: Tool, form: Form, parts: FightParts) => FormView>} */
export const ADD_DIALOGS = {
  characters(tool, form, parts) {
    const { game, act } = tool;
    /** @param {Row} each */
    const premade = (each) =>
      button(each._name, () => act(`Add ${each._name}`, (world) => join(game, world, premadeHero(game, each))));
    const body = [
      parts.joined(false),
      tableLink(game.tables.premades),
      choiceGrid(game.tables.premades.rows.map(premade)),
      fold(
        "From a share link",
        h("small", {}, "They play here as a copy, which does not change the sheet on their own phone."),
        box(form, "link", { type: "text", label: "Share link", attributes: { maxlength: false } }),
        button("Add from this link", () => addFromLink(tool, form)),
      ),
      numbersFold(tool, form, false),
    ];
    return { title: "Add a character", ok: false, body };
  },

  enemies(tool, form, parts) {
    const { game, act } = tool;
    const buttons = game.tables.enemies.rows.map(({ _id, _name, initiative, fatigue }) =>
      choiceButton(_name, [plural(initiative, "token"), `Fatigue ${fatigue}`], () =>
        act(`Add ${_name}`, (world) => joinEnemy(game, world, _id)),
      ),
    );
    const body = [
      parts.joined(true),
      tableLink(game.tables.enemies),
      choiceGrid(buttons),
      numbersFold(tool, form, true),
    ];
    return { title: "Add enemies", ok: false, body };
  },
};
