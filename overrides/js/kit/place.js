// What only the page knows of a tool, kept over a reload: open folds, text that is not yet saved, and a question.

import { isRecord } from "../state/patch.js";
import { openSlot } from "../state/slots.js";
import { followTaps } from "../ui/questions.js";

/** An element is known by its own and its ancestors' keys or labels. @type {(element: Element, host: Element) => string} */
function placeOf(element, host) {
  if (element === host || !element.parentElement) return "";
  const title = element.matches("details") ? element.firstChild?.textContent : element.getAttribute("name");
  return placeOf(element.parentElement, host) + (element.getAttribute("data-key") ?? title ?? "");
}

/**
 * Put back what the last visit in this tab left, and note it again on leaving.
 * @type {(host: HTMLElement, key: string, state: () => unknown) => void}
 */
export function keepPlace(host, key, state) {
  const slot = openSlot({
    ...{ key: `place/${key}`, label: "place", perTab: true, valid: isRecord },
    empty: () => /** @type {Record<string, any>} */ ({}),
  });
  const folds = () => [...host.querySelectorAll("details")];
  /** @type {() => HTMLInputElement[]} */
  const boxes = () => [...host.querySelectorAll(/** @type {"input"} */ ("input[type=text]:not(.rs-number)"))];
  const left = slot.read();
  for (const fold of folds()) fold.open = left[`fold ${placeOf(fold, host)}`] ?? fold.open;
  for (const box of boxes()) box.value ||= left[`box ${placeOf(box, host)}`] ?? "";
  const waiting = followTaps(host, state, left.tap);

  function note() {
    const unsaved = boxes().filter((box) => box.value && !box.defaultValue);
    const entries = [
      ...folds().map((fold) => [`fold ${placeOf(fold, host)}`, fold.open]),
      ...unsaved.map((box) => [`box ${placeOf(box, host)}`, box.value]),
    ];
    slot.update(() => ({ ...Object.fromEntries(entries), tap: waiting() }));
  }
  addEventListener("pagehide", note);
  document.addEventListener("visibilitychange", note);
}
