import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Sql } from "../database/database.ts";
import { MACHINES, type Presence } from "../machines/presence.ts";
import { dueProjects, readAt, rowsIn, type StandingRow } from "../projects/standing.ts";
import type { Handlers } from "../relay/session.ts";
import { agentOf, summaryOfAgent } from "./summary.ts";

const AGENTS = `
select ${MACHINES} as machines, ${dueProjects("$5::int8")} as due, array(
  select doc from agents
  where listed
    and ($1::text is null or project = $1::text)
    and ($2::text is null or parent = $2::text)
    and ($3::text is null or starts_with(id, $3::text))
  order by active_at desc, number desc
  limit $4::int8
) as docs`;

export const agentHandlers = (sql: Sql, presence: Presence): Handlers<"agentsNow"> => ({
  agentsNow: ({ project = null, parent = null, prefix = null, limit = null }) =>
    Effect.gen(function* () {
      const now = yield* Clock.currentTimeMillis;
      const parameters = [project, parent, prefix, limit, now];
      const [row] = yield* sql.query<{ machines: string; due: string; docs: string[] }>(AGENTS, parameters);
      if (!row) return { agents: [] };
      const machines = presence.read(row.machines, now).summaries;
      const changes = new Map(
        rowsIn<StandingRow & { id: string }>(row.due).map((due) => [due.id, readAt(due, machines, now).agents]),
      );
      const agents = row.docs.map((doc) => {
        const agent = agentOf({ doc });
        return summaryOfAgent({ ...agent, ...changes.get(agent.project)?.get(agent.key) });
      });
      return { agents };
    }),
});
