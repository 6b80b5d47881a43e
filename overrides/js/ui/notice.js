// Messages at the edge of the screen, which stay until the reader dismisses them.

import { button, h } from "./dom.js";
import { guardTaps } from "./taps.js";

/**
 * Show a message. A later one with the same topic replaces it.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions] Buttons by label. Each also dismisses the message.
 */
export function notify(topic, text, actions = {}) {
  guardTaps();
  /** @type {() => void} */
  const dismiss = () => notice.remove();
  const buttons = Object.entries(actions).map(([label, act]) =>
    button(label, () => {
      dismiss();
      act();
    }),
  );
  const notice = h(
    "div",
    { class: "rs-notice", "data-topic": topic, role: "alert" },
    h("p", {}, text),
    h("div", { class: "rs-row" }, buttons, button("Dismiss", dismiss)),
  );
  document.querySelector(`.rs-notice[data-topic="${CSS.escape(topic)}"]`)?.remove();
  document.querySelector(".rs-notices")?.append(notice);
}

/**
 * Have a screen reader say something. It is a new node each time, so the same words twice are spoken twice.
 * @param {string | null | undefined} text
 */
export function announce(text) {
  document.getElementById("rs-announce")?.replaceChildren(h("span", {}, text));
}
