import * as Command from "effect/cli/Command";
import { lazily } from "../arguments/lazily.ts";
import { ALERT_KEYS, LOG_KEYS, RELAY_KEYS, settingFlags } from "../settings/flags.ts";

export const host = Command.make(
  "host",
  { settings: settingFlags(...RELAY_KEYS, "port", "open", "machine", ...LOG_KEYS, ...ALERT_KEYS) },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Follow this machine's agents into the service at --relay. It sends alerts, and serves the board on this machine.",
  ),
);
