// The generator widget: a whole result in one tap, whose parts can be rolled again or locked.

import { fragment, siteUrl } from "../core/site.js";
import { mountTool } from "../kit/tool.js";
import { screenFormat } from "../reading/pin-format.js";
import { areTexts, newKey, Refusal } from "../state/slots.js";
import { fold, row } from "../ui/controls.js";
import { button, copyText, h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { areParts, drawnHtml, resultHtml, sourceOf, wordsOf } from "./generated.js";
import { generate, heldBy, isDerived, untouchedBy } from "./generating.js";
import { inputsView } from "./inputs.js";
import { linkTo, packed, SHARED, unpacked } from "./shared-result.js";
import { labelOf, rememberedFormat, valuesOf } from "./values.js";

/** @typedef {import("./generated.js").Parts} Parts */
/** @typedef {{id: string, name: string, parts: Parts}} Kept `name` is its text, which outlives any change to the tables. */

/**
 * `results` holds one at most: in a list, Undo takes it back whole.
 * @typedef {object} World
 * @property {{results: {parts: Parts}[], locked: string[]}} shown
 * @property {{results: Kept[]}} kept
 * @property {import("../saves/characters.js").Roster} roster
 * @property {import("./values.js").Values} remembered
 * @property {import("../reading/pin-format.js").Screen} screen
 * @property {{values: import("./values.js").Values}} local
 */
/** @typedef {import("../kit/tool.js").Tool<World>} Tool */

const LONGEST_TITLE = 40;

/** @type {(key: string, title: string) => Record<string, import("../state/slots.js").Format<any>>} */
const formatsOf = (key, title) => ({
  shown: {
    key: `${key}/shown`,
    label: "result",
    passing: true,
    empty: () => ({ results: [], locked: [] }),
    valid: ({ results, locked }) =>
      areTexts(locked) && results.every((/** @type {any} */ { parts }) => areParts(parts)),
  },
  kept: {
    key: `${key}/kept`,
    label: `kept results of ${title}`,
    items: { list: "results", noun: "kept result" },
    empty: () => ({ results: [] }),
    valid: ({ results }) =>
      results.every((/** @type {Kept} */ { id, name, parts }) => areTexts([id, name]) && areParts(parts)),
  },
});

/**
 * @param {HTMLElement} host
 * @param {import("./generated.js").Generator} widget
 * @param {import("../core/game.js").Game} game
 */
export async function mount(host, widget, game) {
  const sheet = /** @type {any} */ (game.widgets[widget.sheet ?? ""]);
  const filling = sheet ? await import("./generated-character.js") : undefined;
  const textOf = (/** @type {Parts} */ parts) => wordsOf(resultHtml(game, widget, parts));

  const current = await mountTool(host, widget, game, {
    slots: {
      ...formatsOf(`${game.id}/${widget.id}`, widget.title),
      remembered: rememberedFormat(game),
      screen: screenFormat(game.id),
      ...(filling && { roster: filling.charactersOf(game, sheet) }),
    },
    local: { values: {} },
    dock: "inline",
    view,
  });
  openShared(current());

  /** @type {(tool: Tool, name: string, staying: (locked: string[]) => string[]) => unknown} */
  function roll(tool, name, staying) {
    return tool.act(name, ({ shown, local }, dice) => {
      const stay = staying(shown.locked);
      const kept = Object.fromEntries(
        Object.entries(shown.results[0]?.parts ?? {}).filter(([key]) => stay.includes(key)),
      );
      const parts = generate(game, widget, dice, { values: local.values, kept });
      shown.results = [{ parts }];
      dice.log({ label: widget.title, total: null, outcome: textOf(parts) });
    });
  }

  /** @type {(tool: Tool, name: string, parts: Parts) => unknown} */
  function show(tool, name, parts) {
    return tool.act(name, ({ shown }) => Object.assign(shown, { results: [{ parts }], locked: [] }));
  }

  /** @param {Tool} tool */
  function openShared(tool) {
    const address = new URL(location.href);
    if (!address.searchParams.has(SHARED)) return;
    const result = unpacked(address.searchParams.get(SHARED) ?? "");
    if (!result) return notify("share", "This link is damaged or cut short. Ask for it again.");
    if (result.id !== widget.id) return;
    show(tool, "Open the link", result.parts);
    address.searchParams.delete(SHARED);
    history.replaceState(history.state, "", address);
  }

  /** @type {(tool: Tool, text: string, what: string) => Promise<void>} */
  async function copy(tool, text, what) {
    tool.say((await copyText(text)) ? `Copied ${what}.` : `The browser refused to copy. Here it is: ${text}`);
  }

  /** @param {Tool} tool */
  function view(tool) {
    const { shown, kept, local } = tool.world;
    const parts = shown.results[0]?.parts;
    const generateAll = () => roll(tool, "Generate", (locked) => heldBy(widget, locked));
    const page = h(
      "div",
      { class: "rs-roller" },
      inputsView(tool, valuesOf(game, widget, local.values), (world) => world.local.values),
      row(button("Generate", generateAll, { primary: true, repeat: true, "data-generate": true })),
      parts && [resultView(tool, parts), actionsView(tool, parts)],
      tool.report,
      kept.results.length > 0 && keptView(tool),
    );
    return { page, report: false };
  }

  /** @type {(tool: Tool, parts: Parts) => import("../ui/dom.js").Child} */
  function resultView(tool, parts) {
    /** @type {string[]} The parts that the text shows. */
    const marked = [];
    /** @type {(html: string, name: string) => string} */
    const mark = (html, name) =>
      Object.hasOwn(widget.parts, name) && !marked.includes(name) && marked.push(name)
        ? `<span data-part="${name}">${html}</span>`
        : html;
    const text = widget.text && fragment(resultHtml(game, widget, parts, mark));
    const lines = Object.keys(widget.parts).map((key) => partView(tool, key, parts[key] ?? [], !marked.includes(key)));
    return [
      text && h("div", { class: "rs-result", "data-generated": true }, h("div", {}, text)),
      h("div", { class: "rs-parts", "data-generated": !text }, lines),
    ];
  }

  /** @type {(tool: Tool, key: string, drawn: import("./generated.js").Drawn[], marked: boolean) => HTMLElement} */
  function partView(tool, key, drawn, marked) {
    const label = labelOf(key, widget.parts[key]);
    const locked = tool.world.shown.locked.includes(key);
    const items = drawn.map((each, index) => {
      const html = drawnHtml(game, each);
      // A cell that only says which table to roll on leads to the row that was rolled.
      const inner = "nested" in each && each.column ? Object.values(each.nested)[0]?.[0] : undefined;
      const source = sourceOf(game, inner && wordsOf(drawnHtml(game, inner)) === wordsOf(html) ? inner : each);
      const href = source && siteUrl(source.row._url);
      const link = href && h("a", { href, class: "rs-part-source", "aria-label": `${label} in ${source.table.title}` });
      // Words that hold links or dice of their own cannot be a link.
      return [
        index > 0 && ", ",
        href && !/<a |<button /.test(html) ? h("a", { href }, fragment(html)) : [fragment(html), link],
      ];
    });
    const lock = () =>
      tool.edit(({ shown }) => {
        shown.locked = [...shown.locked.filter((other) => other !== key), ...(locked ? [] : [key])];
      });
    const reroll = () => roll(tool, `Reroll ${label}`, (all) => untouchedBy(widget, key, all));
    return h(
      "div",
      { class: "rs-part", "data-key": key },
      h(
        "div",
        {},
        h("small", {}, `${label}: `),
        h("span", { "data-part": marked && key }, items.length > 0 ? items : "none"),
        " ",
      ),
      !isDerived(game, widget, widget.parts[key]) && [
        button("", lock, { pressed: locked, "aria-label": `Lock ${label}`, "data-lock": true }),
        button("", reroll, { repeat: true, disabled: locked, "aria-label": `Reroll ${label}`, "data-reroll": true }),
      ],
    );
  }

  /** @type {(tool: Tool, parts: Parts) => HTMLElement} */
  function actionsView(tool, parts) {
    const name = textOf(parts);
    /** @param {World} world */
    function keep({ kept }) {
      if (kept.results.some((each) => each.name === name)) throw new Refusal("This result is already kept.");
      kept.results.unshift({ id: newKey(), name, parts });
      return "Kept.";
    }
    const key = `result:${packed(widget.id, parts)}`;
    const isPinned = tool.world.screen.pins.some((each) => each.key === key);
    /** @param {World} world */
    function pin({ screen }) {
      const others = screen.pins.filter((each) => each.key !== key);
      screen.pins = isPinned ? others : [...others, { key, title: [...name].slice(0, LONGEST_TITLE).join("") }];
      return isPinned ? "Taken off the screen." : "Pinned to the screen.";
    }
    /** @param {World} world */
    function make({ roster }) {
      if (!filling) return undefined;
      const { character, unfilled } = filling.characterFrom(game, widget, parts);
      roster.characters.push(character);
      const url = sheet.url.replace(/#|$/, `${filling.characterQuery(character.id)}$&`);
      const lacks = unfilled.length > 0 ? ` The sheet could not take: ${unfilled.join(", ")}.` : "";
      return { text: `Saved ${filling.nameOf(character)}.${lacks}`, link: { url, title: `Open ${sheet.title}` } };
    }
    return row(
      button("Keep", () => tool.act("Keep", keep)),
      button("Pin result", () => tool.act("Pin result", pin), { pressed: isPinned }),
      button("Copy", () => copy(tool, name, "the text")),
      button("Share link", () => copy(tool, linkTo(widget, parts), "a link to this result")),
      filling && button("Save as a character", () => tool.act("Save as a character", make)),
    );
  }

  /** @param {Tool} tool */
  function keptView(tool) {
    const { results } = tool.world.kept;
    /** @param {string} id */
    const remove = (id) =>
      tool.act("Remove", ({ kept }) => Object.assign(kept, { results: kept.results.filter((each) => each.id !== id) }));
    const lines = results.map(({ id, name, parts }) =>
      h(
        "div",
        { class: "rs-part", "data-key": id, "data-kept": true },
        h("div", {}, name),
        button("Show", () => show(tool, "Show", parts)),
        button("✕", () => remove(id), { "aria-label": "Remove" }),
      ),
    );
    const all = () => copy(tool, results.map(({ name }) => name).join("\n"), "the list");
    return fold("Kept results", lines, row(button("Copy all", all)));
  }
}
