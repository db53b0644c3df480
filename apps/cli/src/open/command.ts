import * as Command from "effect/cli/Command";
import { jsonFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { RELAY_KEYS, settingFlags } from "../settings/flags.ts";

export const open = Command.make(
  "open",
  { json: jsonFlag, settings: settingFlags("open", ...RELAY_KEYS) },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Open the board in a browser, signed in. With --no-open, or with no desktop, it prints a link that signs in once.",
  ),
);
