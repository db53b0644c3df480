import type { ProjectCard, Status, Work } from "@wakeline/wire";
import { agentIdOf } from "@wakeline/wire/agent-id";
import { findAgent, holds } from "./family.ts";
import { labelOf } from "./rounds.ts";
import type { Agent, AgentChange, Job, ProjectState } from "./state.ts";

/** Nothing for an agent of which the state knows only that its process lives, or the like. */
export function standingOf(agent: Agent, hasWork: boolean): AgentChange | undefined {
  if (agent.input) return { status: "needs-input" };
  if (agent.startingAt !== undefined) return { status: "starting" };
  const settledAt = !agent.turn && agent.outcome === "finished" ? agent.restingSince : undefined;
  if (hasWork) return { status: "working", settledAt };
  const status = agent.outcome ?? (agent.worked ? "finished" : undefined);
  return status && { status, settledAt };
}

/** The typed prompts that wait for the agent's next turn. */
export const queuedOf = (state: ProjectState, key: string): string[] =>
  findAgent(state, key)?.queue.flatMap(({ kind, text }) => (kind === "person" && text ? [text] : [])) ?? [];

function statusOf({ agents, round, lastRound }: ProjectState): Status {
  if (agents.some((agent) => agent.input)) return "needs-input";
  if (round) return "working";
  if (agents.some((agent) => agent.startingAt !== undefined)) return "starting";
  return lastRound?.outcome ?? "finished";
}

export type CardStanding = Pick<
  ProjectCard,
  "status" | "unseen" | "workingSince" | "lastRound" | "waitsOn" | "services"
>;

/** The part of a project's card that the rule decides. `seenRound` is the last round that the person opened. */
export function cardOf(
  state: ProjectState,
  { machine, seenRound }: { machine: string; seenRound: number },
): CardStanding {
  const work = (kind: Work["kind"], agent: string, since: number, label?: string): Work => ({
    kind,
    agent: agentIdOf(agent, machine),
    label,
    since,
  });
  const workOf = (job: Job) => work(job.kind, job.worker ?? job.agent, job.since, labelOf(job));
  const jobs = state.jobs.filter(holds);
  const launched = new Set(jobs.map((job) => job.worker));
  const waitsOn = state.agents.flatMap(({ key, parent, input, turn, queue: [queued] }) => [
    ...(input ? [work("input", key, input.since, input.need)] : []),
    ...(turn && !input && !launched.has(key) ? [work(parent ? "worker" : "turn", key, turn.since)] : []),
    ...(queued ? [work("queue", key, queued.since)] : []),
  ]);
  return {
    status: statusOf(state),
    unseen: (state.lastRound?.number ?? 0) > Math.max(seenRound, state.seenRound),
    workingSince: state.round?.since,
    lastRound: state.lastRound,
    waitsOn: [...waitsOn, ...jobs.map(workOf)],
    services: state.jobs.filter((job) => !job.tracked).map(workOf),
  };
}
