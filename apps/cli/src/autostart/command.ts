import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { settingFlags } from "../settings/flags.ts";

export const autostart = Command.make(
  "autostart",
  {
    install: Options.boolean("install").pipe(Options.withDescription("Install it, and start it now.")),
    remove: Options.boolean("remove").pipe(Options.withDescription("Stop it, and remove it.")),
    settings: settingFlags("dataDir"),
  },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Start Wakeline at login. It prints a systemd user unit, or on macOS a launchd agent, that runs `up`, or `host` where the settings name a relay.",
  ),
);
