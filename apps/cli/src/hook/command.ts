import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { lazily } from "../arguments/lazily.ts";
import { settingFlags } from "../settings/flags.ts";

export const hook = Command.make(
  "hook",
  {
    print: Flag.Literals("print", ["claude", "codex"]).pipe(
      Flag.withDescription("Print the settings to paste for this agent."),
      Flag.withDefault(undefined),
    ),
    settings: settingFlags("dataDir"),
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Take an agent's hook payload on standard input. It tells the host of permission prompts and submissions, prints nothing and always exits 0.",
  ),
);
