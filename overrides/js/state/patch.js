// The difference between two versions of some JSON, and how to make that change again in a third.

import { isRecord, keysOf, own, same } from "./json.js";

export { isRecord, same };

/** @typedef {{before?: any, after?: any}} Patch Both versions, less what they share. Swapped, it is its own inverse. */

/** @typedef {string[]} Path Keys of records, and identities of lists' items. */

/**
 * Says which numbers are counters. `unset` is the value of one that is not stored.
 * @typedef {(path: Path) => {unset?: number, min?: number, max?: number} | undefined} Counters
 */

/** What a patch would change has been changed by something else. */
export class Conflict extends Error {}

/** @type {(entries: [string, any][]) => Record<string, any>} */
const recordOf = (entries) => Object.fromEntries(entries.filter(([, value]) => value !== undefined));

/** An item is known by its `key`, or else its `id`, and a text by itself. @type {(item: any) => string} */
const identity = (item) => (isRecord(item) ? (item.key ?? item.id) : item);

/** @type {(list: any) => boolean} */
const isKeyed = (list) =>
  Array.isArray(list) &&
  list.every((item) => typeof identity(item) === "string") &&
  new Set(list.map(identity)).size === list.length;

/** @type {(list: any[]) => Map<string, any>} */
const byIdentity = (list) => new Map(list.map((item) => [identity(item), item]));

/**
 * @param {any} before
 * @param {any} after
 * @returns {Patch}
 */
export function diff(before, after) {
  if (isRecord(before) && isRecord(after)) {
    const changed = keysOf(before, after).filter((key) => !same(own(before, key), own(after, key)));
    const parts = changed.map((key) => ({ key, ...diff(own(before, key), own(after, key)) }));
    return {
      before: recordOf(parts.map((part) => [part.key, part.before])),
      after: recordOf(parts.map((part) => [part.key, part.after])),
    };
  }
  if (!isKeyed(before) || !isKeyed(after)) return { before, after };
  const [old, fresh] = [byIdentity(before), byIdentity(after)];
  /** @type {(side: keyof Patch) => (item: any) => any} An item that both lists hold keeps its identity and what differs. */
  const trimmed = (side) => (item) => {
    const pair = [old.get(identity(item)), fresh.get(identity(item))];
    if (!pair.every(isRecord)) return item;
    return { [typeof item.key === "string" ? "key" : "id"]: identity(item), ...diff(pair[0], pair[1])[side] };
  };
  return { before: before.map(trimmed("before")), after: after.map(trimmed("after")) };
}

/** @type {(patch: Patch) => Patch} */
export const inverse = ({ before, after }) => ({ before: after, after: before });

/**
 * Make a patch's change, and no other, in data that may have changed since. The data is not altered.
 * @param {any} data
 * @param {Patch} patch
 * @param {{counters?: Counters, insist?: boolean}} [options] With `insist`, the patch wins where both changed a value.
 * @throws {Conflict}
 */
export function applyPatch(data, patch, { counters = () => undefined, insist = false } = {}) {
  /** @type {(now: any, from: any, to: any, path: Path) => any} */
  function merge(now, from, to, path) {
    if (same(from, to)) return now;
    if (isRecord(from) && isRecord(to)) {
      if (!isRecord(now)) throw new Conflict();
      const keys = keysOf(now, from, to);
      return recordOf(keys.map((key) => [key, merge(own(now, key), own(from, key), own(to, key), [...path, key])]));
    }
    if (isKeyed(from) && isKeyed(to)) return mergeList(now, from, to, path);
    if (same(now, from)) return to;
    if ([now, from ?? [], to ?? []].every(isKeyed)) return mergeList(now, from ?? [], to ?? [], path);
    const counted = count(now, from, to, path);
    if (counted !== undefined) return counted;
    if (insist || same(now, to)) return to;
    throw new Conflict();
  }

  /** @type {(now: any, from: any, to: any, path: Path) => number | undefined} */
  function count(now, from, to, path) {
    if (![now, from, to].every((value) => value === undefined || typeof value === "number")) return undefined;
    const counter = counters(path);
    if (!counter) return undefined;
    const [held, start, end] = [now, from, to].map((value) => value ?? counter.unset);
    if ([held, start, end].includes(undefined)) return undefined;
    const moved = held + end - start;
    const [low, high] = [Math.min(counter.min ?? 0, held, end), Math.max(counter.max ?? Infinity, held, end)];
    if (moved < low || moved > high) throw new Conflict();
    return moved;
  }

  /** @type {(now: any, from: any[], to: any[], path: Path) => any[]} */
  function mergeList(now, from, to, path) {
    if (!isKeyed(now)) {
      if (insist && ![...from, ...to].some(isRecord)) return to;
      throw new Conflict();
    }
    const [held, old, fresh] = [now, from, to].map(byIdentity);
    /** @type {(list: Map<string, any>, other: Map<string, any>) => string[]} */
    const shared = (list, other) => [...list.keys()].filter((id) => other.has(id));
    let order = [...held.keys()];
    if (!same(shared(old, fresh), shared(fresh, old))) {
      if (!insist && !same(order, [...old.keys()])) throw new Conflict();
      order = [...shared(fresh, held), ...order.filter((id) => !fresh.has(id))];
    }
    const items = new Map(held);
    for (const [id, item] of old) {
      if (fresh.has(id)) items.set(id, merge(held.get(id), item, fresh.get(id), [...path, id]));
      else if (insist || same(held.get(id), item)) items.delete(id);
      else throw new Conflict();
    }
    let place = 0;
    for (const [id, item] of fresh) {
      if (!old.has(id)) {
        if (held.has(id) && !insist) throw new Conflict();
        if (!held.has(id)) order.splice(place, 0, id);
        items.set(id, item);
      }
      if (order.includes(id)) place = order.indexOf(id) + 1;
    }
    return order.map((id) => items.get(id)).filter((item) => item !== undefined);
  }

  return structuredClone(merge(data, patch.before, patch.after, []));
}
