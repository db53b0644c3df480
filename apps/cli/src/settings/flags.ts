import * as Flag from "effect/cli/Flag";
import { switchFlag, valueFlag } from "../arguments/flags.ts";
import { definitionOf, flagOf, type Key } from "./definitions.ts";

function flagFor(key: Key): Flag.Flag<unknown> {
  const { form, list, value = "", about, fallback } = definitionOf(key);
  if (form === "switch") {
    return Flag.map(switchFlag(flagOf(key), about), (present) => (present ? !fallback : undefined));
  }
  if (!list) return valueFlag(flagOf(key), value, about);
  return Flag.String(flagOf(key)).pipe(
    Flag.withMetavar(value),
    Flag.withDescription(about),
    Flag.atLeast(0),
    Flag.map((items) => (items.length > 0 ? items : undefined)),
  );
}

const config = valueFlag("config", "FILE", "The config file, in place of the usual one.");

/** The flags of these settings, and `--config`. `loadSettings` takes their value. */
export const settingFlags = <Chosen extends Key>(...keys: readonly Chosen[]) => ({
  ...(Object.fromEntries(keys.map((key) => [key, flagFor(key)])) as Record<Chosen, Flag.Flag<unknown>>),
  config,
});

export const LOG_KEYS = ["claudeDirs", "codexDirs", "exclude", "servicePatterns"] as const;
export const CHANNEL_KEYS = ["desktop", "notifyUrls", "ntfyUrls", "slackUrls", "notifyCommands"] as const;
export const ALERT_KEYS = [...CHANNEL_KEYS, "alertText", "muteKinds", "mutePaths", "muteHeadless"] as const;
export const STORE_KEYS = ["databaseUrl", "listenUrl", "titleUrl", "titleModel", "titleKey"] as const;
export const RELAY_KEYS = ["dataDir", "relay", "token", "allowPlainHttp"] as const;
