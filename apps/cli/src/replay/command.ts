import * as Command from "effect/cli/Command";
import { jsonFlag, valueFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { LOG_KEYS, settingFlags } from "../settings/flags.ts";

export const replay = Command.make(
  "replay",
  {
    against: valueFlag(
      "against",
      "FILE",
      "Compare with an earlier `replay --json`. The exit code is 1 if finishes differ.",
    ),
    json: jsonFlag,
    settings: settingFlags(...LOG_KEYS),
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Find the finishes in existing logs, and how long the rule held each back. It writes nothing and needs no service.",
  ),
);
