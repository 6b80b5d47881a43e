// The Ability builder's page: build one, read its card, and add it to a saved character.

import {
  button,
  changeCharacter,
  characterQuery,
  fill,
  h,
  nameOf,
  newCharacter,
  newKey,
  openCharacters,
  openSlot,
  primaryButton,
  redraw,
  ruleLink,
  siteUrl,
} from "rulesite/kit";
import { builderView, firstAbility, loadBuilderStyle } from "./abilities/builder.js";
import { abilityName, isAbility, learn } from "./abilities/rules.js";
import { packKit } from "./character/creation.js";
import { pointsLeft } from "./character/growth.js";

/**
 * @param {HTMLElement} host
 * @param {import("../../js/core/game.js").Widget} widget
 * @param {import("../../js/core/game.js").Game} game
 */
export async function mount(host, { links }, game) {
  await loadBuilderStyle();
  const roster = openCharacters(game.id);
  const draft = openSlot({
    key: `${game.id}/ability-draft`,
    label: "unfinished Ability",
    empty: () => firstAbility(game),
    valid: isAbility,
  });
  const root = h("div", { class: "rs-stack" });
  const status = h("div", { class: "rs-row", role: "status" });

  /** @param {string} id */
  function add(id) {
    const ability = { ...draft.read(), key: newKey() };
    const { result, undo } = changeCharacter(game.id, id, (character) => {
      learn(character, ability);
      return { name: nameOf(character), left: pointsLeft(game, character).ability };
    });
    if (!result) return;
    const points =
      result.left < 0 ? `That overspends by ${-result.left}: ask the Guide. ` : `Left to spend: ${result.left}. `;
    fill(
      status,
      h("span", {}, `${result.name} now has ${abilityName(game, ability)}. ${points}`, ruleLink(links.points)),
      h("a", { class: "rs-button", href: siteUrl(links.sheet.url) + characterQuery(id) }, "Open the sheet"),
      button("Undo", () => [undo(), fill(status)]),
    );
  }

  function addToNew() {
    const character = newCharacter(game, game.widgets.character);
    packKit(game, character);
    roster.update(({ characters }) => void characters.push(character));
    add(character.id);
  }

  function draw() {
    const targets = roster
      .read()
      .characters.map((character) => primaryButton(`Add to ${nameOf(character)}`, () => add(character.id)));
    const builder = builderView(game, draft.read(), (change) => draft.update((ability) => void change(ability)));
    redraw(
      root,
      h(
        "div",
        {},
        builder,
        h("div", { class: "rs-row rs-no-print" }, targets, button("Add to a new character", addToNew)),
      ),
    );
  }

  roster.subscribe(draw);
  draft.subscribe(draw);
  fill(host, h("div", { class: "rs-stack rs-ability-page" }, root, status));
  draw();
}
