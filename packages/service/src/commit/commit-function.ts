import type { AgentId } from "@wakeline/wire";
import { CHANNEL } from "../database/database.ts";
import { LOAD_FUNCTION } from "./load-function.ts";
import { BY_KEY, UNPACK_FUNCTION } from "./pack.ts";

/** The SQLSTATE with which a commit refuses rows that have changed since it was decided. */
export const STALE = "40001";

/** The function's parameters, in order. Each holds packed rows, whose fields `write.ts` lists. */
export const SECTIONS = [
  "project_rows",
  "source_rows",
  "restarted",
  "agent_rows",
  "new_entries",
  "changed_entries",
  "fact_rows",
  "launch_rows",
  "drained",
  "waiting_rows",
  "usage_rows",
  "unknown_rows",
  "title_rows",
  "tombstones",
  "forgotten_rows",
  "round_rows",
  "alert_rows",
  "card_rows",
  "payloads",
  "watched",
] as const;
export type Section = (typeof SECTIONS)[number];

/** What the function gives for each `watched` agent: the parts of its page that only the database knows. */
export interface Totals {
  readonly agent_id: AgentId;
  readonly store: string;
  readonly input_tokens: number;
  readonly output_tokens: number;
  readonly cache_read_tokens: number;
  readonly cache_write_tokens: number;
}

const TOKENS = ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"];
const eachCount = (form: (column: string, index: number) => string, separator = ", ") =>
  TOKENS.map(form).join(separator);
const replacing = (...columns: string[]) => columns.map((column) => `${column} = excluded.${column}`).join(", ");

const ENTRY_FIELDS = "f[1]::int, f[2]::int, f[3]::int, f[4], f[5], f[6]";

// Updates are written as upserts: those find their rows by key and in the order given, whatever the planner thinks.
const STEPS: Record<Exclude<Section, "card_rows" | "payloads" | "watched">, string> = {
  // A row that is inserted though it was known has been forgotten since.
  project_rows: `
    with given as (select f from unpack(project_rows) f), written as (
      insert into projects as was (id, machine, path, name, version, edge_at, edge_second, from_logs, behind, state, doc)
      select f[1], f[2], f[3]::json #>> '{}', f[4]::json #>> '{}', f[5]::int8, f[6]::int8, f[6]::int8 / 1000,
        f[7]::bool, f[8]::bool, f[9], f[10] from given
      on conflict (id) do update set ${replacing("version", "edge_at", "edge_second", "from_logs", "behind", "state", "doc")}
      where was.version = excluded.version - 1
      returning xmax = 0 as is_new
    )
    select (count(*), count(*) filter (where is_new)) = (select count(*), count(*) filter (where f[11]::bool) from given)
    into is_current from written;
    if not is_current then raise sqlstate '${STALE}' using message = 'a project has moved'; end if`,
  source_rows: `
    with given as (select f from unpack(source_rows) f), written as (
      insert into sources as was (machine, id, version, "offset", fingerprint, stamp, project, agent, forgotten, state)
      select f[1], f[2], f[3]::int8, f[4]::int8, f[5], f[6], f[7]::json #>> '{}', f[8], f[9]::bool, f[10] from given
      on conflict (machine, id) do update
      set ${replacing("version", '"offset"', "fingerprint", "stamp", "project", "agent", "forgotten", "state")}
      where was.version = excluded.version - 1
      returning 1
    )
    select count(*) = (select count(*) from given) into is_current from written;
    if not is_current then raise sqlstate '${STALE}' using message = 'a source has moved'; end if`,
  restarted: `
    numbers := array(select f[1]::int from unpack(restarted) f);
    delete from entries where agent = any(numbers);
    delete from facts where agent = any(numbers)`,
  agent_rows: `
    insert into agents (
      number, id, project, parent, listed, program, program_version, title,
      started_at, active_at, generation, revision, placeholders, doc
    )
    select f[1]::int, f[2], f[3], f[4], f[5]::bool, f[6], f[7], f[8],
      f[9]::int8, f[10]::int8, f[11]::int, f[12]::int, f[13]::int, f[14] from unpack(agent_rows) f
    on conflict (number) do update set
      ${replacing("parent", "listed", "program", "program_version", "title", "started_at", "active_at")},
      ${replacing("generation", "revision", "placeholders", "doc")}`,
  new_entries: `
    insert into entries (agent, place, revision, key, body, whole) select ${ENTRY_FIELDS} from unpack(new_entries) f`,
  changed_entries: `
    insert into entries (agent, place, revision, key, body, whole) select ${ENTRY_FIELDS} from unpack(changed_entries) f
    on conflict (agent, place) do update set ${replacing("revision", "body", "whole")}`,
  fact_rows: "insert into facts select f[1]::int, f[2]::int, f[3], f[4] from unpack(fact_rows) f",
  launch_rows: `
    insert into launches select f[1], f[2], f[3]::int, f[4] from unpack(launch_rows) f
    on conflict (project, id) do update set ${replacing("agent", "body")}`,
  drained: "delete from waiting_facts where project = any(array(select f[1] from unpack(drained) f))",
  waiting_rows: "insert into waiting_facts select f[1], f[2]::int8, f[3] from unpack(waiting_rows) f",
  usage_rows: `
    for gain in
      with grown as (
        select f[1] as machine, f[2] as key, coalesce(was.agent, f[3]::int) as agent, f[4] as model, f[5]::int8 as at,
          ${eachCount((column, index) => `greatest(was.${column}, f[${index + 6}]::int8) as ${column}`)},
          ${eachCount((column) => `coalesce(was.${column}, 0) as old_${column}`)}
        from unpack(usage_rows) f
        left join lateral (select * from usage where machine = f[1] and key = f[2] offset 0) was on true
        where was.key is null or ${eachCount((column, index) => `f[${index + 6}]::int8 > was.${column}`, " or ")}
      ), written as (
        insert into usage (machine, key, agent, model, at, ${TOKENS.join(", ")})
        select machine, key, agent, model, at, ${TOKENS.join(", ")} from grown
        on conflict (machine, key) do update set ${replacing(...TOKENS)}
      )
      select agent, ${eachCount((column) => `sum(${column} - old_${column}) as ${column}`)} from grown group by agent
    loop
      update agents set ${eachCount((column) => `${column} = ${column} + gain.${column}`)} where number = gain.agent;
    end loop`,
  unknown_rows:
    "insert into unknown_records select f[1]::int, f[2], f[3] from unpack(unknown_rows) f on conflict do nothing",
  title_rows: `
    delete from early_titles where agent = any(array(select f[1] from unpack(title_rows) f));
    insert into early_titles select f[1], f[2] from unpack(title_rows) f where f[2] is not null`,
  tombstones: "insert into forgotten_agents select f[1] from unpack(tombstones) f on conflict do nothing",
  forgotten_rows: `
    select array_agg(f[1]::int), array_agg(f[2]), array_agg(distinct f[3]) into numbers, ids, homes
    from unpack(forgotten_rows) f;
    delete from entries where agent = any(numbers);
    delete from facts where agent = any(numbers);
    delete from usage where agent = any(numbers);
    delete from unknown_records where agent = any(numbers);
    delete from launches where project = any(homes) and agent = any(numbers);
    delete from alerts where agent = any(ids);
    delete from agents where number = any(numbers);
    update sources set forgotten = true, state = '""', project = null, version = version + 1 where agent = any(ids);
    delete from cards where project = any(homes);
    homes := array(select home from unnest(homes) home where not exists (select from agents where project = home));
    delete from projects where id = any(homes);
    delete from waiting_facts where project = any(homes);
    delete from rounds where project = any(homes);
    delete from alerts where project = any(homes)`,
  round_rows: "insert into rounds select f[1], f[2]::int, f[3]::int8, f[4]::int8, f[5], f[6] from unpack(round_rows) f",
  alert_rows: `
    with recorded as (
      insert into alerts (id, project, agent, body) select f[1], f[2], f[3], f[4] from unpack(alert_rows) f returning id
    )
    insert into deliveries (channel, alert) select distinct channels.id, recorded.id from recorded, channels`,
};

const COMMIT_ROWS = `
create function commit_rows(${SECTIONS.map((section) => `${section} text`).join(", ")})
returns table (agent_id text, store text, ${eachCount((column) => `${column} bigint`)})
language plpgsql ${BY_KEY} as $$
#variable_conflict use_column
declare
  is_current boolean;
  numbers integer[];
  ids text[];
  homes text[];
  gain record;
  counter bigint;
begin
  ${Object.entries(STEPS)
    .map(([section, statements]) => `if ${section} is not null then ${statements}; end if;`)
    .join("\n")}

  -- The lock on the board's one row lasts until the commit, so no later revision can become visible first.
  if coalesce(card_rows, alert_rows, forgotten_rows) is not null then
    update board set
      revision = revision + 1,
      alert_revision = case when alert_rows is null then alert_revision else revision + 1 end,
      generation = generation + (forgotten_rows is not null)::int
    returning revision into counter;
    insert into cards select f[1], counter, f[2] from unpack(card_rows) f
    on conflict (project) do update set ${replacing("revision", "card")};
  end if;

  if payloads is not null then perform pg_notify('${CHANNEL}', f[1]) from unpack(payloads) f; end if;

  if watched is not null then
    return query select id, (select store from board), ${TOKENS.join(", ")}
    from unpack(watched) f, lateral (select * from agents where number = f[1]::int offset 0) agent;
  end if;
end $$`;

export const COMMIT_FUNCTIONS = [UNPACK_FUNCTION, LOAD_FUNCTION, COMMIT_ROWS].join(";\n");
