import * as Command from "effect/cli/Command";
import { switchFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { lookFlag, targetArgument } from "./flags.ts";

export const tail = Command.make(
  "tail",
  {
    target: targetArgument,
    all: switchFlag("all", "Start at the beginning, not at the newest page."),
    noFollow: switchFlag("no-follow", "Stop when caught up."),
    thinking: switchFlag("thinking", "Show the agent's thinking."),
    full: switchFlag("full", "Show outputs, diffs and folded replies whole."),
    look: lookFlag,
    json: switchFlag("json", "Print one entry a line. While following, an entry that changes is printed again."),
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Print a transcript and follow it. For a project, it moves on to each new agent."));
