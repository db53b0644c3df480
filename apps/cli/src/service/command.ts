import * as Command from "effect/cli/Command";
import { lazily } from "../arguments/lazily.ts";
import { ALERT_KEYS, STORE_KEYS, settingFlags } from "../settings/flags.ts";

export const service = Command.make(
  "service",
  {
    settings: settingFlags(
      "dataDir",
      "port",
      "bind",
      "publicUrl",
      "machine",
      ...STORE_KEYS,
      ...ALERT_KEYS.filter((key) => key !== "desktop"),
    ),
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Run the store, the relay and the board for hosts to connect to. It follows no logs itself, and logs JSON lines to standard error.",
  ),
);
