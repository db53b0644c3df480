import type { Diagnosis } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Database } from "../database/database.ts";

const SIZES = `
select current_setting('server_version') as version,
  (select sum(pg_total_relation_size(oid)) from pg_class
    where relkind = 'r' and relnamespace = current_schema()::regnamespace) as bytes,
  (select count(*) from projects) as projects,
  (select count(*) from agents where listed) as agents,
  (select count(*) from entries) as entries`;

const LISTS = {
  versions: `
    select program, program_version as version, count(*) as agents from agents
    where listed and program_version is not null group by 1, 2 order by 1, max(active_at) desc`,
  unknownRecords: `
    select program, record, count(*) from unknown_records join agents on number = agent
    group by 1, 2 order by 3 desc, 1, 2`,
  placeholders: "select id as agent, placeholders as count from agents where placeholders > 0 order by 2 desc, 1",
  channels: `
    select id, count(alert) as waiting, count(*) filter (where failures > 0) as failing
    from (select distinct id from channels) named left join deliveries on channel = id group by 1 order by 1`,
};

export const diagnose = (database: Database["Service"]) =>
  Effect.gen(function* () {
    const list = <Name extends keyof typeof LISTS>(name: Name) => database.query<Diagnosis[Name][number]>(LISTS[name]);
    const [sizes] = yield* database.query<Omit<Diagnosis["database"], "engine">>(SIZES);
    if (!sizes) return yield* Effect.die(new Error("A query of totals gave no row."));
    return {
      database: { engine: database.engine, ...sizes },
      versions: yield* list("versions"),
      unknownRecords: yield* list("unknownRecords"),
      placeholders: yield* list("placeholders"),
      channels: yield* list("channels"),
    } satisfies Diagnosis;
  });
