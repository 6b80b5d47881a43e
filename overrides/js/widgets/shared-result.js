// A generator's result outside its generator: in a link, and pinned to the screen.

import { loadGame } from "../core/game.js";
import { fragment, gameId, siteUrl } from "../core/site.js";
import { h } from "../ui/dom.js";
import { areParts, resultHtml } from "./generated.js";

/** @typedef {import("./generated.js").Parts} Parts */

export const SHARED = "generated";

/** @type {(widget: string, parts: Parts) => string} */
export function packed(widget, parts) {
  const bytes = new TextEncoder().encode(JSON.stringify([widget, parts]));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
}

/** Nothing, if it is damaged. @type {(text: string) => {id: string, parts: Parts} | undefined} */
export function unpacked(text) {
  try {
    const [id, parts] = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0))));
    return areParts(parts) ? { id, parts } : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(widget: {id: string, url: string}, parts: Parts) => string} */
export function linkTo(widget, parts) {
  const address = new URL(siteUrl(widget.url));
  address.searchParams.set(SHARED, packed(widget.id, parts));
  return address.href;
}

/** A result as the screen shows it, or null if its generator is gone. @param {string} text */
export async function resultCard(text) {
  const [game, result] = [await loadGame(gameId), unpacked(text)];
  const widget = /** @type {import("./generated.js").Generator | undefined} */ (game.widgets[result?.id ?? ""]);
  if (!result || widget?.type !== "generator") return null;
  return h(
    "div",
    { class: "rs-term", "data-origin": widget.origin },
    h("div", { class: "rs-term-head" }, h("h3", {}, widget.title)),
    h("div", { class: "rs-definition" }, fragment(resultHtml(game, widget, result.parts))),
    h("p", { class: "rs-see" }, h("a", { href: linkTo(widget, result.parts) }, "Open it in the generator")),
  );
}
