import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { jsonFlag } from "../arguments/options.ts";
import { connectFlags } from "../connect/flags.ts";

export const wait = Command.make(
  "wait",
  {
    path: Args.text({ name: "path" }).pipe(
      Args.withDescription("A folder of the project. The default is the current one."),
      Args.withDefault("."),
    ),
    next: Options.boolean("next").pipe(
      Options.withDescription("Wait for an end that comes after this command started, even in a new project."),
    ),
    agent: Options.text("agent").pipe(
      Options.withPseudoName("ID"),
      Options.withDescription("Wait for this one agent, by its id or the start of it."),
      Options.withDefault(undefined),
    ),
    timeout: Options.text("timeout").pipe(
      Options.withPseudoName("TIME"),
      Options.withDescription("Give up after this long: 90, 90s, 15m or 2h."),
      Options.withDefault(undefined),
    ),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Block until a project's work is over.\n\nExit codes: 0 finished, 3 failed, 4 interrupted, 5 needs input, 6 timed out, 7 the service is unreachable. 1 and 2 are errors, as for every command.",
  ),
);
