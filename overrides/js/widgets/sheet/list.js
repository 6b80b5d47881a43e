// A list on the sheet: its items, and the controls that add to it.

import { siteUrl } from "../../core/site.js";
import { button, h } from "../../ui/dom.js";
import { labelOf } from "../values.js";
import { actionButtons } from "./actions.js";
import { boundsWarning, entryView, labelView, pickName, shownCells } from "./controls.js";
import { withItem } from "./reader.js";
import { itemNamed, itemsOf, newItem, offersOf, rowOf } from "./values.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./values.js").Field} Field */
/** @typedef {import("./values.js").Item} Item */

/** @type {(view: View, key: string, field: Field, item: Item) => HTMLElement} */
function itemView(view, key, field, item) {
  const { game } = view;
  const [name, row] = [pickName(game, field, item), rowOf(game, field, item)];
  const reader = withItem(game, view.reader, field, item);
  const each = Object.entries(/** @type {import("./values.js").Fields} */ (field.each));
  /** @type {(own: string) => import("./controls.js").Save} */
  const saver = (own) => (value) =>
    view.act(`Change ${name}`, (character) => {
      const values = itemsOf(character, key).find((other) => other.key === item.key)?.values ?? {};
      if (value === undefined) delete values[own];
      else values[own] = value;
    });
  const remove = () =>
    view.act(`Remove ${name}`, (character) => {
      character.values[key] = itemsOf(character, key).filter((other) => other.key !== item.key);
      return `Removed ${name}.`;
    });
  return h(
    "div",
    { class: "rs-sheet-item", role: "listitem", "data-key": item.key },
    h(
      "div",
      { class: "rs-sheet-item-body" },
      h("div", {}, h("b", {}, row ? h("a", { href: siteUrl(row._url) }, name) : name), shownCells(game, field, item)),
      h(
        "div",
        { class: "rs-sheet-item-controls" },
        each.map(([own, entry]) =>
          entryView(game, own, entry, reader.held(`item.${own}`), saver(own), {
            "aria-label": `${name}: ${labelOf(own, entry)}`,
          }),
        ),
        actionButtons(view, field.buttons, name, { list: key, key: item.key }),
      ),
    ),
    button("✕", remove, { "aria-label": `Remove ${name}`, class: "rs-button rs-quiet" }),
    each.map(([own, entry]) => boundsWarning(reader, labelOf(own, entry), entry, reader.held(`item.${own}`))),
  );
}

/** @type {(view: View, key: string, field: Field) => HTMLElement} */
function adders(view, key, field) {
  const label = labelOf(key, field);
  const offers = offersOf(view.game, field);
  /** @param {Item} item */
  const add = (item) =>
    view.act(`Add to ${label}`, (character) => {
      character.values[key] = [...itemsOf(character, key), item];
    });
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const name = String(new FormData(event.target).get("item")).trim();
    event.target.reset();
    if (name) add(itemNamed(view.game, field, name));
  }
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    picked = offers.find(({ id }) => id === target.value)?.row;
    if (picked && !browsing) add(newItem(picked));
  };
  // On some systems an arrow key changes a closed menu at once, so the keyboard adds only with Enter.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && browsing && picked) {
      event.preventDefault();
      add(newItem(picked));
    }
    browsing = ![" ", "Enter", "Tab", "Alt"].includes(event.key) && !event.altKey;
  };
  /** @type {import("./values.js").Row | undefined} */
  let picked;
  let browsing = false;
  return h(
    "div",
    { class: "rs-sheet-add" },
    field.table &&
      h(
        "select",
        {
          "aria-label": `Add to ${label}`,
          onchange,
          onkeydown,
          onpointerdown: () => {
            browsing = false;
          },
        },
        h("option", { value: "" }, "Add…"),
        offers.map(({ id, name }) => h("option", { value: id }, name)),
      ),
    (field.free || !field.table) &&
      h(
        "form",
        { onsubmit },
        h("input", {
          type: "text",
          name: "item",
          maxlength: 200,
          autocomplete: "off",
          placeholder: field.table ? "Or type one" : "Type one",
          "aria-label": `New item for ${label}`,
        }),
        h("button", { class: "rs-button", "aria-label": `Add the new item to ${label}` }, "Add"),
      ),
  );
}

/** @type {(view: View, key: string, field: Field) => boolean} */
export const repeatsHeading = ({ sheet }, key, field) =>
  sheet.sections.some(({ title, fields }) => title === labelOf(key, field) && Object.keys(fields)[0] === key);

/** @type {(view: View, key: string, field: Field) => HTMLElement[]} */
export const listView = (view, key, field) => [
  h("div", { class: "rs-sheet-label", hidden: repeatsHeading(view, key, field) }, h("span", {}, labelView(key, field))),
  h(
    "div",
    { role: "list", "data-field": key, "aria-label": labelOf(key, field) },
    itemsOf(view.character, key).map((item) => itemView(view, key, field, item)),
  ),
  adders(view, key, field),
];
