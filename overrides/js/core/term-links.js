// When a term's preview opens: on a tap, a resting mouse or keyboard focus. A mouse click still follows the link.

import { closest } from "../ui/dom.js";
import { styled } from "./later.js";

const HOVER_MS = 250;
const previews = () => styled(import("../reading/preview.js"), "tables");

export function watchTermLinks() {
  let timer = 0;
  let touched = false;

  /** @param {Event} event */
  const linkOf = (event) => /** @type {HTMLAnchorElement | null} */ (closest(event, "a:is([data-term], [data-page])"));

  /**
   * @param {HTMLAnchorElement} link
   * @param {import("../reading/preview.js").Cause} cause
   */
  const open = (link, cause) => previews().then((module) => module.openPreview(link, cause));

  /**
   * A preview that nobody asked for outright may fail in silence.
   * @param {HTMLAnchorElement | null} link
   * @param {"hover" | "focus"} cause
   */
  function offer(link, cause) {
    clearTimeout(timer);
    if (!link || link.closest(".rs-preview")) return;
    timer = setTimeout(() => open(link, cause).catch(() => {}), cause === "hover" ? HOVER_MS : 0);
  }

  document.addEventListener("pointerdown", (event) => {
    touched = event.pointerType !== "mouse";
  });
  document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && offer(linkOf(event), "hover"));
  document.addEventListener(
    "focusin",
    (event) => linkOf(event)?.matches(":focus-visible") && offer(linkOf(event), "focus"),
  );
  document.addEventListener("click", (event) => {
    const link = linkOf(event);
    const tapped = touched || matchMedia("(hover: none)").matches;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !(tapped || link.closest(".rs-preview"))) return;
    event.preventDefault();
    clearTimeout(timer);
    open(link, "tap").catch(() => location.assign(link.href));
  });
}
