// A field that shows and changes one place in a tool's world.

import { Refusal } from "../state/slots.js";
import { field } from "../ui/field.js";

/**
 * A change is a step that has the field's name, unless it is to `local`.
 * @param {import("./tool.js").Tool<any>} tool
 * @param {string} path Such as `torch.fuel`.
 * @param {import("../ui/field.js").FieldSpec} spec
 * @param {(world: any) => unknown} [also] Runs after each change.
 */
export function boundField(tool, path, spec, also) {
  const above = path.split(".");
  const key = above.pop() ?? "";
  const holder = (/** @type {any} */ world) => above.reduce((part, name) => part?.[name], world);
  return field(spec, holder(tool.world)?.[key], (value) => {
    /** @param {any} world */
    function change(world) {
      if (!holder(world)) throw new Refusal(`“${spec.label}” is no longer here, so nothing was changed.`);
      holder(world)[key] = value;
      also?.(world);
    }
    return above[0] === "local" ? tool.edit(change) : tool.act(spec.label, change);
  });
}
