import type { Cause, JobKind, JobStatus } from "@wakeline/wire";

export const WEIGHTS: Record<Cause["kind"], Record<Cause["status"], Cause["weight"]>> = {
  subagent: { completed: "result", interim: "silent", stopped: "silent", killed: "silent", failed: "failure" },
  subagent_step: { completed: "silent", interim: "silent", stopped: "silent", killed: "silent", failed: "failure" },
  monitor: { completed: "silent", interim: "silent", stopped: "silent", killed: "silent", failed: "failure" },
  shell: { completed: "result", interim: "silent", stopped: "silent", killed: "silent", failed: "failure" },
  unknown: { completed: "result", interim: "silent", stopped: "result", killed: "result", failed: "failure" },
};

const RANK: Record<Cause["weight"], number> = { silent: 0, result: 1, failure: 2 };

const KINDS: Record<JobKind, Cause["kind"]> = {
  worker: "subagent",
  shell: "shell",
  monitor: "monitor",
  workflow: "unknown",
  wakeup: "unknown",
};

/** How a job was started. It is kept for the project, and looked up by `job` or by `call`. */
export interface Launch {
  readonly job: string;
  readonly call?: string;
  readonly kind: JobKind;
  /** The key of the agent that made the call, and whether that agent is a worker. */
  readonly agent: string;
  readonly byWorker: boolean;
}

/** What a notice is worth to `reader`, the agent that it reached. */
export function causeOf(notice: { status: JobStatus; summary?: string }, reader: string, launch?: Launch): Cause {
  const own = launch?.agent === reader;
  const kind = !launch ? "unknown" : launch.byWorker && !own ? "subagent_step" : KINDS[launch.kind];
  const status = notice.status === "tick" ? "interim" : notice.status;
  return {
    kind,
    status,
    weight: WEIGHTS[kind][status],
    origin: own ? launch.call : undefined,
    summary: notice.summary,
  };
}

/** The later wins a tie. */
export const heavierCause = (earlier: Cause | undefined, later: Cause): Cause =>
  earlier && RANK[earlier.weight] > RANK[later.weight] ? earlier : later;
