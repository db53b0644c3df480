import * as Options from "@effect/cli/Options";
import { definitionOf, flagOf, type Given, type Key } from "./definitions.ts";

function optionOf(key: Key): Options.Options<unknown> {
  const { form, list, value = "", about, fallback } = definitionOf(key);
  if (form === "switch") {
    return Options.boolean(flagOf(key)).pipe(
      Options.withDescription(about),
      Options.map((present) => (present ? !fallback : undefined)),
    );
  }
  const option = Options.text(flagOf(key)).pipe(Options.withPseudoName(value), Options.withDescription(about));
  if (!list) return Options.withDefault(option, undefined);
  return Options.map(Options.repeated(option), (items) => (items.length > 0 ? items : undefined));
}

const config = Options.text("config").pipe(
  Options.withPseudoName("FILE"),
  Options.withDescription("The config file, in place of the usual one."),
  Options.withDefault(undefined),
);

/** The flags of these settings, and `--config`. `loadSettings` takes their value. */
export const settingFlags = (...keys: readonly Key[]): Options.Options<Given> =>
  Options.all({ ...Object.fromEntries(keys.map((key) => [key, optionOf(key)])), config });

export const LOG_KEYS = ["claudeDirs", "codexDirs", "exclude", "servicePatterns"] as const;
export const CHANNEL_KEYS = ["desktop", "notifyUrls", "ntfyUrls", "slackUrls", "notifyCommands"] as const;
export const ALERT_KEYS = [...CHANNEL_KEYS, "alertText", "muteKinds", "mutePaths", "muteHeadless"] as const;
export const STORE_KEYS = ["databaseUrl", "listenUrl", "titleUrl", "titleModel", "titleKey"] as const;
export const RELAY_KEYS = ["dataDir", "relay", "token", "allowPlainHttp"] as const;
