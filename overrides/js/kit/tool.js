// The loop under every tool: a view of some slots, and named actions on them. docs/kit.md is its manual.

import { SETTINGS } from "../core/settings.js";
import { entryText } from "../dice/entry.js";
import { ExpressionError } from "../dice/limits.js";
import { log } from "../dice/log.js";
import { openReadings, rulingsPanel } from "../saves/rulings.js";
import { isTold, openHistory } from "../state/history.js";
import { onAnswer } from "../state/keeping.js";
import { isRecord, same } from "../state/patch.js";
import { newKey, openSlot, Refusal, together } from "../state/slots.js";
import { fold, warning } from "../ui/controls.js";
import { confirm, loadControls } from "../ui/dialog.js";
import { createDock, dockView, historyButton } from "../ui/dock.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { guardTaps } from "../ui/taps.js";
import { lastTapped, typingIn, update } from "../ui/update.js";
import { boundField } from "./bound.js";
import { realDiceSwitch, usesRealDice, withDice } from "./dice.js";
import { formKeeper } from "./forms.js";
import { keepPlace } from "./place.js";
import { reportView, rulesView } from "./report.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {import("../state/history.js").Told} Told */
/** @template World @typedef {(world: World, dice: import("./dice.js").Dice) => unknown} Rule */

/**
 * @template World
 * @typedef {object} Tool
 * @property {import("../core/game.js").Game} game
 * @property {import("../core/game.js").Widget} widget
 * @property {World} world As it was when this was drawn.
 * @property {() => World} read As it is now.
 * @property {(name: string, rule: Rule<World>, options?: {again?: boolean, asDrawn?: string}) => Promise<Told | undefined>} act
 * @property {(name: string, rule: Rule<World>) => Promise<Told | undefined>} amend
 * @property {(change: (world: World) => unknown) => void} edit
 * @property {(path: string, spec: import("../ui/field.js").FieldSpec, also?: (world: World) => unknown) => HTMLElement} field
 * @property {(message: Child) => void} say
 * @property {(name: string, draft?: any, about?: any, owner?: string) => void} open
 * @property {(...keys: string[]) => HTMLElement} rules
 * @property {Told | undefined} last What the newest step did.
 * @property {HTMLElement | false} report
 * @property {HTMLElement | false} refusal Why the last action was refused, if it was.
 * @property {typeof confirm} confirm
 * @property {boolean} realDice
 * @property {() => void} toTop
 * @property {() => void} draw For a change that no slot holds.
 */

/** @typedef {{page: Child, dock?: Child, main?: Child, report?: boolean}} Layout */

/**
 * @template World
 * @typedef {object} ToolOptions
 * @property {Record<string, import("../state/slots.js").Format<any>>} [slots]
 * @property {Record<string, any>} [local] What `world.local` starts as.
 * @property {(tool: Tool<World>) => Child | Layout} view
 * @property {Record<string, (tool: Tool<World>, form: import("./forms.js").Form) => import("./forms.js").FormView | false | undefined>} [dialogs]
 * @property {(told: Told, tool: Tool<World>) => Child} [working]
 * @property {(world: World) => unknown} [prepare]
 * @property {(world: World, before: World, undoing: boolean) => unknown} [settle]
 * @property {(world: World) => {name: string, rule: (world: World) => unknown} | false | undefined} [earlier]
 * @property {(told: Told | undefined) => unknown} [follow] Shows where a step that was undone or redone took place.
 * @property {Record<string, import("../core/game.js").Link>} [links]
 * @property {URL[]} [styles]
 * @property {"floats" | "inline" | "none"} [dock]
 * @property {boolean} [rolls]
 * @property {boolean} [footer]
 */

/** @typedef {{said?: Told | null, step?: string, refused?: boolean, form?: import("./forms.js").OpenForm}} Screen */

/** @type {(result: any) => Told | undefined} */
const toldOf = (result) =>
  typeof result === "string" ? { text: result } : typeof result?.text === "string" ? result : undefined;

/**
 * @template World
 * @param {HTMLElement} host
 * @param {import("../core/game.js").Widget} widget
 * @param {import("../core/game.js").Game} game
 * @param {ToolOptions<World>} options
 * @returns {Promise<() => Tool<World>>} Gives the tool as it is at that moment.
 */
export async function mountTool(host, widget, game, options) {
  const { slots = {}, local = {}, dialogs = {}, styles = [], dock: placing = "floats", rolls = true } = options;
  // A plain roller keeps nothing that is worth exporting, and does not load this.
  const saving = placing === "floats" || options.footer ? import("../saves/backup-panel.js") : undefined;
  const [saves] = await Promise.all([saving, loadControls(), ...styles.map(loadStyle)]);
  guardTaps();
  const key = `${game.id}/${widget.id}`;
  const links = { ...options.links, ...widget.links };
  const inTab = { label: "place", perTab: true };
  const hasLocal = (/** @type {any} */ data) => Object.keys(local).every((name) => name in data || !local[name]);
  const kept = { ...inTab, key: `local/${key}`, empty: () => structuredClone(local), valid: hasLocal };
  const history = openHistory(key, { ...slots, local: { ...kept, counter: () => undefined } }, options);
  const screen = openSlot({
    ...inTab,
    key: `screen/${key}`,
    empty: () => /** @type {Screen} */ ({}),
    valid: ({ said }) => !said || isTold(said),
  });
  // A page that came with the tool already drawn keeps those elements, and so their focus.
  const page = host.querySelector(/** @type {"div"} */ (":scope > .rs-tool")) ?? h("div", { class: "rs-tool" });
  const dock = createDock(widget.title, placing === "floats");
  /** @type {Child} A message that is more than text, and so is not kept. */
  let message;
  /** @type {string | undefined} The report's text. */
  let shown;
  /** The step that the keystrokes in one box make. */
  let typing = { box: /** @type {EventTarget | null} */ (null), run: "" };

  /** @param {Partial<Screen>} change */
  const show = (change) => screen.update((now) => ({ ...now, ...change }));
  const keepForm = formKeeper(
    host,
    () => screen.read().form,
    (form) => show({ form, refused: false }),
  );

  /** @type {(said: Told | null | undefined, more?: Partial<Screen>) => void} */
  function tell(said, more = {}) {
    message = undefined;
    show({ said, refused: false, step: undefined, ...more });
    if (said?.text && !typingIn()) announce(said.text);
  }

  /** @type {(name: string, rule: Rule<World>, options?: {again?: boolean, replaces?: string}) => Promise<Told | undefined>} */
  async function act(name, rule, { again = false, replaces = undefined } = {}) {
    const box = typingIn();
    if (!box || box !== typing.box) typing = { box, run: newKey() };
    const step = replaces ?? typing.run;
    /** @type {Parameters<typeof withDice<Told>>[1]} */
    const work = (dice, entries) =>
      together(() => {
        /** @param {World} world */
        function run(world) {
          const told = toldOf(rule(world, dice));
          return entries.length > 0 ? { text: "", ...told, rolls: entries.map(entryText) } : told;
        }
        const { told, changed } = history.act(name, run, { run: step, instead: Boolean(replaces) });
        tell(told ?? null, { step: changed ? step : undefined });
        return told ?? { text: "" };
      });
    try {
      return await withDice(game, work, again ? () => act(name, rule, { again }) : undefined);
    } catch (error) {
      if (error instanceof Refusal) tell({ text: error.message }, { refused: true });
      else if (error instanceof ExpressionError)
        tell({ text: `Nothing was changed: ${error.message}.` }, { refused: true });
      else throw error;
      return undefined;
    }
  }

  /** @type {Tool<World>["amend"]} */
  function amend(name, rule) {
    const { said, step } = screen.read();
    return act(name, rule, { replaces: said ? step : history.last()?.run });
  }

  /** @type {(verb: "undo" | "redo") => void} */
  const travel = (verb) =>
    together(() => {
      const earlier = verb === "undo" && !history.next("done") && options.earlier?.(read());
      if (earlier) {
        history.act(earlier.name, (world) => void earlier.rule(world), { list: "undone" });
        return tell({ text: `Undone: ${earlier.name}` });
      }
      const { step, moved } = history[verb]() ?? {};
      if (!step) return;
      if (moved) options.follow?.(step.told);
      const done = `${verb}ne`;
      const why = "what it changed has been changed again since. Nothing was changed.";
      const did = step.told?.text ?? "";
      const what = did.startsWith(step.name) ? did : `${step.name}. ${did}`.trim();
      const text = `${verb === "undo" ? "Undone" : "Redone"}: ${what}`;
      tell({ text: moved ? text : `“${step.name}” can no longer be ${done}: ${why}` });
    });

  const read = () => /** @type {World} */ (history.read());

  /** @returns {Tool<World>} */
  function current() {
    const [{ said, refused }, last] = [screen.read(), history.last()?.told];
    /** @type {Tool<World>} */
    const tool = {
      ...{ game, widget, read, amend, last, draw, world: read(), edit: history.edit },
      act(name, rule, { again, asDrawn } = {}) {
        /** @type {Rule<World>} */
        function guarded(world, dice) {
          if (asDrawn && !same(Object(world)[asDrawn], Object(tool.world)[asDrawn]))
            throw new Refusal("Play has moved on in another tab, so nothing was changed.");
          return rule(world, dice);
        }
        return act(name, guarded, { again });
      },
      field: (path, spec, also) => boundField(tool, path, spec, also),
      rules: (...keys) => rulesView(game, links, keys),
      confirm,
      realDice: usesRealDice(),
      report: false,
      refusal: Boolean(refused) && warning(said?.text),
      open: (name, draft = {}, about = undefined, owner = undefined) =>
        show({ form: { name, start: draft, draft, about, owner }, refused: false }),
      toTop: () => page.scrollIntoView({ behavior: "instant" }),
      say(text) {
        if (!text || typeof text === "string") return tell(text ? { text: `${text}` } : null);
        message = text;
        draw();
        announce(dock.querySelector(".rs-report > div")?.textContent);
      },
    };
    const working = !message && said && options.working?.(said, tool);
    tool.report = reportView(tool, message ? { text: message } : (said ?? {}), working, placing === "floats");
    return tool;
  }

  /** @returns {Child} */
  function footer() {
    const rulings = options.footer ? rulingsPanel(game) : [];
    return [
      rulings.length > 0 && fold("Your table's rulings", rulings),
      options.footer ? fold("Export and import", saves?.backupPanel()) : null,
      saves?.exportReminder(),
    ];
  }

  function draw() {
    const tool = current();
    const drawn = /** @type {any} */ (options.view(tool));
    /** @type {Layout} */
    const layout = isRecord(drawn) && "page" in drawn ? drawn : { page: drawn };
    update(
      page,
      layout.page,
      footer(),
      rolls && h("div", { class: "rs-no-print", "data-key": "real dice" }, realDiceSwitch()),
    );
    const undo = history.next("done")?.name ?? (options.earlier?.(tool.world) || undefined)?.name;
    const last = placing !== "none" && [
      historyButton("Undo", undo, () => travel("undo")),
      historyButton("Redo", history.next("undone")?.name, () => travel("redo")),
    ];
    const report = layout.report !== false && tool.report;
    update(
      dock,
      (last || report) &&
        dockView([report, layout.dock], [last, "main" in layout ? layout.main : saves?.exportButton()]),
    );
    keepForm(tool, dialogs);
    // What has just happened is at the top of the dock.
    const reported = dock.querySelector(".rs-report")?.textContent;
    const inUse = dock.contains(lastTapped() ?? null) && lastTapped()?.closest("[data-repeat]");
    if (!inUse && !typingIn() && (reported !== shown || lastTapped()?.isConnected === false))
      dock.firstElementChild?.scrollTo(0, 0);
    shown = reported;
  }

  history.subscribe(draw);
  for (const slot of [screen, openReadings(game.id), openSlot(SETTINGS), ...(saves?.backupSlots() ?? [])])
    slot.subscribe(draw);
  onAnswer(draw);
  if (placing === "floats") {
    const isReported = (/** @type {import("../dice/log.js").Entry | undefined} */ entry) =>
      Boolean(entry && screen.read().said?.rolls?.includes(entryText(entry)));
    log.subscribe(([entry]) => dock.toggleAttribute("data-rolled", isReported(entry)));
  }
  host.addEventListener("focusout", () => Object.assign(typing, { box: null }));
  if (page.parentNode !== host) fill(host, page);
  while (page.nextSibling) page.nextSibling.remove();
  host.append(dock);
  draw();
  keepPlace(host, key, () => [read(), usesRealDice(), openReadings(game.id).read()]);
  return current;
}
