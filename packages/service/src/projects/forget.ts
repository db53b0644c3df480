import { withoutAgents } from "@wakeline/rules";
import type { AgentId, ProjectId } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Committer } from "../commit/committer.ts";
import type { Draft } from "../commit/draft.ts";
import type { Sql } from "../database/database.ts";
import { isCounted, RECENT_AGENTS } from "./project.ts";
import { wakeAgents } from "./record.ts";

/** By project: the agents to forget, and those that will stand on its card instead. */
const AFFECTED = `
select project, array_agg(id) as gone, array(
  select id from agents kept
  where kept.project = agents.project and listed and id not in (select unnest($1::text[]))
  order by parent is null desc, active_at desc limit ${RECENT_AGENTS}
) as kept
from agents where id = any($1::text[]) group by project`;

interface Affected {
  readonly project: ProjectId;
  readonly gone: AgentId[];
  readonly kept: AgentId[];
}

function forgetIn(draft: Draft, { project: id, gone: ids, kept }: Affected): undefined {
  const project = draft.project(id);
  const gone = ids.flatMap((agent) => draft.agent(agent) ?? []);
  if (!project) return;
  const keys = new Set(gone.map(({ key }) => key));
  if (project.behind) {
    const waiting = draft.takeWaiting(id).filter(({ agent }) => !keys.has(agent));
    draft.addWaiting(id, waiting);
  }
  wakeAgents(draft, project);
  draft.putProject({
    ...project,
    state: withoutAgents(project.state, keys),
    agents: project.agents.filter((agent) => !ids.includes(agent.id)),
    agentCount: project.agentCount - gone.filter(isCounted).length,
    branch: undefined,
    lastReply: undefined,
  });
  for (const agent of gone) draft.forget(agent);
  for (const agent of kept.flatMap((other) => draft.agent(other) ?? [])) draft.putAgent(agent);
}

/** Deletes exactly these agents and all that is stored of them, a project at a time, and refuses their logs for good. */
export const forgetting = (sql: Sql, committer: Committer) => (ids: readonly AgentId[]) =>
  Effect.gen(function* () {
    for (const affected of yield* sql.query<Affected>(AFFECTED, [ids])) {
      yield* committer.submit((draft) => forgetIn(draft, affected), { alone: true });
    }
  });
