// The only source of chance.

/**
 * Gives a whole number from 0 to n - 1. `names` are those of a die's faces, where they are not 1 to n.
 * @typedef {(n: number, names?: string[]) => number} Random
 */

const SPAN = 2 ** 32;

/**
 * Draws from the last, incomplete run of n are thrown away, so that no result is likelier than another.
 * @type {Random}
 */
export function randomBelow(n) {
  if (!Number.isInteger(n) || n < 1 || n > SPAN) throw new RangeError(`cannot pick one of ${n}`);
  const usable = SPAN - (SPAN % n);
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < usable) return drawn % n;
  }
}

/** @type {<T>(items: T[], random?: Random) => T[]} */
export function shuffle(items, random = randomBelow) {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}
