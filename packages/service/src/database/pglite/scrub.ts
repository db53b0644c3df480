import { readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { type Database, DatabaseError } from "../database.ts";

const SEGMENT = /^[0-9A-F]{24}$/;

/** Postgres keeps old segments of its log, renamed, to write over later. */
const blankSpareSegments = (folder: string, current: string) =>
  Effect.tryPromise({
    try: async () => {
      for (const name of await readdir(folder)) {
        if (!SEGMENT.test(name) || name <= current) continue;
        const path = join(folder, name);
        await writeFile(path, Buffer.alloc((await stat(path)).size), { flag: "r+", flush: true });
      }
    },
    catch: (cause) => new DatabaseError({ code: "EIO", message: (cause as Error).message }),
  });

/** Leaves nothing of deleted rows in the files. */
export const scrub = (sql: Omit<Database["Service"], "engine">, dataDir: string) =>
  Effect.gen(function* () {
    // The planner's statistics hold samples of rows.
    yield* sql.script("delete from pg_statistic where starelid in (select relid from pg_stat_user_tables)");
    const tables = yield* sql.query<{ name: string }>("select relid::regclass::text as name from pg_stat_user_tables");
    for (const { name } of [...tables, { name: "pg_statistic" }]) yield* sql.script(`vacuum full ${name}`);
    yield* sql.script("analyze");
    // The first pass may move the log into a spare segment whose end is old. The second moves it into a blank one.
    for (let pass = 0; pass < 2; pass++) {
      yield* sql.script("checkpoint; select pg_switch_wal(); checkpoint");
      // A transaction holds the one connection, so the log stays in its segment.
      yield* sql.transaction((sql) =>
        Effect.flatMap(
          sql.query<{ name: string }>("select pg_walfile_name(pg_current_wal_insert_lsn()) as name"),
          (rows) => Effect.forEach(rows, ({ name }) => blankSpareSegments(join(dataDir, "pg_wal"), name)),
        ),
      );
    }
  });
