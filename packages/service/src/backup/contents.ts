import * as Effect from "effect/Effect";
import type { Sql } from "../database/database.ts";
import { MIGRATIONS } from "../database/migrations.ts";

// Names come from the migrations, not the catalog alone, because other programs may keep tables in the same schema.

/** A restore makes the first again, and no session of the old store is open on the new one. */
const LEFT_OUT = ["wakeline_migrations", "presence"];

const created = (kind: string) =>
  [...MIGRATIONS.join(";").matchAll(new RegExp(`create ${kind} (\\w+)`, "g"))].map(([, name = ""]) => name);

export interface Table {
  readonly name: string;
  /** An expression for about how many bytes a row has, which reads no large value. */
  readonly size: string;
}

const TABLES = `
select name, (
  select concat_ws(' + ', '128', string_agg(format('coalesce(octet_length(%I), 0)', attname), ' + '))
  from pg_attribute where attrelid = to_regclass(name) and atttypid in ('text'::regtype, 'bytea'::regtype)
) as size
from unnest($1::text[]) with ordinality as made (name, position)
where name in (select tablename from pg_tables where schemaname = current_schema()) order by position`;

/** The tables that a backup holds. They are in the order of their making, so each follows those that it refers to. */
export const tablesIn = (sql: Sql) =>
  sql.query<Table>(TABLES, [created("table").filter((name) => !LEFT_OUT.includes(name))]);

const SEQUENCES = `
select sequencename::text as name, last_value as last from pg_sequences
where schemaname = current_schema() and (sequencename = any($1::text[]) or exists (
  select from pg_depend where objid = format('%I.%I', schemaname, sequencename)::regclass
    and refobjid in (select to_regclass(name) from unnest($2::text[]) name)
)) order by 1`;

/** The last value that each sequence in use has given. */
export const sequencesIn = (sql: Sql) =>
  Effect.map(
    sql.query<{ name: string; last: number | null }>(SEQUENCES, [created("sequence"), created("table")]),
    (rows) => Object.fromEntries(rows.flatMap(({ name, last }) => (last === null ? [] : [[name, last]]))),
  );

/** What a store holds, for the person to recognise it by. */
export interface Summary {
  readonly machines: readonly string[];
  readonly agents: number;
  readonly entries: number;
}

export const summaryIn = (sql: Sql, rows: ReadonlyMap<string, number>) =>
  Effect.map(
    sql.query<{ name: string }>("select name from machines order by name"),
    (machines): Summary => ({
      machines: machines.map(({ name }) => name),
      agents: rows.get("agents") ?? 0,
      entries: rows.get("entries") ?? 0,
    }),
  );
