import * as Command from "effect/cli/Command";
import { jsonFlag, switchFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";

export const status = Command.make(
  "status",
  {
    all: switchFlag("all", "List old projects too, with whole paths and every agent."),
    watch: switchFlag("watch", "Keep it up to date."),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Show the board: each project's state, what it waits on, and its services."));
