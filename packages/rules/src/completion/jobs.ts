import type { JobStatus } from "@wakeline/wire";
import { isService } from "../services/services.ts";
import type { FactOf } from "./facts.ts";
import { agentFor, closeTurn, findAgent, holds } from "./family.ts";
import { labelOf, namesOf } from "./rounds.ts";
import type { Agent, Job, JobChange, ProjectState, Receipt, Run } from "./state.ts";

/** A launch and its receipt lie a few records apart when they are out of order. */
const RECEIPTS_KEPT = 64;
const FAILED_JOBS_NAMED = 20;
/** A project lists its newest services. One that was never seen to end may be long gone. */
const SERVICES_KEPT = 50;

const OUTCOMES = {
  completed: "finished",
  interim: "finished",
  failed: "failed",
  killed: "interrupted",
  stopped: "interrupted",
} as const;

type EndStatus = Exclude<JobStatus, "tick">;

function report(run: Run, job: Job, status: JobChange["status"], summary?: string): void {
  const { clock, round } = run.state;
  const heldMs = holds(job) && round?.turnEndedAt !== undefined ? clock - Math.max(job.since, round.turnEndedAt) : 0;
  run.jobs.push({ agent: job.agent, call: job.call, kind: job.kind, status, summary, label: labelOf(job), heldMs });
}

function endWorker(state: ProjectState, worker: Agent | undefined, status: EndStatus): void {
  if (!worker) return;
  closeTurn(worker, state.clock);
  worker.outcome = OUTCOMES[status];
}

/** Workers with no job of their own run in the foreground of their parent's turn or in its workflow, and end with it. */
export function endLooseWorkers(state: ProjectState, parent: string, status: EndStatus): void {
  if (state.jobs.some((job) => job.agent === parent && job.kind === "workflow")) return;
  const launched = new Set(state.jobs.map((job) => job.worker));
  for (const worker of state.agents) {
    if (worker.parent !== parent || !worker.turn || launched.has(worker.key)) continue;
    endWorker(state, worker, status);
    endLooseWorkers(state, worker.key, status);
  }
}

/** An interim stop ends the worker's turn, and keeps the job for the worker's next one. */
export function endJob(run: Run, job: Job, status: EndStatus, summary?: string): void {
  const { state } = run;
  report(run, job, status, summary);
  endWorker(state, findAgent(state, job.worker), status);
  if (status === "interim") job.paused = true;
  else state.jobs = state.jobs.filter((other) => other !== job);
  if (job.kind === "workflow") endLooseWorkers(state, job.agent, status === "completed" ? status : "stopped");
  const failed = state.round?.failedJobs;
  if (status === "failed" && job.tracked && failed && failed.length < FAILED_JOBS_NAMED) failed.push(namesOf(job));
}

export function resumeJobOf(run: Run, worker: Agent): void {
  const job = run.state.jobs.find((job) => job.worker === worker.key && job.paused);
  if (!job) return;
  report(run, job, "running");
  job.paused = false;
  job.since = run.state.clock;
}

function keep(state: ProjectState, receipt: Receipt): void {
  state.receipts = [...state.receipts.slice(1 - RECEIPTS_KEPT), receipt];
}

export function launch(run: Run, agent: Agent, fact: FactOf<"jobStarted">, at: number): void {
  const { state } = run;
  const { job: id, call, kind, command, description, worker, endsWithTurn } = fact;
  const tracked = !fact.untracked && !(command && isService(command, run.options.servicePatterns));
  const dueAt = fact.dueAt === undefined ? undefined : fact.dueAt - fact.at + at;
  const job: Job = {
    id,
    call,
    kind,
    agent: agent.key,
    since: state.clock,
    command,
    description,
    tracked,
    dueAt,
    worker,
    endsWithTurn,
  };

  // Old shells are numbered by session, so another agent's job of the same id is another job.
  const twin = state.jobs.find((old) => old.id === id && (old.agent === agent.key || old.call === call || old.worker));
  if (twin && twin.call === call) return;
  if (twin) report(run, twin, "completed");
  job.description ??= twin?.description;
  const surplus = state.jobs.filter((old) => !old.tracked).at(-SERVICES_KEPT);
  state.jobs = [...state.jobs.filter((old) => old !== twin && (tracked || old !== surplus)), job];

  const child = worker ? agentFor(state, worker, { parent: agent.key, job: id }) : undefined;
  if (child && !child.turn && child.outcome === undefined) child.startingAt = state.clock;
  const early = state.receipts.findLast((receipt) => {
    if (receipt.ofTurn) return endsWithTurn && !child?.turn && receipt.job === id && (!receipt.used || receipt.at > at);
    return receipt.call === undefined ? receipt.job === id && !receipt.used : receipt.call === call;
  });
  if (!early) return;
  early.used = true;
  endJob(run, job, early.status);
}

/** Applies a receipt, and returns the job that it is about if that was open. */
export function receive(run: Run, fact: FactOf<"jobEnded" | "noticeQueued" | "notice">, at: number): Job | undefined {
  const { state } = run;
  const { job: id, call, status } = fact;
  const byId = state.jobs.filter((job) => job.id === id);
  const byCall = call === undefined ? undefined : state.jobs.find((job) => job.call === call);
  const job = byCall ?? byId.find(({ agent }) => agent === fact.agent) ?? byId[0];
  if (status === "tick") return job;

  const used = state.receipts.filter((receipt) => receipt.used && receipt.job === id);
  // A worker that was given new work keeps its task id, so a late copy of its last receipt must not end it.
  if (!byCall && call !== undefined && used.some((receipt) => receipt.call === call)) return undefined;
  const queued = fact.type === "noticeQueued" || undefined;
  keep(state, {
    job: id,
    call,
    status,
    at: state.clock,
    queued,
    used: job !== undefined || (!call && used.length > 0),
  });
  const worker = job
    ? findAgent(state, job.worker)
    : state.agents.find((agent) => agent.turn && id && agent.job === id);
  // A worker that marks its own turn ends may start its next turn before this receipt is written.
  if (worker && !job?.endsWithTurn) worker.receiptAt = at;
  if (job) endJob(run, job, status, fact.summary);
  else endWorker(state, worker, status);
  return job;
}

/** Whether the notice was applied when it was queued. Its worker may be at work again by now. */
export function wasQueued(state: ProjectState, { job, call, status }: FactOf<"notice">): boolean {
  const copy = state.receipts.find(
    (old) => old.queued && old.job === job && old.call === call && old.status === status,
  );
  if (copy) copy.queued = undefined;
  return copy !== undefined;
}

/** A worker's turn has ended. Returns its job, where that end is the job's receipt. */
export function receiveTurnEnd(run: Run, worker: Agent, status: EndStatus, error?: string): Job | undefined {
  const job = run.state.jobs.find((job) => job.worker === worker.key);
  if (job && !job.endsWithTurn) return undefined;
  const about = { job: job?.id ?? worker.job, call: job?.call };
  keep(run.state, { ...about, status, at: run.state.clock, used: job !== undefined, ofTurn: true });
  if (job) endJob(run, job, status, error);
  return job;
}
