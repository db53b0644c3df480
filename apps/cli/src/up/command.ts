import * as Command from "effect/cli/Command";
import { lazily } from "../arguments/lazily.ts";
import { ALERT_KEYS, LOG_KEYS, STORE_KEYS, settingFlags } from "../settings/flags.ts";

export const up = Command.make(
  "up",
  {
    settings: settingFlags(
      "dataDir",
      "port",
      "open",
      "machine",
      ...LOG_KEYS,
      ...ALERT_KEYS,
      "bind",
      "publicUrl",
      ...STORE_KEYS,
    ),
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Follow this machine's agents, and open the board (the default). It runs the service and the host together, on an embedded database unless --database-url is given.",
  ),
);
