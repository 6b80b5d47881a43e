// The buttons that pin a term, table or widget to the game's screen, and the one that prints the book or a page of cards.

import { gameId } from "../core/site.js";
import { openSlot } from "../state/slots.js";
import { closest } from "../ui/dom.js";
import { guardTaps } from "../ui/taps.js";
import { screenFormat } from "./pin-format.js";

export const screenSlot = openSlot(screenFormat(gameId));

/** Set every pin button on the page to what is stored. */
export function showPins() {
  const pinned = new Set(screenSlot.read().pins.map((pin) => pin.key));
  for (const pin of document.querySelectorAll("[data-pin]")) {
    pin.parentElement?.setAttribute("data-guard", "");
    const pressed = pinned.has(pin.getAttribute("data-pin") ?? "");
    if (pin.getAttribute("aria-pressed") === String(pressed)) continue;
    pin.setAttribute("aria-pressed", String(pressed));
    pin.textContent = pressed ? "Pinned" : "Pin";
  }
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());

document.addEventListener("click", (event) => {
  const { pin: key, title = "" } = closest(event, "[data-pin]")?.dataset ?? {};
  if (!key) return;
  screenSlot.update((screen) => {
    const others = screen.pins.filter((pin) => pin.key !== key);
    screen.pins = others.length < screen.pins.length ? others : [...others, { key, title }];
  });
});

guardTaps();
screenSlot.subscribe(showPins);
showPins();
