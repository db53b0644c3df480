import { type Advanced, type ClosedRound, cardOf, ProjectReplay, type RuleOptions } from "@wakeline/rules";
import type { Event, ProjectPlace } from "@wakeline/wire";

/** A parent's turn end and its last worker's can lie this far apart without anyone having waited. */
const NOTICEABLE_HOLD = 1000;
const LONGEST_HOLDS = 10;

export interface Finish {
  readonly at: string;
  readonly project: string;
  readonly agent?: string;
  /** Past the end of the prompted turn, when a Stop hook would have said "done". */
  readonly heldMs: number;
  readonly failedJobs: readonly string[];
}

export interface Report {
  readonly projects: number;
  readonly rounds: number;
  readonly heldBack: { readonly count: number; readonly medianMs: number; readonly p90Ms: number };
  /** Rounds that ended at the 12 h fallback. */
  readonly expired: number;
  readonly longestHolds: { command: string; kind: string; jobs: number; longestMs: number }[];
  readonly finishes: Finish[];
  readonly unfinished: { at: string; startedAt: string; project: string; outcome: string; reason?: string }[];
  /** Projects that are still at work. */
  readonly open: { project: string; waitsOn: string[] }[];
}

type Batches = Iterable<{ project: ProjectPlace; events: readonly Event[] }>;

const iso = (ms: number) => new Date(ms).toISOString();
const byTime = (a: { at: string }, b: { at: string }) => Date.parse(a.at) - Date.parse(b.at);

/** The batches of one project come together, so only one is in memory at a time. */
function* played(batches: Batches, now: number, options: RuleOptions): Generator<Advanced & { project: string }> {
  let current: { project: string; replay: ProjectReplay } | undefined;
  for (const { project, events } of batches) {
    if (current?.project !== project.path) {
      if (current) yield { ...current.replay.play(now, options), project: current.project };
      current = { project: project.path, replay: new ProjectReplay() };
    }
    current.replay.add(events);
  }
  if (current) yield { ...current.replay.play(now, options), project: current.project };
}

function heldBackOf(finishes: readonly Finish[]): Report["heldBack"] {
  const held = finishes.map(({ heldMs }) => heldMs).filter((ms) => ms >= NOTICEABLE_HOLD);
  held.sort((a, b) => a - b);
  const quantile = (share: number) => held[Math.ceil(share * held.length) - 1] ?? 0;
  return { count: held.length, medianMs: quantile(0.5), p90Ms: quantile(0.9) };
}

export function reportOf(batches: Batches, now: number, options: RuleOptions): Report {
  const finishes: Report["finishes"] = [];
  const unfinished: Report["unfinished"] = [];
  const open: Report["open"] = [];
  const holds = new Map<string, Report["longestHolds"][number]>();
  let projects = 0;

  for (const { project, state, rounds, alerts, jobs } of played(batches, now, options)) {
    projects += 1;
    const finished = rounds.filter(({ outcome }) => outcome === "finished");
    for (const [index, { at, agent }] of alerts.filter(({ kind }) => kind === "finished").entries()) {
      const { heldMs = 0, failedJobs = [] }: Partial<ClosedRound> = finished[index] ?? {};
      finishes.push({ at: iso(at), project, agent, heldMs, failedJobs });
    }
    for (const { startedAt, endedAt, outcome, reason } of rounds) {
      if (outcome !== "finished")
        unfinished.push({ at: iso(endedAt), startedAt: iso(startedAt), project, outcome, reason });
    }
    for (const { label, kind, heldMs } of jobs) {
      if (heldMs < NOTICEABLE_HOLD) continue;
      const { jobs = 0, longestMs = 0 } = holds.get(label) ?? {};
      holds.set(label, { command: label, kind, jobs: jobs + 1, longestMs: Math.max(longestMs, heldMs) });
    }
    const { waitsOn } = cardOf(state, { machine: "", seenRound: 0 });
    if (state.round) open.push({ project, waitsOn: waitsOn.map(({ kind, label }) => label ?? kind) });
  }

  return {
    projects,
    rounds: finishes.length + unfinished.length,
    heldBack: heldBackOf(finishes),
    expired: unfinished.filter(({ reason }) => reason === "expired").length,
    longestHolds: [...holds.values()].sort((a, b) => b.longestMs - a.longestMs).slice(0, LONGEST_HOLDS),
    finishes: finishes.sort(byTime),
    unfinished: unfinished.sort(byTime),
    open,
  };
}
