import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import { jsonFlag, switchFlag, valueFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";

export const wait = Command.make(
  "wait",
  {
    path: Argument.String("path").pipe(
      Argument.withDescription("A folder of the project. The default is the current one."),
      Argument.withDefault("."),
    ),
    next: switchFlag("next", "Wait for an end that comes after this command started, even in a new project."),
    agent: valueFlag("agent", "ID", "Wait for this one agent, by its id or the start of it."),
    timeout: valueFlag("timeout", "TIME", "Give up after this long: 90, 90s, 15m or 2h."),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Block until a project's work is over.\n\nExit codes: 0 finished, 3 failed, 4 interrupted, 5 needs input, 6 timed out, 7 the service is unreachable. 1 and 2 are errors, as for every command.",
  ),
);
