import * as Command from "effect/cli/Command";
import { switchFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { settingFlags } from "../settings/flags.ts";

export const autostart = Command.make(
  "autostart",
  {
    install: switchFlag("install", "Install it, and start it now."),
    remove: switchFlag("remove", "Stop it, and remove it."),
    settings: settingFlags("dataDir"),
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Start Wakeline at login. It prints a systemd user unit, or on macOS a launchd agent, that runs `up`, or `host` where the settings name a relay.",
  ),
);
