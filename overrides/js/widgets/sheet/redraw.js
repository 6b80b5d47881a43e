// Draw a view again from nothing, without the reader losing their place: focus, typing and open folds all survive.

const CONTROLS = "input, textarea, select, button, summary, a";

/** @type {EventTarget | null} The control whose own keystroke is being handled. */
let typing = null;
addEventListener(
  "input",
  (event) => {
    typing = event.target;
  },
  true,
);
addEventListener("input", () => {
  typing = null;
});

/**
 * What tells an element from others across redraws: its own and its ancestors' `data-key`, and its name.
 * @param {Element} element
 */
function signature(element) {
  const keys = lineage(element).map((ancestor) => ancestor.getAttribute("data-key") ?? "");
  const name = element.getAttribute("data-key") ?? (element.matches("button, summary, a") ? element.textContent : "");
  return [keys.filter(Boolean), element.tagName, name].join("|");
}

/**
 * @param {Element} element
 * @param {Element} [root]
 * @returns {Element[]} The element and its ancestors below `root`, outermost first.
 */
const lineage = (element, root) =>
  element === root ? [] : [...(element.parentElement ? lineage(element.parentElement, root) : []), element];

/**
 * @param {Element} old
 * @param {Element} oldRoot
 * @param {Element} newRoot
 * @param {string} selector
 */
function counterpart(old, oldRoot, newRoot, selector) {
  const wanted = signature(old);
  /** @param {Element} root */
  const alike = (root) => [...root.querySelectorAll(selector)].filter((element) => signature(element) === wanted);
  return alike(newRoot)[alike(oldRoot).indexOf(old)];
}

/** @type {(old: Element, fresh: Element) => void} */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/**
 * Replace everything round a text box but the box itself, which keeps its caret, undo history and phone keyboard.
 * @param {Element[]} oldLine
 * @param {Element[]} newLine
 */
function graft(oldLine, newLine) {
  oldLine.forEach((old, depth) => {
    const fresh = newLine[depth];
    while (old.previousSibling) old.previousSibling.remove();
    while (old.nextSibling) old.nextSibling.remove();
    const siblings = [...(fresh.parentNode?.childNodes ?? [])];
    old.before(...siblings.slice(0, siblings.indexOf(fresh)));
    old.after(...siblings.slice(siblings.indexOf(fresh) + 1));
    copyAttributes(old, fresh);
  });
}

/**
 * Make `root` hold what `fresh` does. A text box keeps its first listeners, so they must not close over its value.
 * @param {HTMLElement} root
 * @param {HTMLElement} fresh
 */
export function redraw(root, fresh) {
  for (const fold of root.querySelectorAll("details")) {
    counterpart(fold, root, fresh, "details")?.toggleAttribute("open", fold.open);
  }
  const active = document.activeElement;
  const next = active && root.contains(active) ? counterpart(active, root, fresh, CONTROLS) : undefined;
  if (!active || !(next instanceof HTMLElement)) return root.replaceChildren(...fresh.childNodes);

  const { top } = active.getBoundingClientRect();
  const [oldLine, newLine] = [lineage(active, root), lineage(next, fresh)];
  if (active.matches("textarea, input[type=text], input[type=search]") && oldLine.length === newLine.length) {
    const [box, wanted] = /** @type {HTMLInputElement[]} */ ([active, next]);
    if (typing !== box && box.defaultValue !== wanted.defaultValue) box.value = wanted.defaultValue;
    if (box instanceof HTMLTextAreaElement) box.defaultValue = wanted.defaultValue;
    graft(oldLine, newLine);
  } else {
    root.replaceChildren(...fresh.childNodes);
    next.focus({ preventScroll: true });
  }
  const moved = (document.activeElement?.getBoundingClientRect().top ?? top) - top;
  const watched = top >= 0 && top < innerHeight && root.contains(document.activeElement);
  if (watched && moved) scrollBy({ top: moved, behavior: "instant" });
}
