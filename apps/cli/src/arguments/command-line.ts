import type { CliApp } from "@effect/cli/CliApp";
import * as Descriptor from "@effect/cli/CommandDescriptor";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { version } from "../../../../package.json";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";
import { print } from "../terminal/output.ts";
import { nameOf, outlineOf, PARSER_CONFIG, paragraphsOf } from "./outline.ts";
import { orderedArguments, tokensOf } from "./tokens.ts";

/** What `Command.make` gives, whatever its flags. */
export interface AnyCommand {
  readonly descriptor: Descriptor.Command<unknown>;
  handler(flags: unknown): Effect.Effect<void, unknown>;
}

const DEFAULT_COMMAND = "up";
/** The parser asks for a platform that only file options and prompts use. There are none, and a real one slows every start. */
const platform = Context.make(FileSystem, {} as FileSystem) as Context.Context<CliApp.Environment>;
const help = Effect.promise(() => import("./help.ts"));

const misuse = (problem: string, name?: string) =>
  new CommandError({
    message: `${problem.replace(/\.?$/, ".")} See \`wakeline ${name ? `${name} ` : ""}--help\`.`,
    exitCode: USAGE_EXIT,
  });

const runCommand = (command: AnyCommand, args: readonly string[]) =>
  Effect.gen(function* () {
    const outline = outlineOf(command.descriptor);
    const ordered = yield* Either.mapLeft(orderedArguments(outline, args), (problem) => misuse(problem, outline.name));
    const parsed = yield* Descriptor.parse(command.descriptor, [outline.name, ...ordered], PARSER_CONFIG).pipe(
      Effect.mapError(({ error }) => misuse(paragraphsOf(error).join(" "), outline.name)),
    );
    if (parsed._tag === "BuiltIn") return yield* misuse("A flag's value looks like a flag", outline.name);
    yield* command.handler(parsed.value);
  }).pipe(Effect.provide(platform));

/** Finds the command among the words of the line, wherever its flags stand, and runs it or prints help. */
export const runCommandLine = (
  commands: readonly AnyCommand[],
  args: readonly string[],
): Effect.Effect<void, unknown> =>
  Effect.gen(function* () {
    const inGroup = (word?: string) => commands.filter(({ descriptor }) => nameOf(descriptor).split(" ")[0] === word);
    const outlines = (some: readonly AnyCommand[]) => some.map(({ descriptor }) => outlineOf(descriptor));
    const candidates = inGroup(args[0]).length > 0 ? inGroup(args[0]) : commands;
    const tokens = tokensOf(
      args,
      outlines(candidates).flatMap(({ flags }) => flags),
    );
    const has = (...names: string[]) =>
      tokens.some((token) => token.kind === "option" && names.includes(token.rawName));
    if (has("--version", "-v")) return yield* print(version);

    const words = tokens.filter((token) => token.kind === "positional");
    const wantsHelp = (words[0]?.value === "help" && words.shift() !== undefined) || has("--help", "-h");
    if (wantsHelp && words.length === 0) return yield* print((yield* help).overview(outlines(commands)));

    const first = words[0]?.value ?? DEFAULT_COMMAND;
    const group = inGroup(first);
    if (group.length === 0) return yield* misuse(`Unknown command "${first}"`);
    const names = [first, `${first} ${words[1]?.value}`];
    const command = group.find(({ descriptor }) => names.includes(nameOf(descriptor)));
    if (!command) {
      if (wantsHelp) return yield* print((yield* help).overview(outlines(group)));
      return yield* misuse(`Use one of: ${group.map(({ descriptor }) => nameOf(descriptor)).join(", ")}`, first);
    }
    if (wantsHelp) return yield* print((yield* help).commandHelp(outlineOf(command.descriptor)));

    const nameWords = words.slice(0, nameOf(command.descriptor).split(" ").length);
    yield* runCommand(
      command,
      args.filter((_, at) => !nameWords.some(({ index }) => index === at)),
    );
  });
