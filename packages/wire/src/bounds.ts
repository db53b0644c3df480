import * as Schema from "effect/Schema";

// A refusal reads "FIELD must be EXPECTED.", so each bound says what kind of value it is about.

export const notEmpty = Schema.isMinLength(1, { expected: "a string at least 1 character(s) long" });

/** Counts UTF-16 units. */
export const atMostChars = (most: number) =>
  Schema.isMaxLength(most, { expected: `a string at most ${most} character(s) long` });

export const atMostItems = (most: number) =>
  Schema.isMaxLength(most, { expected: `an array of at most ${most} item(s)` });

export const between = (minimum: number, maximum: number) =>
  Schema.isBetween({ minimum, maximum }, { expected: `a number between ${minimum} and ${maximum}` });

export const matches = (pattern: RegExp, expected: string) =>
  Schema.isPattern(pattern, { expected, description: expected });
