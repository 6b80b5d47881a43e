// Exact chances, and how they are written.

/** @typedef {{ways: bigint, of: bigint}} Chance Not always in its lowest terms. */

/**
 * @param {bigint} a
 * @param {bigint} b
 */
export function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/**
 * @param {number | boolean} ways
 * @param {number} [of]
 * @returns {Chance}
 */
export const chance = (ways, of = 1) => ({ ways: BigInt(ways), of: BigInt(of) });

/**
 * In lowest terms: `2/5`, `1` or `0`.
 * @param {Chance} chance
 */
export function fractionText({ ways, of }) {
  const common = gcd(ways, of);
  return of === common ? `${ways / common}` : `${ways / common}/${of / common}`;
}

/**
 * A chance for readers. Only the impossible is 0%, and only the certain is 100%.
 * @param {Chance} chance
 */
export function percent({ ways, of }) {
  if (ways && ways * 10_000n < of) return "<0.01%";
  if (ways < of && ways * 1_000n > of * 999n) return ">99.9%";
  const scale = ways * 100n < of ? 100n : 10n;
  return `${Number((ways * scale * 200n + of) / (2n * of)) / Number(scale)}%`;
}

/**
 * The nearest plain number, even where both parts are too large to be one.
 * @param {Chance} ratio
 */
export const toNumber = ({ ways, of }) => Number((ways * 10n ** 15n) / of) / 1e15;
