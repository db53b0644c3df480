import { parseArgs } from "node:util";
import * as Result from "effect/Result";
import type { Outline, Parameter } from "./outline.ts";

/** Splits a command line into flags and words, knowing which flags take a value. */
export function tokensOf(args: readonly string[], flags: readonly Parameter[]) {
  const options = Object.fromEntries(
    flags.map(({ name, value }) => [name.slice(2), { type: value === undefined ? "boolean" : "string" } as const]),
  );
  return parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens;
}

/**
 * The command line as flags, `--` and arguments. Left to itself the parser refuses a flag that is given twice, and
 * takes a word such as `on` or `1` for the value of the switch before it.
 */
export function orderedArguments(command: Outline, args: readonly string[]): Result.Result<string[], string> {
  const given = new Map<string, string[]>();
  const words: string[] = [];
  for (const token of tokensOf(args, command.flags)) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const { rawName, value, inlineValue } = token;
    const flag = command.flags.find(({ name }) => name === rawName);
    if (!flag) return Result.fail(`Unknown flag ${rawName}.`);
    if (flag.value === undefined && value !== undefined) return Result.fail(`${rawName} takes no value.`);
    if (flag.value !== undefined && (!value || (!inlineValue && value.startsWith("--")))) {
      return Result.fail(`${rawName} needs a value.`);
    }
    const earlier = flag.repeated ? (given.get(rawName) ?? []) : [];
    given.set(rawName, [...earlier, value === undefined ? rawName : `${rawName}=${value}`]);
  }
  const extra = command.arguments.some(({ repeated }) => repeated) ? undefined : words[command.arguments.length];
  if (extra !== undefined) return Result.fail(`Unexpected argument "${extra}".`);
  return Result.succeed([...[...given.values()].flat(), "--", ...words]);
}
