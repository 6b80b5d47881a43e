// Older forms of the field, for scripts that have yet to move to it.

import { field } from "../ui/field.js";

/** @type {(shown: string, save: (value: any) => void, attributes: Record<string, any>) => HTMLElement} */
export const numberBox = (shown, save, attributes) =>
  field({ type: "number", label: "", shown: false, attributes }, shown, save);

/** @type {<T>(label: string, options: [string, T][], chosen: T, choose: (value: T) => void) => HTMLElement} */
export const segments = (label, options, chosen, choose) =>
  field(
    { type: "segments", label, shown: false, options: options.map(([text, value]) => [value, text]) },
    chosen,
    choose,
  );
