import { RELAY_KEYS, settingFlags } from "../settings/flags.ts";

/** The flags of a command that talks to a running service. `connect` takes their value. */
export const connectFlags = settingFlags(...RELAY_KEYS);
