// The one DOM update. A view is built afresh, and the page is changed to match it: an element that is still wanted
// stays, with its focus, caret, scrolling and open state, and takes the fresh one's attributes and listeners.

import { h, takeListeners } from "./dom.js";

const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
const UNFOCUSABLE = ":disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";

/** @type {WeakMap<Element, boolean>} Whether the view last asked for a fold to be open. */
const askedOpen = new WeakMap();

/** @type {{box: EventTarget | null, event?: Event, tapped?: Element}} */
const latest = { box: null };

/** The text box whose keystroke is being handled now, if any. */
export const typingIn = () => (latest.event?.eventPhase ? latest.box : null);

/** The element whose tap is being handled now, if any. */
export const lastTapped = () => (latest.event?.eventPhase && latest.event.type === "click" ? latest.tapped : undefined);

/** Begin to watch for keystrokes and taps. Asking again changes nothing. */
export function watchInput() {
  addEventListener("input", noteEvent, true);
  addEventListener("click", noteEvent, true);
}

/** @param {Event} event */
function noteEvent(event) {
  const target = event.target instanceof Element ? event.target : undefined;
  if (event.type === "click") latest.tapped = target;
  latest.box = event.type === "input" && target?.matches(TEXT_BOX) ? target : null;
  latest.event = event;
}

/** What tells a node from its siblings. Those that are alike are matched in order. @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const label = node.getAttribute("aria-label") ?? (node.matches("button") ? node.textContent : node.classList[0]);
  return [node.tagName, node.getAttribute("type"), node.getAttribute("data-key") ?? label].join("|");
}

/** @type {(old: Element, fresh: Element) => void} */
function copyAttributes(old, fresh) {
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    const asked = fresh.open;
    if (asked === (askedOpen.get(old) ?? false)) fresh.open = old.open;
    askedOpen.set(old, asked);
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/** @type {(old: any, fresh: any) => void} */
function updateNode(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const control = /** @type {HTMLInputElement} */ (old);
  const { value, checked } = fresh;
  // What was typed stays until the view gives the box another value.
  const keepsText = old.matches(TEXT_BOX) && (typingIn() === old || control.defaultValue === fresh.defaultValue);
  copyAttributes(old, fresh);
  takeListeners(old, fresh);
  updateChildren(old, fresh);
  if (old.matches("input[type=checkbox], input[type=radio]")) control.checked = checked;
  else if (old.matches(`select, ${TEXT_BOX}`) && !keepsText && control.value !== value) {
    control.value = value;
    control.setCustomValidity("");
  }
}

/** @type {(parent: Element, fresh: Element) => void} */
function updateChildren(parent, fresh) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    spare.get(key)?.push(node) ?? spare.set(key, [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    if (old) updateNode(old, node);
    else if (node instanceof Element) {
      for (const fold of [node, ...node.querySelectorAll("details")]) askedOpen.set(fold, fold.hasAttribute("open"));
    }
    return old ?? node;
  });
  for (const node of [...spare.values()].flat()) parent.removeChild(node);
  let place = parent.firstChild;
  for (const node of wanted) {
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/**
 * Make `root` hold a view. Listeners must reach elements through their event, since the fresh ones may be thrown away.
 * @param {HTMLElement} root
 * @param {import("./dom.js").Child[]} view
 */
export function update(root, ...view) {
  watchInput();
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const anchor = lastTapped() ?? focused;
  const top = anchor && root.contains(anchor) ? anchor.getBoundingClientRect().top : undefined;
  const around = [];
  for (let parent = focused?.parentElement; parent && root.contains(parent); parent = parent.parentElement) {
    around.push(parent);
  }
  updateChildren(root, h("div", {}, ...view));
  if (focused && (focused !== document.activeElement || focused.matches(":disabled"))) refocus(root, focused, around);
  if (top === undefined || top < 0 || top > innerHeight || !anchor?.isConnected) return;
  // The control in use stays under the finger, whatever appeared above it.
  const moved = anchor.getBoundingClientRect().top - top;
  if (moved && anchor.getClientRects().length > 0 && !anchor.closest(".rs-dock[data-floats], dialog")) {
    scrollBy({ top: moved, behavior: "instant" });
  }
}

/**
 * The keyboard goes to the same control in its new place, or else to the nearest thing to do.
 * @type {(root: Element, lost: Element, around: Element[]) => void}
 */
function refocus(root, lost, around) {
  const key = lost.getAttribute("data-key");
  const nearest = around.filter((parent) => parent.isConnected);
  const candidates = [
    lost.isConnected && lost,
    key && nearest.map((parent) => parent.querySelector(`${lost.tagName}[data-key="${CSS.escape(key)}"]`)),
    [...nearest, root].flatMap((parent) => [
      ...parent.querySelectorAll(".rs-primary"),
      ...parent.querySelectorAll("button"),
    ]),
  ];
  const next = candidates.flat().find((each) => each instanceof HTMLElement && !each.matches(UNFOCUSABLE));
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
