import * as Command from "effect/cli/Command";
import { jsonFlag, switchFlag, valueFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { placeFlags } from "../search/flags.ts";

export const forget = Command.make(
  "forget",
  {
    ...placeFlags,
    before: valueFlag("before", "WHEN", "Only agents last active before this age or date: 90d, 2026-03-04."),
    yes: switchFlag("yes", "Delete without asking."),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription("Delete transcripts for good, after a preview. The agents' own logs are left as they are."),
);
