import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Effect from "effect/Effect";
import type { AnyCommand } from "../arguments/command-line.ts";
import { outlineOf } from "../arguments/outline.ts";
import { print } from "../terminal/output.ts";

const SHELLS = ["bash", "zsh", "fish"] as const;

const shell = Args.choice(
  SHELLS.map((name): [string, typeof name] => [name, name]),
  { name: "shell" },
).pipe(Args.withDescription("bash, zsh or fish."));

export const completions = (commands: () => readonly AnyCommand[]) =>
  Command.make("completions", { shell }, ({ shell }) =>
    Effect.flatMap(
      Effect.promise(() => import("./scripts.ts")),
      ({ SCRIPTS }) => print(SCRIPTS[shell](commands().map(({ descriptor }) => outlineOf(descriptor)))),
    ),
  ).pipe(
    Command.withDescription(
      'Print a completion script for a shell. For bash and zsh: eval "$(wakeline completions SHELL)". For fish: wakeline completions fish | source.',
    ),
  );
