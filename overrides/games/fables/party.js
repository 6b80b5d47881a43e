// The party's experience, and each character's advance.

import { button, figure, fold, h, mountTool, nameOf, row, sheetOf, siteUrl, stepper, warning } from "rulesite/kit";
import { newPlan } from "./character/growth.js";
import { advanceDialog } from "./character/growth-panel.js";
import { earlierStep } from "./earlier-steps.js";
import { line, SHEET_STYLE } from "./layout.js";
import * as experience from "./party/experience.js";
import { achievementOf, counted, KINDS, lacking, NAMES, quotasOf, surplus } from "./party/experience.js";
import { numbers, settle } from "./rules/index.js";

/** @typedef {import("rulesite/kit").Tool<{party: import("./party/experience.js").Party, roster: import("rulesite/kit").Roster}>} Tool */

/** @type {(label: string, ...content: import("rulesite/kit").Child[]) => HTMLElement} */
const section = (label, ...content) => h("section", { class: "rs-stack", "aria-label": label }, ...content);

/** @param {Tool} tool */
function quotasView({ game, world, act, rules }) {
  const quotas = quotasOf(game, world.party);
  const [low, high] = ["quota_low", "quota_high"].map((id) => figure(game, id));
  const lines = KINDS.map((kind) => {
    const label = `${NAMES[kind][1]} needed`;
    const move = (/** @type {number} */ step) =>
      act(label, ({ party }) => {
        party.quotas = quotasOf(game, party);
        party.quotas[kind] = Math.max(0, party.quotas[kind] + step);
      });
    return line(h("span", {}, label), stepper(label, quotas[kind], move));
  });
  const odd = KINDS.some((kind) => quotas[kind] < low || quotas[kind] > high);
  const content = [lines, odd && warning(`A quota is usually ${low} to ${high}.`), rules("quotas")];
  if (world.party.confirmed) return fold("Quotas", ...content);
  const confirm = () =>
    act("Set the quotas", ({ party }) => {
      const { quotas } = Object.assign(party, { quotas: quotasOf(game, party), confirmed: true });
      return `The party needs ${KINDS.map((kind) => counted(quotas[kind], kind)).join(", ")}.`;
    });
  const title = `Guide: set the quotas for achievement ${achievementOf(game, world.party) + 1}`;
  return section("Quotas", h("h3", {}, title), ...content, button("Use these quotas", confirm));
}

/** The trades of what is spare, or else of what is not. @type {(tool: Tool, spare: boolean) => HTMLElement[]} */
function trades({ game, world: { party }, act }, spare) {
  const price = figure(game, "trade_ratio");
  return KINDS.filter((from) => party.earned[from] >= price && surplus(game, party, from) >= price === spare).flatMap(
    (from) =>
      KINDS.filter((to) => to !== from).map((to) => {
        const name = `Trade ${counted(price, from)} for ${counted(1, to)}`;
        return button(name, () => act(name, (now) => experience.trade(game, now.party, from, to)));
      }),
  );
}

/** @type {(tool: Tool, label?: string) => HTMLElement} */
function gainButton({ game, world, act, toTop }, label) {
  const to = achievementOf(game, world.party) + 1;
  const name = `Gain achievement ${to}`;
  return button(label ?? name, () => act(name, ({ party }) => experience.gain(game, party, to)).then(toTop), {
    primary: !label,
  });
}

/** @param {Tool} tool */
function experienceView(tool) {
  const { game, world, act } = tool;
  const { party } = world;
  const short = lacking(game, party);
  const lines = KINDS.map((kind) => {
    const [name, quota, extra] = [NAMES[kind][1], quotasOf(game, party)[kind], surplus(game, party, kind)];
    const move = (/** @type {number} */ step) => act(name, (now) => experience.earn(game, now.party, kind, step));
    const met = extra >= 0 && h("small", {}, extra > 0 ? ` ✓ ${extra} spare` : " ✓ met");
    return line(h("span", {}, h("b", {}, name), met), stepper(name, `${party.earned[kind]}/${quota}`, move));
  });
  return section(
    "Experience",
    h("h3", {}, "Achievement ", h("span", { "data-field": "party_achievement" }, achievementOf(game, party))),
    lines,
    short.length > 0 ? h("div", {}, `Still needed: ${short.join(", ")}.`) : gainButton(tool),
    trades(tool, true),
    tool.rules("kinds", "trade", "spare"),
  );
}

/** @param {Tool} tool */
function overruleView(tool) {
  const { game, world, act } = tool;
  const label = "Party's achievement";
  const move = (/** @type {number} */ step) =>
    act(label, ({ party }) => void Object.assign(party, { gained: Math.max(0, party.gained + step) }));
  return fold(
    "The Guide overrules",
    line(h("span", {}, label), stepper(label, achievementOf(game, world.party), move)),
    lacking(game, world.party).length > 0 && gainButton(tool, "Advance without meeting the quotas"),
    trades(tool, false),
    tool.rules("start", "tier"),
  );
}

/** @type {(tool: Tool, characters: import("rulesite/kit").Character[]) => HTMLElement} */
function charactersView({ game, widget, world, open, rules }, characters) {
  const lines = characters.map((character) => {
    const [name, achievement] = [nameOf(character), numbers(game, character)("achievement")];
    const label = `Advance to ${achievement + 1}`;
    return line(
      h("a", { href: siteUrl(widget.links.sheet.url + sheetOf(game).query(character.id)) }, name),
      button(label, () => open("advance", newPlan(game, character), character.id), {
        primary: achievement < achievementOf(game, world.party),
        "aria-label": `${label}: ${name}`,
      }),
    );
  });
  const note =
    lines.length > 0
      ? "Is the Guide counting on another phone? Tap Advance when they call an achievement."
      : "No character is saved in this browser. Each player can open this page on their own phone to advance.";
  return section("Characters", h("h3", {}, "Characters"), lines, h("small", {}, note), row(rules("growth", "sheet")));
}

/** Whatever is due comes first. @param {Tool} tool */
function view(tool) {
  const { game, world } = tool;
  const saved = world.roster.characters.filter(({ made, values }) => made || values.name);
  const due = saved.some((each) => numbers(game, each)("achievement") < achievementOf(game, world.party));
  const [characters, counts] = [charactersView(tool, saved), [experienceView(tool), quotasView(tool)]];
  if (!world.party.confirmed) counts.reverse();
  return [
    due || !experience.isCounting(world.party) ? [characters, ...counts] : [...counts, characters],
    overruleView(tool),
  ];
}

/** The sheet's own dialog. @type {(tool: Tool, form: import("rulesite/kit").Form) => import("rulesite/kit").FormView | undefined} */
function advance(tool, form) {
  const { game, world } = tool;
  const find = (/** @type {Tool["world"]} */ { roster }) => roster.characters.find(({ id }) => id === form.about);
  if (!find(world)) return undefined;
  const sheet = sheetOf(game).view(tool, find, { settle: (now, before) => settle(game, now, before) });
  const { save, title, body, ...dialog } = advanceDialog(sheet, form);
  const rules = tool.rules("traits", "fatigue", "skills", "abilities", "raising", "craft", "price", "late", "saving");
  return {
    ...dialog,
    body: [fold("The rules", rules), body].flat(3),
    title: `${nameOf(sheet.character)}: ${title}`,
    save: save && sheet.rule(save),
  };
}

/** @type {import("rulesite/kit").Mount} */
export function mount(host, widget, game) {
  const slots = { party: experience.partyOf(game), roster: sheetOf(game).slot };
  return mountTool(host, widget, game, {
    ...{ slots, view, dialogs: { advance }, earlier: earlierStep(slots, "party"), rolls: false },
    links: game.widgets.character.links,
    footer: true,
    styles: [...sheetOf(game).styles, SHEET_STYLE],
  });
}
