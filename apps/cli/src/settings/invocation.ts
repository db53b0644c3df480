import { realpathSync } from "node:fs";
import type { Settings } from "./definitions.ts";
import { defaultSettings } from "./load.ts";

/** The words that run this very program on the same data folder and config file, whatever PATH is then. */
export function invocation(command: string, { dataDir, configFile }: Settings): string[] {
  return [
    process.execPath,
    realpathSync(process.argv[1] ?? "."),
    command,
    ...(dataDir === defaultSettings.dataDir ? [] : ["--data-dir", dataDir]),
    ...(configFile === defaultSettings.configFile ? [] : ["--config", configFile]),
  ];
}
