import * as Context from "effect/Context";
import { CliConfig } from "effect/cli/CliConfig";
import * as CliError from "effect/cli/CliError";
import { Presenter } from "effect/cli/CliOutput";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";
import { type Outline, outlineOf, type Parameter } from "./outline.ts";
import { orderedArguments } from "./tokens.ts";

/** What `Command.make` gives, whatever its flags. */
// biome-ignore lint/suspicious/noExplicitAny: a command is invariant in its name
export type AnyCommand = Command.Command<any, never, unknown, unknown>;

/**
 * The parser adds no flags and prints nothing. It asks for a platform that only file flags and prompts use: there
 * are none, and a real one slows every start.
 */
const parserContext = Context.make(CliConfig, { builtIns: [] }).pipe(
  Context.add(Presenter, { present: () => Effect.void }),
) as Context.Context<Command.Environment>;

export const misuse = (problem: string, name?: string) =>
  new CommandError({
    message: `${problem.replace(/\.?$/, ".")} See \`wakeline ${name ? `${name} ` : ""}--help\`.`,
    exitCode: USAGE_EXIT,
  });

const choicesOf = (parameters: readonly Parameter[], wanted: string) =>
  parameters.find(({ name, value }) => name === wanted && value?.includes("|"))?.value;

function problemOf(error: CliError.CliError, command: Outline): string {
  if (error._tag === "ShowHelp") return error.errors.map((each) => problemOf(each, command)).join(" ");
  if (error._tag === "MissingArgument") {
    const choices = choicesOf(command.arguments, error.argument);
    return `Missing argument <${error.argument}>${choices ? ` with choices ${choices}` : ""}`;
  }
  if (error._tag !== "InvalidValue") return error.message;
  const choices =
    error.kind === "flag" ? choicesOf(command.flags, `--${error.option}`) : choicesOf(command.arguments, error.option);
  // Only choices and integers are checked here. Settings, which may be secrets, pass as text.
  return choices
    ? `Expected one of the following cases: ${choices.replaceAll(" |", ",")}`
    : `'${error.value}' is not an integer`;
}

/** Runs a command on the words that follow its name. */
export function runCommand(command: AnyCommand, args: readonly string[]): Effect.Effect<void, unknown> {
  const outline = outlineOf(command);
  return Effect.fromResult(orderedArguments(outline, args)).pipe(
    Effect.mapError((problem) => misuse(problem, outline.name)),
    Effect.flatMap(Command.runWith(command, { version: "", renderErrors: false })),
    Effect.catchIf(CliError.isCliError, (error) => misuse(problemOf(error, outline), outline.name)),
    Effect.provideContext(parserContext),
  );
}
