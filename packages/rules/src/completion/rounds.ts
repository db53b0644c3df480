import type { AlertKind, Outcome } from "@wakeline/wire";
import { programOf } from "../services/services.ts";
import { startOf } from "../transcript/clip.ts";
import { holds, isTalking } from "./family.ts";
import type { Agent, DueAlert, Job, JobNames, OpenRound, ProjectState, Reason, Run } from "./state.ts";

/** Time for a queued message, a goal or a wake-up to start the next turn. */
export const SETTLE = 250;
/** Work that ended this long before it was heard of has settled already: its logs have been read past its end. */
const LONGEST_LOG_LAG = 5000;
export const HELD_BY_SHELLS = 30 * 60_000;

const LABEL_CHARS = 300;

export const labelOf = (job: Job): string => startOf(job.command ?? job.description ?? job.kind, LABEL_CHARS);

export const namesOf = (job: Job): JobNames => ({
  label: labelOf(job),
  name: (job.command && programOf(job.command)) || job.kind,
});

export function openRound(state: ProjectState): OpenRound {
  state.round ??= { since: state.clock, failedJobs: [] };
  return state.round;
}

/** Brings the round into line with the work that is open. Runs after every fact and edge. */
export function trackRound(state: ProjectState): void {
  const talking = state.agents.some(isTalking);
  const busy = talking || state.jobs.some(holds);
  const round = busy ? openRound(state) : state.round;
  if (!round) return;
  round.quietSince = busy ? undefined : (round.quietSince ?? state.clock);
  const shellsOnly = busy && !talking && state.jobs.every((job) => job.kind === "shell" || !holds(job));
  round.shellsOnlySince = shellsOnly ? (round.shellsOnlySince ?? state.clock) : undefined;
}

export function raise(
  run: Run,
  kind: AlertKind,
  about: Partial<Pick<DueAlert, "at" | "agent" | "need" | "error" | "jobs">>,
) {
  const { state } = run;
  const { at = state.clock, jobs = [] } = about;
  if (at < (run.options.alertsFrom ?? 0)) return;
  // A fork that is read together with its source repeats that one's failures.
  const last = run.alerts.at(-1);
  if (kind === "failed" && last?.kind === kind && last.at === at && last.error === about.error) return;
  const round = openRound(state);
  state.alerts += 1;
  run.alerts.push({
    ...about,
    key: `${at}-${state.alerts}`,
    kind,
    at,
    durationMs: Math.max(0, (round.quietSince ?? at) - (round.promptedAt ?? round.since)),
    headless: round.headless ?? false,
    jobs,
  });
}

/** An end that is no success: the agent no longer earns the project a `finished` alert. */
export function disarm(state: ProjectState, agent: Agent, outcome: Outcome, reason: Reason): void {
  agent.armed = false;
  agent.outcome = outcome;
  const round = openRound(state);
  if (round.setback?.outcome !== "failed") round.setback = { outcome, reason };
}

function closeRound(run: Run, endedAt: number, ending: { outcome: Outcome; reason?: Reason } | undefined): void {
  const { state } = run;
  const round = openRound(state);
  const newFailure = ending?.outcome === "failed" && state.lastRound?.outcome !== "failed";
  if (ending && (round.promptedAt !== undefined || newFailure)) {
    const number = (state.lastRound?.number ?? 0) + 1;
    const failedJobs = round.failedJobs.map((job) => job.label);
    state.lastRound = { number, startedAt: round.promptedAt ?? round.since, endedAt, ...ending, failedJobs };
    run.rounds.push({ ...state.lastRound, heldMs: Math.max(0, endedAt - (round.turnEndedAt ?? endedAt)) });
    if (endedAt < (run.options.alertsFrom ?? 0)) state.seenRound = number;
  }
  for (const agent of state.agents) agent.armed = false;
  state.pastUntil = Math.max(state.pastUntil, endedAt - (state.skew ?? 0));
  state.round = undefined;
}

/** What the open work came to cannot be known, so nobody is told that it finished. */
export const failClosed = (run: Run, reason: Reason): void =>
  closeRound(run, run.state.clock, { outcome: "interrupted", reason });

export function settleEdge({ round, heardAt = 0 }: ProjectState): number | undefined {
  if (round?.quietSince === undefined) return undefined;
  return Math.min(Math.max(round.quietSince, heardAt), round.quietSince + LONGEST_LOG_LAG) + SETTLE + 1;
}

export function settle(run: Run): void {
  const { quietSince = run.state.clock, lastAgent, failedJobs, setback } = openRound(run.state);
  const armed = run.state.agents.filter((agent) => agent.armed);
  const agent = armed.find(({ key }) => key === lastAgent) ?? armed[0];
  if (agent) raise(run, "finished", { at: quietSince + SETTLE + 1, agent: agent.key, jobs: failedJobs });
  closeRound(run, quietSince, agent ? { outcome: "finished" } : setback);
}

export function heldByShellsEdge({ round, agents }: ProjectState): number | undefined {
  if (round?.shellsOnlySince === undefined || round.stalled || !agents.some((agent) => agent.armed)) return undefined;
  return round.shellsOnlySince + HELD_BY_SHELLS + 1;
}

export function stall(run: Run): void {
  const shells = run.state.jobs.filter(holds);
  openRound(run.state).stalled = true;
  raise(run, "stalled", { agent: shells[0]?.agent, jobs: shells.map(namesOf) });
}
