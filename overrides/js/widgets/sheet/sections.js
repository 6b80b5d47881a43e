// The sections of a sheet, in the order that suits a character being made or being played.

import { ruleLink } from "../../core/game.js";
import { fragment } from "../../core/site.js";
import { warning } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { button, h } from "../../ui/dom.js";
import { actionButtons } from "./actions.js";
import { paperView } from "./paper.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("../sheet.js").Extension} Extension */
/** @typedef {import("../../core/shapes.js").Section} Section */

/** @type {(child: unknown) => boolean} */
const shows = (child) => (Array.isArray(child) ? child.some(shows) : Boolean(child));

/** @type {(view: View, extension: Extension, section: Section) => HTMLElement | false} */
export function sectionView(view, extension, section) {
  const { id } = section;
  if (extension.sections?.[id] && !extension.sections[id](view)) return false;
  const fields = Object.keys(section.fields).map((key) =>
    extension.fields?.[key] ? extension.fields[key](view) : view.field(key),
  );
  const buttons = view.paper ? [] : actionButtons(view, section.buttons);
  const panel = view.blank && !extension.printsBlank ? null : extension.panels?.[id]?.(view);
  const warnings = section.warnings.filter(({ when }) => !view.paper && view.reader.calculate(when));
  if (![fields, buttons, panel, warnings, !view.paper && section.text].some(shows)) return false;
  return h(
    "section",
    { class: "rs-sheet-section", "data-key": id },
    h(
      "div",
      { class: "rs-sheet-heading" },
      h("h2", {}, view.paper ? section.title.replace(/^\d+\. /, "") : section.title),
      section.see && !view.paper && ruleLink(section.see, "Rule"),
    ),
    section.text && !view.paper && h("div", { class: "rs-muted" }, fragment(section.text)),
    shows(fields) && h("div", { class: "rs-sheet-fields" }, fields),
    buttons.length > 0 && h("div", { class: "rs-row" }, buttons),
    panel,
    warnings.map(({ text }) => warning(fragment(text))),
  );
}

/** @type {(view: View, extension: Extension) => import("../../ui/dom.js").Child} */
export function sectionsView(view, given) {
  const sound = given.validExtra?.(view.character.extra) ?? true;
  const extension = sound ? given : {};
  /** @type {(setup: boolean) => (HTMLElement | false)[]} */
  const draw = (setup) =>
    view.sheet.sections
      .filter((section) => section.setup === setup)
      .map((section) => sectionView(view, extension, section));
  const making = !view.character.made && !view.paper;
  const [setup, play] = [draw(true), making && extension.setupAlone ? [] : draw(false)];
  if (view.paper) return paperView(view, [setup, play], extension.paperFoot?.(view));
  async function finish() {
    const lacks = extension.lacks?.(view) ?? [];
    const list = h(
      "ul",
      {},
      lacks.map((text) => h("li", {}, text)),
    );
    if (lacks.length > 0 && !(await confirm("Set-up is not complete", list, "Finish anyway"))) return;
    await view.act("Finish set-up", (character) => {
      character.made = true;
    });
    view.toTop();
  }
  const columns = (/** @type {(HTMLElement | false)[]} */ list) => h("div", { class: "rs-sheet-columns" }, list);
  const notes = [
    !sound &&
      warning("Part of this character is damaged. It is kept as it is, and the panels that need it are hidden."),
    ...[...view.reader.faults].map((fault) => warning(`A value counts as 0, because ${fault}.`)),
  ];
  if (!shows(setup)) return [...notes, columns(play)];
  if (making) return [...notes, columns(setup), button("Finish set-up", finish, { primary: true }), columns(play)];
  return [...notes, columns(play), h("details", { "data-key": "set-up" }, h("summary", {}, "Set-up"), columns(setup))];
}
