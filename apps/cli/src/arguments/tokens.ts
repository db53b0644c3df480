import { parseArgs } from "node:util";
import * as Either from "effect/Either";
import type { Outline, Parameter } from "./outline.ts";

/** Splits a command line into flags and words, knowing which flags take a value. */
export function tokensOf(args: readonly string[], flags: readonly Parameter[]) {
  const options = Object.fromEntries(
    flags.map(({ name, value }) => [name.slice(2), { type: value === undefined ? "boolean" : "string" } as const]),
  );
  return parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens;
}

/**
 * The command line as flags, `--` and arguments. Left to itself the parser takes an unknown flag for an argument,
 * and a word such as `on` or `1` for the value of the switch before it.
 */
export function orderedArguments(command: Outline, args: readonly string[]): Either.Either<string[], string> {
  const given = new Map<string, string[]>();
  const words: string[] = [];
  for (const token of tokensOf(args, command.flags)) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const { rawName, value, inlineValue } = token;
    const flag = command.flags.find(({ name }) => name === rawName);
    if (!flag) return Either.left(`Unknown flag ${rawName}.`);
    if (flag.value === undefined && value !== undefined) return Either.left(`${rawName} takes no value.`);
    if (flag.value !== undefined && (!value || (!inlineValue && value.startsWith("--")))) {
      return Either.left(`${rawName} needs a value.`);
    }
    const earlier = flag.repeated ? (given.get(rawName) ?? []) : [];
    given.set(rawName, [...earlier, rawName, ...(value === undefined ? [] : [value])]);
  }
  const extra = command.arguments.some(({ repeated }) => repeated) ? undefined : words[command.arguments.length];
  if (extra !== undefined) return Either.left(`Unexpected argument "${extra}".`);
  return Either.right([...[...given.values()].flat(), "--", ...words]);
}
