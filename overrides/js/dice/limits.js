// The limits of an expression. The generator has the same in dice/limits.py.

export const MAX_LENGTH = 1_000;
export const MAX_OPERATIONS = 100;
export const MAX_NESTING = 30;
export const MAX_DICE = 1_000;
export const MAX_SIDES = 1_000_000;
export const MAX_NUMBER = 1_000_000_000;
export const MAX_DECIMALS = 4;
export const MAX_VALUE = 10 ** 15;
export const MAX_EXPLOSIONS = 10;
/** Of rolls that are nested in a table's rows, and how many one result may take. */
export const MAX_DEPTH = 20;
export const MAX_NESTED = 1_000;
/** Of one part of a generator, and of the tries to roll a row that it allows. */
export const MAX_COUNT = 100;
export const MAX_TRIES = 100_000;

/** An expression cannot be used. The message is written for the reader. */
export class ExpressionError extends Error {
  /**
   * @param {string} message
   * @param {number} [offset] The number of characters before the fault.
   */
  constructor(message, offset = 0) {
    super(message);
    this.offset = offset;
  }
}

/** The roll is sound, but its exact odds would take too long. */
export class TooCostly extends ExpressionError {
  constructor() {
    super("the exact odds would take too long to work out, but you can still roll");
  }
}

/**
 * @param {number} limit
 * @param {string} what
 */
export const pastLimit = (limit, what) => `past the limit of ${limit.toLocaleString("en")} ${what}`.trim();
