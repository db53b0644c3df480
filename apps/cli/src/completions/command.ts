import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { outlineOf } from "../arguments/outline.ts";
import type { AnyCommand } from "../arguments/parser.ts";
import { print } from "../terminal/output.ts";

const shell = Argument.Literals("shell", ["bash", "zsh", "fish"]).pipe(Argument.withDescription("bash, zsh or fish."));

export const completions = (commands: () => readonly AnyCommand[]) =>
  Command.make("completions", { shell }, ({ shell }) =>
    Effect.flatMap(
      Effect.promise(() => import("./scripts.ts")),
      ({ SCRIPTS }) => print(SCRIPTS[shell](commands().map(outlineOf))),
    ),
  ).pipe(
    Command.withDescription(
      'Print a completion script for a shell. For bash and zsh: eval "$(wakeline completions SHELL)". For fish: wakeline completions fish | source.',
    ),
  );
