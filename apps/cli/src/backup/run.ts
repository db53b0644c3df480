import { existsSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "@wakeline/service/backup/backup";
import type { Summary } from "@wakeline/service/backup/contents";
import { restore } from "@wakeline/service/backup/restore";
import { oneLine } from "@wakeline/view/text/controls";
import * as Effect from "effect/Effect";
import { machineName, makePrivate, openDataFolder } from "../data-folder/identity.ts";
import { runningIn } from "../data-folder/running.ts";
import { databaseOf } from "../serving/database.ts";
import type { Given, Settings } from "../settings/definitions.ts";
import { absolutePath, loadSettings } from "../settings/load.ts";
import { CommandError } from "../terminal/failure.ts";
import { print, printJson } from "../terminal/output.ts";

interface Flags {
  readonly file: string;
  readonly json: boolean;
  readonly settings: Given;
}

/** The settings, unless they name an embedded store that a running Wakeline holds or has left for PostgreSQL. */
const storeSettings = (given: Given) =>
  Effect.tap(loadSettings(given), ({ dataDir, databaseUrl }) => {
    const running = databaseUrl ? undefined : runningIn(dataDir).find(({ service }) => service);
    if (!running) return Effect.void;
    const advice =
      running.service === "pglite"
        ? "only one process can open the embedded store. Stop it first"
        : "keeps its store in PostgreSQL. Name that with --database-url";
    return new CommandError({ message: `Wakeline runs on ${dataDir} (process ${running.pid}), and ${advice}.` });
  });

const contents = ({ agents, entries, machines }: Summary) =>
  oneLine(`${agents} agents, ${entries} entries; machines: ${machines.join(", ") || "none"}`);

export const runBackup = (flags: Flags) =>
  Effect.gen(function* () {
    const settings = yield* storeSettings(flags.settings);
    if (!settings.databaseUrl && !existsSync(join(settings.dataDir, "pgdata"))) {
      const message = `${settings.dataDir} holds no store. Name one with --data-dir or --database-url.`;
      return yield* new CommandError({ message });
    }
    const file = absolutePath(flags.file);
    const summary = yield* Effect.provide(backUp(file), databaseOf(settings));
    yield* flags.json ? printJson({ file, ...summary }) : print(`Wrote ${oneLine(file)}: ${contents(summary)}.`);
  });

/** Under another name, `up` would read this machine's logs in as a second machine's. */
function keepName(settings: Settings, { machines }: Summary) {
  if (machines.length !== 1) return Effect.void;
  return openDataFolder({
    ...settings,
    machine: machineName({ ...settings, machine: settings.machine ?? machines[0] }),
  });
}

export const runRestore = (flags: Flags) =>
  Effect.gen(function* () {
    const settings = yield* storeSettings(flags.settings);
    const file = absolutePath(flags.file);
    // Opening the embedded store makes its folder private, so one that others share is refused first.
    if (!settings.databaseUrl) yield* makePrivate(settings.dataDir);
    const summary = yield* Effect.provide(restore(file), databaseOf(settings));
    if (!settings.databaseUrl) yield* keepName(settings, summary);
    if (flags.json) return yield* printJson({ file, ...summary });
    yield* print(`Restored ${contents(summary)}.\nEach host goes on where it was if it keeps its machine's name.`);
  });
