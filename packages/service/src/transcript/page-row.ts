import { MAX_PAGE_BYTES, MAX_PAGE_ENTRIES } from "@wakeline/wire";
import type { AgentRow } from "../agents/summary.ts";
import type { Totals } from "../commit/commit-function.ts";
import { MACHINES } from "../machines/presence.ts";
import type { StandingRow } from "../projects/standing.ts";

export const PAGE_ROW = `
select (select store from board), agents.doc, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens,
  machine, edge_at, from_logs, behind, case when edge_at is not null then state end as state,
  case when from_logs and edge_at <= $2::int8 then ${MACHINES} end as machines, page.*
from agents,
  lateral (select * from projects where id = agents.project offset 0) project,
  page_of(number, revision, $3::int8, $4::int8, $5::int8, $6::bool, ${MAX_PAGE_ENTRIES}, ${MAX_PAGE_BYTES}) page
where agents.id = $1::text and listed`;

/** All that is stored of one page. */
export interface PageRow extends AgentRow, Omit<StandingRow, "state">, Omit<Totals, "agent_id"> {
  readonly state: string | null;
  readonly machines: string | null;
  /** The entries' JSON with commas between. It goes to the reader as it is. */
  readonly bodies: Buffer;
  readonly more: boolean;
  readonly next_place: number;
  readonly next_revision: number;
}
