import * as Command from "effect/cli/Command";
import { jsonFlag, switchFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { CHANNEL_KEYS, settingFlags } from "../settings/flags.ts";

export const notify = Command.make(
  "notify",
  {
    test: switchFlag("test", "Send a test alert to each channel."),
    json: jsonFlag,
    settings: settingFlags(...CHANNEL_KEYS, "dataDir"),
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("List the alert channels, or try each with --test. It needs no running service."));
