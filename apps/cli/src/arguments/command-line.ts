import * as Effect from "effect/Effect";
import { version } from "../../../../package.json";
import { print } from "../terminal/output.ts";
import { outlineOf } from "./outline.ts";
import { type AnyCommand, misuse, runCommand } from "./parser.ts";
import { tokensOf } from "./tokens.ts";

const DEFAULT_COMMAND = "up";
const help = Effect.promise(() => import("./help.ts"));

/** Finds the command among the words of the line, wherever its flags stand, and runs it or prints help. */
export const runCommandLine = (
  commands: readonly AnyCommand[],
  args: readonly string[],
): Effect.Effect<void, unknown> =>
  Effect.gen(function* () {
    const inGroup = (word?: string) => commands.filter(({ name }) => name.split(" ")[0] === word);
    const candidates = inGroup(args[0]).length > 0 ? inGroup(args[0]) : commands;
    const tokens = tokensOf(
      args,
      candidates.map(outlineOf).flatMap(({ flags }) => flags),
    );
    const has = (...names: string[]) =>
      tokens.some((token) => token.kind === "option" && names.includes(token.rawName));
    if (has("--version", "-v")) return yield* print(version);

    const words = tokens.filter((token) => token.kind === "positional");
    const wantsHelp = (words[0]?.value === "help" && words.shift() !== undefined) || has("--help", "-h");
    if (wantsHelp && words.length === 0) return yield* print((yield* help).overview(commands.map(outlineOf)));

    const first = words[0]?.value ?? DEFAULT_COMMAND;
    const group = inGroup(first);
    if (group.length === 0) return yield* misuse(`Unknown command "${first}"`);
    const names = [first, `${first} ${words[1]?.value}`];
    const command = group.find(({ name }) => names.includes(name));
    if (!command) {
      if (wantsHelp) return yield* print((yield* help).overview(group.map(outlineOf)));
      return yield* misuse(`Use one of: ${group.map(({ name }) => name).join(", ")}`, first);
    }
    if (wantsHelp) return yield* print((yield* help).commandHelp(outlineOf(command)));

    const nameWords = words.slice(0, command.name.split(" ").length);
    yield* runCommand(
      command,
      args.filter((_, at) => !nameWords.some(({ index }) => index === at)),
    );
  });
