import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { jsonFlag } from "../arguments/options.ts";
import { connectFlags } from "../connect/flags.ts";

export const status = Command.make(
  "status",
  {
    all: Options.boolean("all").pipe(
      Options.withDescription("List old projects too, with whole paths and every agent."),
    ),
    watch: Options.boolean("watch").pipe(Options.withDescription("Keep it up to date.")),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Show the board: each project's state, what it waits on, and its services."));
