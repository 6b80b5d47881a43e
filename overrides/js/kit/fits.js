// Whether saved data has a shape.

import { isCharacter, isPick } from "../saves/characters.js";
import { isCount, isRecord } from "../state/slots.js";

/** @type {Record<string, (value: any) => boolean>} */
const KINDS = {
  text: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
  number: Number.isFinite,
  integer: Number.isInteger,
  count: isCount,
  pick: isPick,
  character: isCharacter,
};

/**
 * A shape is a kind's name, `[shape]` for a list, `{key: shape}`, or a test, which may throw for no. After a kind or a key, `?` lets the value
 * be null or missing. The key `*` stands for every key.
 * @type {(value: any, shape: string | object) => boolean}
 */
export function fits(value, shape) {
  if (typeof shape === "function") return passes(value, shape);
  if (typeof shape === "string") return isExcused(value, shape) || KINDS[bare(shape)](value);
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => fits(item, shape[0]));
  return (
    isRecord(value) &&
    Object.entries(shape).every(([key, part]) =>
      key === "*"
        ? fits(Object.values(value), [part])
        : isExcused(value[bare(key)], key) || fits(value[bare(key)], part),
    )
  );
}

/** @param {string} name */
const bare = (name) => name.replace(/\?$/, "");

/** @type {(value: unknown, name: string) => boolean} */
const isExcused = (value, name) => name.endsWith("?") && (value === null || value === undefined);

/** @type {(value: unknown, test: Function) => boolean} */
function passes(value, test) {
  try {
    return Boolean(test(value));
  } catch {
    return false;
  }
}
