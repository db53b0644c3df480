import { type AgentSummary, agentIdOf, partsOfAgentId } from "@wakeline/wire";
import { type Agent, lineOf } from "./agent.ts";

export const titleOf = (agent: Agent): string => agent.title?.text ?? lineOf(agent.firstPrompt ?? "");

export function summaryOfAgent(agent: Agent): AgentSummary {
  const { id, project, program, status, parent, headless, model, startedAt, activeAt } = agent;
  return {
    id,
    project,
    program,
    title: titleOf(agent),
    status,
    ...(parent !== undefined && { parent: agentIdOf(parent, partsOfAgentId(id).machine) }),
    ...(headless !== undefined && { headless }),
    ...(model && { model: model.name }),
    startedAt,
    activeAt,
  };
}

/** What a statement on `agents` must select for `agentOf` and `summaryOf`. */
export const AGENT_COLUMNS = "agents.doc";

export interface AgentRow {
  readonly doc: string;
}

export const agentOf = (row: AgentRow) => JSON.parse(row.doc) as Agent;

export const summaryOf = (row: AgentRow): AgentSummary => summaryOfAgent(agentOf(row));
