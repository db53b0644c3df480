import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import { Database, type Sql } from "../database/database.ts";
import { migrateTo } from "../database/migrate.ts";
import { MIGRATIONS } from "../database/migrations.ts";
import { summaryIn, tablesIn } from "./contents.ts";
import { BackupError, damaged, FORMAT, headerSchema, PATIENT, partSchema, readLines } from "./file.ts";

const decodeHeader = Schema.decodeUnknownOption(Schema.fromJsonString(headerSchema));
const decodePart = Schema.decodeUnknownOption(Schema.fromJsonString(partSchema));

const inUse = new BackupError({
  message:
    "The store is in use already, and a restore never merges or replaces. " +
    "Name an empty database, or a new data folder with no database URL set.",
});

const schemaOf = (path: string) =>
  Effect.gen(function* () {
    const header = Option.getOrUndefined(Option.flatMap(yield* Stream.runHead(readLines(path)), decodeHeader));
    if (!header) return yield* damaged(path);
    if (header.wakelineBackup <= FORMAT && header.schema <= MIGRATIONS.length) return header.schema;
    return yield* new BackupError({ message: `${path} is from a newer Wakeline. Upgrade Wakeline.` });
  });

/** Gives the store the backup's schema and no rows, and holds its tables against other writers. */
const prepare = (sql: Sql, schema: number) =>
  Effect.gen(function* () {
    if ((yield* migrateTo(sql, schema)) > schema) return yield* inUse;
    const names = (yield* tablesIn(sql)).map(({ name }) => name);
    yield* sql.script(`lock table ${names.join(", ")} in exclusive mode; delete from board`);
    const used = yield* sql.query(names.map((name) => `(select 1 from ${name} limit 1)`).join(" union all "));
    return used.length > 0 ? yield* inUse : names;
  });

const load = (sql: Sql, path: string, tables: readonly string[]) =>
  Effect.gen(function* () {
    const counts = new Map<string, number>();
    let sequences: Record<string, number> | undefined;
    yield* Stream.runForEach(Stream.drop(readLines(path), 1), (line) =>
      Effect.gen(function* () {
        const part = Option.getOrUndefined(decodePart(line));
        if (!part || sequences) return yield* damaged(path);
        if ("sequences" in part) {
          sequences = part.sequences;
          return;
        }
        const { table, rows } = part;
        if (!tables.includes(table)) return yield* damaged(path);
        counts.set(table, (counts.get(table) ?? 0) + rows.length);
        yield* sql.query(
          `insert into ${table} overriding system value select * from json_populate_recordset(null::${table}, $1::text::json)`,
          [JSON.stringify(rows)],
        );
      }),
    );
    if (!sequences) return yield* damaged(path);
    // Last, because a rollback does not undo it.
    yield* sql.query("select setval(key, value::int8) from json_each_text($1::text::json)", [
      JSON.stringify(sequences),
    ]);
    return counts;
  });

// The old store may have run on after its backup. So its cursors must not fit this one, and an alert for anything that
// happened before now may have been sent already.
const START_ANEW = `
with renamed as (update board set store = default), dropped as (delete from deliveries)
update machines set first_run_at = greatest(first_run_at, $1::int8)`;

/** Fills an empty store from a backup and brings its schema up to date, all in one transaction. */
export const restore = (path: string) =>
  Effect.gen(function* () {
    const database = yield* Database;
    const schema = yield* schemaOf(path);
    return yield* database.transaction((sql) =>
      Effect.gen(function* () {
        yield* sql.script(PATIENT);
        const tables = yield* prepare(sql, schema);
        const counts = yield* load(sql, path, tables);
        yield* sql.script(`analyze ${tables.join(", ")}`);
        yield* migrateTo(sql, MIGRATIONS.length);
        yield* sql.query(START_ANEW, [yield* Clock.currentTimeMillis]);
        return yield* summaryIn(sql, counts);
      }),
    );
  }).pipe(
    Effect.catchTag("DatabaseError", ({ code, message }) =>
      // Bad values and broken constraints: damage can reach a row before it reaches the checksum.
      /^2[23]/.test(code) ? damaged(path) : new BackupError({ message: `Nothing was restored: ${message}.` }),
    ),
  );
