import {
  type Advanced,
  advance,
  applyFacts,
  type DueAlert,
  type Fact,
  type JobChange,
  nextEdge,
  withJobChange,
} from "@wakeline/rules";
import { type Alert, agentIdOf, type ProjectId } from "@wakeline/wire";
import type { Agent } from "../agents/agent.ts";
import { titleOf } from "../agents/summary.ts";
import type { Draft } from "../commit/draft.ts";
import { nameOf, type Project } from "./project.ts";
import { inLogOrder } from "./waiting.ts";

function alertOf({ id, machine, path }: Project, due: DueAlert, agent: Agent | undefined): Alert {
  const { kind, at, durationMs, headless, need, jobs } = due;
  return {
    id: `${id}-${due.key}`,
    kind,
    at,
    project: { id, machine, path, name: nameOf(path) },
    agent: agent?.id,
    durationMs,
    headless,
    need,
    jobs: jobs.map(({ name }) => name),
    text: {
      title: (agent && titleOf(agent)) || undefined,
      message: due.error ?? agent?.lastReply?.text,
      jobs: jobs.map(({ label }) => label),
    },
  };
}

function recordJob(draft: Draft, agent: Agent, key: string, change: JobChange): void {
  const call = draft.entry(agent, key, "load");
  if (call?.kind !== "call" || (call.job?.status === change.status && call.job.summary === change.summary)) return;
  const revision = agent.transcript.revision + 1;
  draft.putEntry(agent, withJobChange(call, change, revision));
  draft.putAgent({ ...agent, transcript: { ...agent.transcript, revision } });
}

/** Writes down all that the completion rule concluded. */
export function record(draft: Draft, project: Project, advanced: Advanced): void {
  const agentAt = (key: string | undefined) => {
    const agent = key === undefined ? undefined : draft.agent(agentIdOf(key, project.machine));
    return agent?.project === project.id ? agent : undefined;
  };
  draft.putProject({ ...project, state: advanced.state });
  for (const [key, { status, settledAt }] of advanced.agents) {
    const agent = agentAt(key);
    if (agent && (agent.status !== status || agent.settledAt !== settledAt)) {
      draft.putAgent({ ...agent, status, settledAt });
    }
  }
  for (const change of advanced.jobs) {
    const agent = agentAt(change.agent);
    if (agent && change.call !== undefined) recordJob(draft, agent, change.call, change);
  }
  for (const round of advanced.rounds) draft.rounds.push({ project: project.id, round });
  for (const due of advanced.alerts) draft.alerts.push(alertOf(project, due, agentAt(due.agent)));
}

/** Wakes the readers of a project's agents at work: their queues and edges are in its state, not in their rows. */
export function wakeAgents(draft: Draft, { machine, state }: Project): void {
  for (const { key } of state.agents) draft.topics.add(agentIdOf(key, machine));
}

/** Passes the project's edges up to `now`. */
export function passEdges(draft: Draft, project: Project, now: number): void {
  if ((nextEdge(project.state) ?? Number.POSITIVE_INFINITY) > now) return;
  record(draft, project, advance(project.state, now, draft.optionsOf(project.machine)));
  wakeAgents(draft, project);
}

/** The same moment on the service's clock and on the sender's. */
export interface Moment {
  readonly now: number;
  readonly senderNow: number;
}

/** Ends the project's sweep: applies the facts that waited and these, and brings it up to `now`. */
export function catchUp(draft: Draft, id: ProjectId, news: readonly Fact[], { now, senderNow }: Moment): void {
  const before = draft.project(id);
  if (!before) return;
  const facts = before.behind ? inLogOrder([...draft.takeWaiting(id), ...news]) : news;
  const project = { ...before, behind: false };
  draft.putProject(project);
  if (before.behind) wakeAgents(draft, project);
  if (facts.length === 0) {
    passEdges(draft, project, now);
    return;
  }
  const advanced = applyFacts(project.state, { facts, now, senderNow, ...draft.optionsOf(project.machine) });
  record(draft, project, advanced);
  // Output alone only puts edges off, and a reader that wakes early just reads again.
  if (facts.some(({ type }) => type !== "activity")) wakeAgents(draft, { ...project, state: advanced.state });
}
