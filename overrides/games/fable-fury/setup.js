// The set-up steps as a checklist, whose ticks outlast a visit to another page.

import { button, field, findRow, fits, fragment, h, mountTool, plainText, row } from "rulesite/kit";

/** @param {import("rulesite/kit").Tool<{ticks: string[]}>} tool */
function view({ game, world, act }) {
  const { rows, columns } = game.tables["setup-steps"];
  /** @param {import("rulesite/kit").Row} step */
  const box = ({ _id, step }) =>
    field(
      { type: "switch", label: plainText(step), key: _id, shown: fragment(step) },
      world.ticks.includes(_id),
      (on) =>
        act(on ? "Tick a step" : "Untick a step", (now) => {
          now.ticks = [...now.ticks.filter((id) => id !== _id), ...(on ? [_id] : [])];
        }),
    );
  const parts = (columns.part.values ?? []).map((part) =>
    h(
      "fieldset",
      { class: "rs-stack" },
      h("legend", {}, h("b", {}, part)),
      rows.filter((step) => step.part === part).map(box),
    ),
  );
  const done = world.ticks.length;
  const progress =
    done === rows.length ? "All done. Start at the Map Card's flag." : `${done} of ${rows.length} steps done`;
  const clear = () => act("Clear the ticks", (now) => void now.ticks.splice(0));
  return [
    parts,
    row(button("Clear the ticks", clear, { disabled: done === 0 }), h("span", { role: "status" }, progress)),
  ];
}

/** @type {import("rulesite/kit").Mount} */
export const mount = (host, widget, game) =>
  mountTool(host, widget, game, {
    slots: {
      ticks: {
        key: `${game.id}/setup`,
        label: "set-up checklist",
        empty: () => [],
        valid: (ticks) => fits(ticks, ["text"]),
      },
    },
    prepare(world) {
      world.ticks = [...new Set(world.ticks.flatMap((id) => findRow(game.tables["setup-steps"], id)?._id ?? []))];
    },
    ...{ view, dock: /** @type {const} */ ("inline"), rolls: false },
  });
