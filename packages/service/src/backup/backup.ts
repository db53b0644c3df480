import * as Effect from "effect/Effect";
import { Database, type Sql } from "../database/database.ts";
import { versionIn } from "../database/migrate.ts";
import { sequencesIn, summaryIn, type Table, tablesIn } from "./contents.ts";
import { BackupError, FORMAT, PATIENT, writeLines } from "./file.ts";

/** A batch ends with the row that takes it past this size. */
const BATCH_BYTES = 1024 * 1024;
const SIZES_AT_ONCE = 5_000;

/** Rows range from bytes to tens of megabytes, so their sizes are read first and decide each batch. */
const eachBatch = <E>(sql: Sql, { name, size }: Table, take: (rows: string[]) => Effect.Effect<void, E>) =>
  Effect.gen(function* () {
    yield* sql.script(`declare sizes no scroll cursor for select ctid::text as id, ${size} as bytes from ${name}`);
    const read = `select to_json(each)::text as json from unnest($1::text[]::tid[]) wanted (id),
      lateral (select * from ${name} where ctid = wanted.id offset 0) each`;
    for (let more = true; more;) {
      const sizes = yield* sql.query<{ id: string; bytes: number }>(`fetch ${SIZES_AT_ONCE} from sizes`);
      more = sizes.length === SIZES_AT_ONCE;
      let batch: string[] = [];
      let room = BATCH_BYTES;
      for (const row of sizes) {
        batch.push(row.id);
        room -= row.bytes;
        if (room > 0 && row !== sizes.at(-1)) continue;
        yield* take((yield* sql.query<{ json: string }>(read, [batch])).map(({ json }) => json));
        batch = [];
        room = BATCH_BYTES;
      }
    }
    yield* sql.script("close sizes");
  });

/** Writes one moment of the store to a new file. Services may go on writing meanwhile, and nothing is migrated. */
export const backUp = (path: string) =>
  Effect.flatMap(Database, (database) =>
    writeLines(path, (write) =>
      database.transaction((sql) =>
        Effect.gen(function* () {
          yield* sql.script("set transaction isolation level repeatable read, read only");
          yield* sql.script(PATIENT);
          const schema = yield* versionIn(sql);
          if (schema === 0) return yield* new BackupError({ message: "The database holds no Wakeline store." });
          yield* write(JSON.stringify({ wakelineBackup: FORMAT, schema }));
          const counts = new Map<string, number>();
          for (const table of yield* tablesIn(sql)) {
            yield* eachBatch(sql, table, (rows) => {
              counts.set(table.name, (counts.get(table.name) ?? 0) + rows.length);
              return write(`{"table":"${table.name}","rows":[${rows.join(",")}]}`);
            });
          }
          yield* write(JSON.stringify({ sequences: yield* sequencesIn(sql) }));
          return yield* summaryIn(sql, counts);
        }),
      ),
    ),
  ).pipe(
    Effect.catchTag("DatabaseError", ({ message }) => new BackupError({ message: `The backup failed: ${message}.` })),
  );
