// Instants are milliseconds in `bigint`. JSON is kept in `text`, because `jsonb` refuses NUL and lone surrogates.
// `version` counts a row's writes, so that a commit can check what it was decided on.
// Bulk tables have no foreign keys: each would cost a trigger a row.
export const TABLES = `
create table wakeline_migrations (version integer primary key);

-- One row. Commits take it last, so card revisions become visible in order.
create table board (
  store text primary key default substr(md5(gen_random_uuid()::text), 1, 12),
  revision bigint not null default 0,
  alert_revision bigint not null default 0,
  generation integer not null default 0
) with (fillfactor = 10);
insert into board default values;

-- Only machines whose host has said hello.
create table machines (
  name text collate "C" primary key,
  first_run_at bigint not null,
  folders text not null,
  service_patterns text not null,
  behind boolean not null,
  seen_at bigint not null
);

-- A row for each open session of a host.
create table presence (
  session text primary key,
  machine text collate "C" not null,
  seen_at bigint not null
);

create table projects (
  id text collate "C" primary key,
  machine text collate "C" not null,
  path text not null,
  name text not null,
  version bigint not null,
  edge_at bigint,
  -- Indexed in place of edge_at, so that a burst of lines does not write the index for each.
  edge_second bigint,
  -- A host follows its logs, so only that host can say that nothing more has happened.
  from_logs boolean not null,
  behind boolean not null,
  -- The completion rule's.
  state text not null,
  doc text not null
) with (fillfactor = 50, toast_tuple_target = 8160);
alter table projects alter state set storage external, alter doc set storage external;
create index projects_edge on projects (edge_second) where edge_second is not null;

create table cards (
  project text collate "C" primary key,
  revision bigint not null,
  card text not null
) with (toast_tuple_target = 8160);
create index cards_revision on cards (revision);

-- An agent is written only together with its project's version. doc is the whole agent; other columns repeat parts.
create sequence agent_numbers as integer;
create table agents (
  number integer primary key,
  id text collate "C" not null unique,
  project text collate "C" not null,
  parent text collate "C",
  -- False for an observed agent that has had neither a prompt nor a turn.
  listed boolean not null,
  program text not null,
  program_version text,
  title text not null,
  started_at bigint not null,
  active_at bigint not null,
  -- Rises when the transcript starts over. Revisions, and so places, are never used twice.
  generation integer not null,
  revision integer not null,
  placeholders integer not null,
  input_tokens bigint not null default 0,
  output_tokens bigint not null default 0,
  cache_read_tokens bigint not null default 0,
  cache_write_tokens bigint not null default 0,
  doc text not null
) with (fillfactor = 70, toast_tuple_target = 8160);
alter table agents alter doc set storage external;
create index agents_project on agents (project);
create index agents_parent on agents (parent) where parent is not null;

-- body is the entry as a page carries it; whole is set only when body is clipped.
create table entries (
  agent integer not null,
  place integer not null,
  revision integer not null,
  key text collate "C" not null,
  body text not null,
  whole text,
  primary key (agent, place),
  unique (agent, key)
) with (toast_tuple_target = 8160);
alter table entries alter body set storage external, alter whole set storage external;
create index entries_changed on entries (agent, revision) where revision <> place;

-- What the completion rule was told, in each agent's own order.
create table facts (
  agent integer not null,
  ordinal integer not null,
  key text collate "C" not null,
  body text not null,
  primary key (agent, key)
);

-- How each job was launched, under its own id and under its call's.
create table launches (
  project text collate "C" not null,
  id text collate "C" not null,
  agent integer not null,
  body text not null,
  primary key (project, id)
);

-- Facts that wait for the end of their sweep.
create table waiting_facts (
  project text collate "C" not null,
  version bigint not null,
  facts text not null,
  primary key (project, version)
);
alter table waiting_facts alter facts set storage external;

-- One row for each model response. agent is the first that reported it; at is on the log's clock.
create table usage (
  machine text collate "C" not null,
  key text collate "C" not null,
  agent integer not null,
  model text not null,
  at bigint not null,
  input_tokens bigint not null,
  output_tokens bigint not null,
  cache_read_tokens bigint not null,
  cache_write_tokens bigint not null,
  primary key (machine, key)
);
create index usage_agent on usage (agent);

create table unknown_records (
  agent integer not null,
  key text collate "C" not null,
  record text not null,
  primary key (agent, key)
);

-- Titles of agents that are not known yet.
create table early_titles (
  agent text collate "C" primary key,
  title text not null
);

create table sources (
  machine text collate "C" not null,
  id text collate "C" not null,
  version bigint not null,
  "offset" bigint not null,
  fingerprint text not null,
  stamp text,
  project text,
  -- The agent whose log it is.
  agent text collate "C",
  forgotten boolean not null default false,
  state text not null,
  primary key (machine, id)
) with (fillfactor = 70, toast_tuple_target = 8160);
alter table sources alter state set storage external;

create table forgotten_agents (id text collate "C" primary key);

create table rounds (
  project text collate "C" not null,
  number integer not null,
  started_at bigint not null,
  ended_at bigint not null,
  outcome text not null,
  reason text,
  primary key (project, number)
);

create table alerts (
  id text collate "C" primary key,
  number bigint generated always as identity,
  project text collate "C" not null,
  agent text collate "C",
  body text not null
);

create table channels (
  machine text collate "C" not null,
  id text collate "C" not null,
  primary key (machine, id)
);

-- An alert that a channel has yet to send. due_at is the end of its lease, or of its pause after a failure.
create table deliveries (
  channel text collate "C" not null,
  alert text collate "C" not null references alerts on delete cascade,
  due_at bigint not null default 0,
  failures integer not null default 0,
  primary key (channel, alert)
);

create table tokens (
  id text primary key,
  name text not null unique,
  hash text not null unique,
  scope text not null,
  machine text,
  created_at bigint not null
)`;
