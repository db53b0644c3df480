import * as Command from "effect/cli/Command";
import { lazily } from "../arguments/lazily.ts";
import { RELAY_KEYS, settingFlags } from "../settings/flags.ts";

export const pipe = Command.make(
  "pipe",
  { settings: settingFlags(...RELAY_KEYS, "machine", "exclude") },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Record Claude Code's stream-json, passing it through unchanged. An unreachable service never breaks the pipeline.\n\n  claude -p PROMPT --output-format stream-json --verbose | wakeline pipe",
  ),
);
