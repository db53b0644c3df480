export const ARCHIVE_TABLES = `
-- A run of one agent's prompts, replies, commands and paths. A search reads every signature, and the texts of only
-- those blocks that it may be in, so signatures stay in the row and texts out of it.
create table search_blocks (
  agent integer not null references agents (number) on delete cascade,
  place integer not null,
  generation integer not null,
  first_at bigint not null,
  last_at bigint not null,
  signature bytea not null,
  texts text not null,
  primary key (agent, place)
);
alter table search_blocks alter signature set storage plain, alter texts set storage external;

-- An agent's entries are in search_blocks as far as this revision.
create table search_marks (
  agent integer primary key references agents (number) on delete cascade,
  generation integer not null,
  revision integer not null
) with (fillfactor = 70)`;
