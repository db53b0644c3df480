import { BY_KEY } from "./pack.ts";

// Stable, so all its statements see the caller's snapshot. `offset 0` keeps each lookup a lookup by key.
export const LOAD_FUNCTION = `
create function load_rows(
  agent_ids text, project_ids text, machine_names text, waiting_ids text,
  source_ids text, entry_keys text, known_keys text, launch_ids text
) returns table (kind text, owner text, id text, number bigint, a text, b text, c text)
language plpgsql stable ${BY_KEY} as $$
#variable_conflict use_column
begin
  return query
    with wanted as (
      select f[1] collate "C" as id from unpack(project_ids) f
      union select (select project from agents where id = f[1]) from unpack(agent_ids) f
    ), found as (
      select p.* from wanted, lateral (select * from projects where id = wanted.id offset 0) p
    ), hosts as (
      select f[1] collate "C" as name from unpack(machine_names) f union select machine from found
    )
    select 'project', null::text, id, version, doc, state, (select card from cards where project = found.id) from found
    union all
    select 'machine', null, m.name, first_run_at, service_patterns, null, null
    from hosts, lateral (select * from machines where name = hosts.name offset 0) m;

  if agent_ids is not null then
    return query
      select case when doc is null then 'vacancy' else 'agent' end, null::text, f[1],
        case when doc is null then nextval('agent_numbers') end, doc,
        case when doc is null then (select title from early_titles where agent = f[1]) end,
        case when doc is null then (select id from forgotten_agents where id = f[1]) end
      from unpack(agent_ids) f left join lateral (select doc from agents where id = f[1] offset 0) agent on true;
  end if;

  if source_ids is not null then
    return query
      select 'source', f[1], f[2], null::bigint, to_json(s)::text, null, null from unpack(source_ids) f, lateral (
        select machine, id, version, "offset", fingerprint, project, agent, forgotten
        from sources where machine = f[1] and id = f[2] offset 0
      ) s;
  end if;

  if entry_keys is not null then
    return query
      select 'entry', f[1], f[2], null::bigint, coalesce(whole, body), null, null from unpack(entry_keys) f, lateral (
        select whole, body from entries where agent = (select number from agents where id = f[1]) and key = f[2] offset 0
      ) e;
  end if;

  if known_keys is not null then
    return query
      select 'key', f[1], f[2], null::bigint, null, null, null
      from unpack(known_keys) f, lateral (select number from agents where id = f[1] offset 0) known
      where exists (select from entries where agent = known.number and key = f[2] offset 0)
        or exists (select from facts where agent = known.number and key = f[2] offset 0);
  end if;

  if launch_ids is not null then
    return query
      select 'launch', f[1], f[2], null::bigint, body, null, null
      from unpack(launch_ids) f, lateral (select body from launches where project = f[1] and id = f[2] offset 0) l;
  end if;

  if waiting_ids is not null then
    return query
      select 'waiting', null, f[1], null::bigint, (
        select '[' || coalesce(string_agg(facts, ',' order by version), '') || ']' from waiting_facts where project = f[1]
      ), null, null from unpack(waiting_ids) f;
  end if;
end $$`;
