import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { jsonFlag } from "../arguments/options.ts";
import { LOG_KEYS, settingFlags } from "../settings/flags.ts";

export const replay = Command.make(
  "replay",
  {
    against: Options.text("against").pipe(
      Options.withPseudoName("FILE"),
      Options.withDescription("Compare with an earlier `replay --json`. The exit code is 1 if finishes differ."),
      Options.withDefault(undefined),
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
