import * as Command from "effect/cli/Command";
import { jsonFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { RELAY_KEYS, settingFlags } from "../settings/flags.ts";

export const doctor = Command.make(
  "doctor",
  { json: jsonFlag, settings: settingFlags(...RELAY_KEYS, "claudeDirs", "codexDirs") },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Show what is found, what is connected, and how to fix what is wrong. It exits 1 if there is a problem.",
  ),
);
