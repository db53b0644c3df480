import type { FactOf } from "./facts.ts";
import { closeTurn, familyOf, findAgent, holds, lineOf, rootOf, workingKeys } from "./family.ts";
import { endJob } from "./jobs.ts";
import { disarm, failClosed } from "./rounds.ts";
import type { Agent, Job, ProjectState, Reason, Run } from "./state.ts";
import { endTurn } from "./turns.ts";

// The ways in which work ends with no record of its end.

const ABANDONED_TURN = 15 * 60_000;
export const EXPIRY = 12 * 3_600_000;

/** Lets go of the turns, queues and jobs of an agent and its workers. */
function clearFamily(run: Run, head: Agent, keeps: (job: Job) => boolean): void {
  const { state } = run;
  const family = familyOf(state, head);
  const keys = new Set(family.map((agent) => agent.key));
  for (const job of state.jobs) {
    if ((keys.has(job.agent) || job.worker === head.key) && !keeps(job))
      endJob(run, job, job.paused ? "completed" : "stopped");
  }
  for (const agent of family) {
    if (agent.turn || agent.startingAt !== undefined) agent.outcome = "interrupted";
    closeTurn(agent, state.clock);
    agent.queue = [];
  }
}

function interrupt(run: Run, head: Agent, reason: Reason, keeps: (job: Job) => boolean): void {
  disarm(run.state, rootOf(run.state, head), "interrupted", reason);
  clearFamily(run, head, keeps);
}

const isUntracked = (job: Job) => !job.tracked;

/**
 * A worker is abandoned with its top-level agent, or alone if that one has gone on, as a killed session does when it is
 * resumed. `asking` is all the agents that wait for input.
 */
export function abandonedTurnEdge(state: ProjectState, head: Agent, asking: readonly Agent[]): number | undefined {
  if (head.overtakenAt === undefined) return undefined;
  const root = rootOf(state, head);
  if (root.alive || head.alive || root.input || asking.some((agent) => lineOf(state, agent).includes(head)))
    return undefined;
  const isOpen =
    head === root ? familyOf(state, root).some(({ turn }) => turn) : head.turn && root.overtakenAt === undefined;
  return isOpen ? Math.max(head.activeAt + ABANDONED_TURN + 1, head.overtakenAt) : undefined;
}

export const abandon = (run: Run, head: Agent): void =>
  head.parent === undefined ? interrupt(run, head, "abandoned", isUntracked) : clearFamily(run, head, isUntracked);

export const turnExpiryEdge = (agent: Agent): number | undefined =>
  agent.turn ? agent.activeAt + EXPIRY + 1 : undefined;

/** Loses an agent's open work, and with it the whole round. */
export function lose(run: Run, agent: Agent, reason: Reason): void {
  if (!workingKeys(run.state).has(agent.key)) return;
  interrupt(run, agent, reason, isUntracked);
  failClosed(run, reason);
}

/** A service stays listed for as long after its agent's last work. */
export const jobExpiryEdge = (state: ProjectState, job: Job): number =>
  Math.max(job.since, job.tracked ? 0 : (findAgent(state, job.agent)?.activeAt ?? 0)) + EXPIRY + 1;

export function expireJob(run: Run, job: Job): void {
  const { state } = run;
  const owner = findAgent(state, job.agent);
  if (!holds(job)) {
    // Nothing is known of its end, so its call keeps the status that it has.
    state.jobs = state.jobs.filter((other) => other !== job);
    return;
  }
  endJob(run, job, "stopped");
  if (owner) disarm(state, rootOf(state, owner), "interrupted", "expired");
  failClosed(run, "expired");
}

export function noteProcess(run: Run, agent: Agent, { state: process }: FactOf<"process">): void {
  const { state } = run;
  agent.alive = process === "alive" || process === "idle";
  if (process === "alive" || process === "unknown") return;
  // Closing text and then an exit is how a turn ends in a log that marks no end.
  const family = familyOf(state, agent);
  for (const member of family) if (member.turn?.closingAt !== undefined) endTurn(run, member, "finished");

  // An idle process still has its schedules.
  const keeps = (job: Job) => process === "idle" && (job.kind === "wakeup" || !job.tracked);
  const keys = new Set(family.map(({ key }) => key));
  const cut =
    family.some((member) => member.turn || member.queue.some((item) => item.stopped)) ||
    state.jobs.some((job) => holds(job) && !keeps(job) && keys.has(job.agent));
  if (cut) interrupt(run, agent, process === "gone" ? "process-gone" : "interrupt", keeps);
  else if (process === "gone") clearFamily(run, agent, keeps);
}
