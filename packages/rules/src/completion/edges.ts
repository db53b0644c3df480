import { familyOf, findAgent, lineOf } from "./family.ts";
import { endJob } from "./jobs.ts";
import { abandon, abandonedTurnEdge, expireJob, jobExpiryEdge, lose, turnExpiryEdge } from "./losses.ts";
import { drop, queueGraceEdge } from "./queue.ts";
import { heldByShellsEdge, settle, settleEdge, stall } from "./rounds.ts";
import type { ProjectState, Run } from "./state.ts";
import { endTurn, neverStarted, startingGraceEdge, turnEndGraceEdge } from "./turns.ts";

/** A moment at which the project changes with no new fact. */
export interface Edge {
  readonly at: number;
  /** The agent whose work it ends. The round's own edges have none. */
  readonly agent?: string;
  readonly pass: (run: Run) => void;
}

/** The earliest edge, of those that `counts` accepts. */
export function firstEdge(state: ProjectState, counts?: (agent: string | undefined) => boolean): Edge | undefined {
  let first: Edge | undefined;
  const edge = (at: number | undefined, agent: string | undefined, pass: Edge["pass"]) => {
    if (at !== undefined && (!first || at < first.at) && (!counts || counts(agent))) first = { at, agent, pass };
  };

  const asking = state.agents.filter(({ input }) => input);
  for (const agent of state.agents) {
    const { key } = agent;
    const [oldest] = agent.queue;
    if (oldest) edge(queueGraceEdge(agent, oldest.since), key, (run) => drop(run, agent, oldest));
    edge(startingGraceEdge(agent), key, (run) => neverStarted(run, agent));
    edge(turnEndGraceEdge(agent), key, (run) => endTurn(run, agent, "finished"));
    edge(abandonedTurnEdge(state, agent, asking), key, (run) => abandon(run, agent));
    edge(turnExpiryEdge(agent), key, (run) => lose(run, agent, "expired"));
  }
  for (const job of state.jobs) {
    const owner = job.dueAt === undefined || !job.tracked ? undefined : findAgent(state, job.agent);
    if (owner && job.dueAt) edge(queueGraceEdge(owner, job.dueAt), job.agent, (run) => endJob(run, job, "completed"));
    edge(jobExpiryEdge(state, job), job.worker ?? job.agent, (run) => expireJob(run, job));
  }
  edge(heldByShellsEdge(state), undefined, stall);
  edge(settleEdge(state), undefined, settle);
  return first;
}

/** When the project next changes by the clock alone. */
export const nextEdge = (state: ProjectState): number | undefined => firstEdge(state)?.at;

/** When the agent's own status or queue can next change by the clock alone. */
export function nextEdgeOf(state: ProjectState, key: string): number | undefined {
  const agent = findAgent(state, key);
  if (!agent) return undefined;
  const family = new Set<string | undefined>(familyOf(state, agent).map((member) => member.key));
  const own = firstEdge(state, (owner) => family.has(owner))?.at;
  const asking = state.agents.filter(({ input }) => input);
  // A worker's open turn also ends when an agent above it is abandoned.
  const above = agent.turn ? lineOf(state, agent) : [];
  const edges = [own, ...above.map((head) => abandonedTurnEdge(state, head, asking))].filter((at) => at !== undefined);
  return edges.length > 0 ? Math.min(...edges) : undefined;
}
