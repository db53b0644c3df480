import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import { jsonFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { settingFlags } from "../settings/flags.ts";

const flags = (about: string) => ({
  file: Argument.String("file").pipe(Argument.withDescription(about)),
  json: jsonFlag,
  settings: settingFlags("dataDir", "databaseUrl"),
});
const handlers = () => import("./run.ts");

export const backup = Command.make(
  "backup",
  flags("The new file to write."),
  lazily(async () => ({ run: (await handlers()).runBackup })),
).pipe(Command.withDescription("Write the whole store to one file. For the embedded store, stop Wakeline first."));

export const restore = Command.make(
  "restore",
  flags("A file that `wakeline backup` wrote."),
  lazily(async () => ({ run: (await handlers()).runRestore })),
).pipe(Command.withDescription("Fill an empty store from a backup. This also moves a store to or from PostgreSQL."));
