import * as Effect from "effect/Effect";
import { type Database, type Sql, StoreError } from "./database.ts";
import { MIGRATIONS } from "./migrations.ts";

/** "wakeline" as a 64-bit key for an advisory lock. */
const LOCK = "8602274838425005669";

/** The schema's version: 0 for an empty database. Fails for one that is newer than this code. */
export const versionIn = (sql: Sql) =>
  Effect.gen(function* () {
    // Reads the catalog itself: `to_regclass` may answer from a cache that predates the wait for the lock.
    const tables = yield* sql.query(
      "select 1 from pg_tables where tablename = 'wakeline_migrations' and schemaname = current_schema()",
    );
    if (tables.length === 0) return 0;
    const [row] = yield* sql.query<{ version: number }>("select max(version) as version from wakeline_migrations");
    const version = row?.version ?? 0;
    if (version <= MIGRATIONS.length) return version;
    return yield* new StoreError({
      reason: "newer-schema",
      message: `The database is from a newer Wakeline (schema ${version}; this one knows ${MIGRATIONS.length}). Upgrade Wakeline.`,
    });
  });

/** Within a transaction, takes the lock and applies the migrations up to `target`. Gives the version then in place. */
export const migrateTo = (sql: Sql, target: number) =>
  Effect.gen(function* () {
    yield* sql.script(`select pg_advisory_xact_lock(${LOCK})`);
    let version = yield* versionIn(sql);
    for (; version < target; version++) {
      yield* sql.script(`${MIGRATIONS[version]}; insert into wakeline_migrations values (${version + 1})`);
    }
    return version;
  });

/** Brings the schema up to date in one transaction. A current database is only read. */
export const migrate = (database: Database["Service"]): Effect.Effect<void, StoreError> =>
  Effect.gen(function* () {
    if ((yield* versionIn(database)) === MIGRATIONS.length) return;
    yield* database.transaction((sql) => migrateTo(sql, MIGRATIONS.length));
  }).pipe(
    Effect.catchTag("DatabaseError", ({ message }) =>
      Effect.fail(new StoreError({ reason: "unusable", message: `Cannot set up the database: ${message}.` })),
    ),
  );
