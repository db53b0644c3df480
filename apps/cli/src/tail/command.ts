import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { lookFlag, targetArgument } from "./flags.ts";

const flag = (name: string, about: string) => Options.boolean(name).pipe(Options.withDescription(about));

export const tail = Command.make(
  "tail",
  {
    target: targetArgument,
    all: flag("all", "Start at the beginning, not at the newest page."),
    noFollow: flag("no-follow", "Stop when caught up."),
    thinking: flag("thinking", "Show the agent's thinking."),
    full: flag("full", "Show outputs, diffs and folded replies whole."),
    look: lookFlag,
    json: flag("json", "Print one entry a line. While following, an entry that changes is printed again."),
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Print a transcript and follow it. For a project, it moves on to each new agent."));
