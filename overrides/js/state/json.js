// Looking at plain JSON.

/** @param {any} value */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(record: any, key: string) => any} */
export const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/** @type {(...records: any[]) => string[]} */
export const keysOf = (...records) => [...new Set(records.flatMap((record) => Object.keys(record)))];

/** Whether two values are the same JSON, in whatever order their keys are. @type {(one: any, other: any) => boolean} */
export function same(one, other) {
  if (one === other) return true;
  const lists = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
  if (!lists && !(isRecord(one) && isRecord(other))) return false;
  return keysOf(one, other).every((key) => same(own(one, key), own(other, key)));
}
