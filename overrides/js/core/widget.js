// <rule-widget data-game data-widget> loads a widget's code only on pages that show it.

import { fill, h } from "../ui/dom.js";
import { loadGame } from "./game.js";
import { isFailedLoad } from "./later.js";
import { awaitTurn } from "./waiting.js";

/**
 * What a widget's module exports as `mount`.
 * @typedef {(host: HTMLElement, widget: import("./game.js").Widget, game: import("./game.js").Game) => unknown} Mount
 */

class RuleWidget extends HTMLElement {
  async connectedCallback() {
    if (this.dataset.state) return;
    this.dataset.state = "loading";
    const { game: gameId = "", widget: id = "", module, file } = this.dataset;
    const handOver = this.querySelector("[data-first]") ? await awaitTurn(this) : undefined;
    /** @type {[import("./game.js").Game, {mount: Mount}] | undefined} */
    const parts = await Promise.all([loadGame(gameId, file), import(`../${module}.js`)]).catch(() => undefined);
    if (!parts) return this.showUnloaded();
    const [game, { mount }] = parts;
    if (!handOver) fill(this); // A roller draws over its first state.
    try {
      await mount(this, game.widgets[id], game);
    } catch (error) {
      if (isFailedLoad(error)) return this.showUnloaded();
      this.dataset.state = "failed";
      fill(this, h("p", { class: "rs-warning" }, `This tool's script failed to start: ${error}`));
      throw error;
    }
    this.dataset.state = "ready";
    handOver?.();
  }

  showUnloaded() {
    this.dataset.state = "failed";
    this.ariaBusy = null;
    for (const part of this.children) part.setAttribute("inert", ""); // A roller's first odds can still be read.
    this.append(h("p", { class: "rs-warning" }, "This tool did not load. Reload the page when you have a signal."));
  }
}

customElements.define("rule-widget", RuleWidget);
