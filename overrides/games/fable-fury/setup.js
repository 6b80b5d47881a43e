// The set-up steps as a checklist, whose ticks outlast a visit to another page.

import { button, field, findRow, fits, fragment, h, mountTool, plainText, row } from "rulesite/kit";

/** @param {import("rulesite/kit").Tool<{ticks: string[]}>} tool */
function view({ game, world: { ticks }, act }) {
  const { rows, columns } = game.tables["setup-steps"];
  const box = (/** @type {import("rulesite/kit").Row} */ { _id, step }) =>
    field({ type: "switch", label: plainText(step), key: _id, shown: fragment(step) }, ticks.includes(_id), (on) =>
      act(on ? "Tick a step" : "Untick a step", (now) => {
        now.ticks = [...now.ticks.filter((id) => id !== _id), ...(on ? [_id] : [])];
      }),
    );
  const parts = (columns.part.values ?? []).map((part) => {
    const boxes = rows.filter((step) => step.part === part).map(box);
    return h("fieldset", { class: "rs-stack" }, h("legend", {}, h("b", {}, part)), boxes);
  });
  const [done, all] = [ticks.length, rows.length];
  const progress = done === all ? "All done. Start at the Map Card's flag." : `${done} of ${all} steps done`;
  const clear = () => act("Clear the ticks", (now) => void now.ticks.splice(0));
  return [parts, row(button("Clear the ticks", clear, { disabled: !done }), h("span", { role: "status" }, progress))];
}

/** @type {import("rulesite/kit").Mount} */
export function mount(host, widget, game) {
  const valid = (/** @type {unknown} */ data) => fits(data, ["text"]);
  return mountTool(host, widget, game, {
    slots: { ticks: { key: `${game.id}/setup`, label: "set-up checklist", empty: () => [], valid } },
    prepare(world) {
      world.ticks = [...new Set(world.ticks.flatMap((id) => findRow(game.tables["setup-steps"], id)?._id ?? []))];
    },
    ...{ view, dock: /** @type {const} */ ("inline"), rolls: false },
  });
}
