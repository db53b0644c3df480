import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import type { Sql } from "../database.ts";

// PGlite has no background processes, so nothing else vacuums, analyzes or checkpoints it.

/** Traffic between two looks at what is due. Each request also counts as a page, since a small one can dirty that. */
const LOOK_EVERY_BYTES = 8 * 1024 * 1024;
const REQUEST_BYTES = 8 * 1024;
/** Bounds the log on disk, recovery after a crash, and the pause that one checkpoint makes. */
const CHECKPOINT_WAL_BYTES = 32 * 1024 * 1024;

// The thresholds grow with a table, so upkeep stays in proportion to what is written.
const DUE = `
select 'vacuum ' || relid::regclass as command
  from pg_stat_user_tables join pg_class on oid = relid where n_dead_tup > 500 + reltuples / 2
union all
select 'analyze ' || relid::regclass
  from pg_stat_user_tables join pg_class on oid = relid
  where n_ins_since_vacuum > 0 and pg_relation_size(relid) / 8192 > 10 + 4 * relpages
union all
select 'checkpoint' from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_WAL_BYTES}`;

/** Tell `sent` of each request; `run` then does the upkeep that the traffic calls for, and sleeps when there is none. */
export function makeUpkeep() {
  const due = Latch.makeUnsafe();
  let traffic = 0;
  const sent = (bytes: number) => {
    traffic += bytes + REQUEST_BYTES;
    // Opening runs the upkeep at once, and the driver is in the middle of a write.
    if (traffic >= LOOK_EVERY_BYTES) queueMicrotask(() => due.openUnsafe());
  };
  const run = (sql: Sql) =>
    Effect.gen(function* () {
      yield* due.await;
      due.closeUnsafe();
      traffic = 0;
      for (const { command } of yield* sql.query<{ command: string }>(DUE)) yield* sql.script(command);
    }).pipe(
      Effect.catch((error) => Effect.logWarning(`Database upkeep failed: ${error.message}`)),
      Effect.forever,
    );
  return { sent, run };
}
