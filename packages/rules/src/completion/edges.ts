import { familyOf, findAgent, lineOf } from "./family.ts";
import { endJob } from "./jobs.ts";
import { abandon, abandonedTurnEdge, expireJob, jobExpiryEdge, lose, turnExpiryEdge } from "./losses.ts";
import { dropOldest, overdueEdge, queueGraceEdge } from "./queue.ts";
import { heldByShellsEdge, settle, settleEdge, stall } from "./rounds.ts";
import type { Agent, Job, ProjectState, Run } from "./state.ts";
import { endTurn, neverStarted, startingGraceEdge, turnEndGraceEdge } from "./turns.ts";

/** A moment at which the project changes with no new fact. */
export interface Edge {
  readonly at: number;
  readonly pass: (run: Run) => void;
}

/** When a deadline of this kind falls, if there is one, and what happens then. */
interface Deadline<Of> {
  readonly at: (of: Of, state: ProjectState, asking: readonly Agent[]) => number | undefined;
  readonly pass: (run: Run, of: Of) => void;
}

const OF_AGENT: readonly Deadline<Agent>[] = [
  { at: (agent) => agent.queue[0] && queueGraceEdge(agent, agent.queue[0].since), pass: dropOldest },
  { at: startingGraceEdge, pass: neverStarted },
  { at: turnEndGraceEdge, pass: (run, agent) => endTurn(run, agent, "finished") },
  { at: (agent, state, asking) => abandonedTurnEdge(state, agent, asking), pass: abandon },
  { at: turnExpiryEdge, pass: (run, agent) => lose(run, agent, "expired") },
];

const OF_JOB: readonly Deadline<Job>[] = [
  { at: overdueEdge, pass: (run, job) => endJob(run, job, "completed") },
  { at: (job, state) => jobExpiryEdge(state, job), pass: expireJob },
];

const OF_ROUND: readonly Deadline<ProjectState>[] = [
  { at: heldByShellsEdge, pass: stall },
  { at: settleEdge, pass: settle },
];

const askingIn = (state: ProjectState) => state.agents.filter(({ input }) => input);

/** The earliest edge, of those whose agent `counts` accepts. The round's own edges have none. */
export function firstEdge(state: ProjectState, counts?: (agent: string | undefined) => boolean): Edge | undefined {
  const asking = askingIn(state);
  let first: Edge | undefined;
  const keep = <Of>(at: number, { pass }: Deadline<Of>, of: Of) => {
    first = { at, pass: (run) => pass(run, of) };
  };
  const consider = <Of>(deadlines: readonly Deadline<Of>[], of: Of, agent?: string) => {
    if (counts && !counts(agent)) return;
    for (const deadline of deadlines) {
      const at = deadline.at(of, state, asking);
      if (at !== undefined && (!first || at < first.at)) keep(at, deadline, of);
    }
  };
  for (const agent of state.agents) consider(OF_AGENT, agent, agent.key);
  for (const job of state.jobs) consider(OF_JOB, job, job.worker ?? job.agent);
  consider(OF_ROUND, state);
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
  const asking = askingIn(state);
  // A worker's open turn also ends when an agent above it is abandoned.
  const above = agent.turn ? lineOf(state, agent) : [];
  const edges = [own, ...above.map((head) => abandonedTurnEdge(state, head, asking))].filter((at) => at !== undefined);
  return edges.length > 0 ? Math.min(...edges) : undefined;
}
