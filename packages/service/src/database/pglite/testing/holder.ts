// Opens the folder that it is given, commits, says how that went, and stays until it is killed.
import { statSync, writeFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { Database } from "../../database.ts";
import { pgliteLayer } from "../pglite.ts";

const [folder, syncLog = ""] = process.argv.slice(2);

await Effect.gen(function* () {
  const database = yield* Database;
  yield* database.script("create table kept (text text)");
  writeFileSync(`${syncLog}.fail`, "");
  const { canRetry, code } = yield* Effect.flip(database.script("create table unsynced ()"));
  yield* database.script("select from kept");
  const before = statSync(syncLog).size;
  yield* database.script("insert into kept values ('acknowledged')");
  console.log(JSON.stringify({ canRetry, code, syncs: statSync(syncLog).size - before }));
  yield* Effect.never;
}).pipe(Effect.provide(pgliteLayer({ folder })), Effect.runPromise);
