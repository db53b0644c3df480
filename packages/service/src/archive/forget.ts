import { type AgentId, type ForgetRequest, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { AGENT_COLUMNS, type AgentRow, agentOf, summaryOf } from "../agents/summary.ts";
import type { Database, DatabaseError } from "../database/database.ts";
import { familyOf } from "./family.ts";

export type ForgetAgents = (ids: AgentId[]) => Effect.Effect<void, RelayError | DatabaseError>;

// By project or age, a worker goes only with its parent, and a parent stays while any of its workers is recent.
const CHOSEN = `
with ${familyOf(`
  ($1::text is null or project = $1::text)
  and case when $2::text is null then parent is null or parent not in (select id from agents) else id = $2::text end
  and ($3::bigint is null or id not in (
    with recursive recent as (
      select id, parent from agents where active_at >= $3::bigint
      union
      select above.id, above.parent from agents above join recent on above.id = recent.parent
    ) select id from recent
  ))`)}
select ${AGENT_COLUMNS}, listed, (select count(*) from entries where agent = number) as entries
from agents where number in (select number from family) order by active_at desc`;

export const forget = (
  database: Database["Service"],
  forgetAgents: ForgetAgents,
  { project, agent, before, confirm }: ForgetRequest,
) =>
  Effect.gen(function* () {
    const filters = [project ?? null, agent ?? null, before ?? null];
    if (filters.every((filter) => filter === null)) {
      return yield* new RelayError({
        reason: "invalid",
        message: "Say what to forget: an agent, a project or an age.",
      });
    }
    const rows = yield* database.query<AgentRow & { listed: boolean; entries: number }>(CHOSEN, filters);
    if (confirm && rows.length > 0) {
      yield* forgetAgents(rows.map((row) => summaryOf(row).id));
      if (database.scrub) yield* Effect.uninterruptible(database.scrub);
    }
    // A side request's log has an agent that is never shown.
    const agents = rows.filter((row) => row.listed || agentOf(row).parent === undefined).map(summaryOf);
    return { agents, entries: rows.reduce((sum, row) => sum + row.entries, 0), forgotten: confirm === true };
  });
