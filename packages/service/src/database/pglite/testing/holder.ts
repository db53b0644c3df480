// Opens the folder that it is given, commits one row, says how many syncs that took, and stays until it is killed.
import { statSync } from "node:fs";
import * as Effect from "effect/Effect";
import { Database } from "../../database.ts";
import { pgliteLayer } from "../pglite.ts";

const [folder, syncLog = ""] = process.argv.slice(2);

await Effect.gen(function* () {
  const database = yield* Database;
  yield* database.script("create table kept (text text)");
  const before = statSync(syncLog).size;
  yield* database.script("insert into kept values ('acknowledged')");
  console.log(statSync(syncLog).size - before);
  yield* Effect.never;
}).pipe(Effect.provide(pgliteLayer({ folder })), Effect.runPromise);
