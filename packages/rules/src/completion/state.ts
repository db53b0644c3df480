import type { AlertKind, JobKind, JobStatus, Outcome, Round, Status } from "@wakeline/wire";
import type { Role } from "./facts.ts";

// Every time here is on the service's clock, unless it says otherwise.

export type Reason = NonNullable<Round["reason"]>;
export type Need = "question" | "permission";

export interface Queued {
  kind: "person" | "schedule" | "notice";
  since: number;
  text?: string;
  job?: string;
  /** The notice of a tracked job that was killed or stopped: the key of the agent that had started it. */
  stopped?: string;
}

export interface Agent extends Role {
  key: string;
  /** Prompted in this round, and not interrupted or failed since. */
  armed?: boolean;
  /** Created, with no turn yet. */
  startingAt?: number;
  turn?: { since: number; closingAt?: number };
  input?: { need: Need; since: number; call?: string };
  answeredAt?: number;
  queue: Queued[];
  /** The prompts that it got last. A log and a hook both report a submission, in either order. */
  taken: { text: string; at: number }[];
  /** The last sign of work, its workers' included. */
  activeAt: number;
  /** When its last turn ended, and how its work has gone since it was last prompted. */
  restingSince?: number;
  outcome?: Outcome;
  /** When another agent of the project was prompted, since `activeAt`. */
  overtakenAt?: number;
  alive?: boolean;
  /** For a worker: the time of the last receipt that named it. */
  receiptAt?: number;
  /** It has had work of some kind, so its status is the rule's to say. */
  worked?: boolean;
}

export interface Job {
  id: string;
  call?: string;
  kind: JobKind;
  /** The agent that started it. */
  agent: string;
  since: number;
  command?: string;
  description?: string;
  tracked: boolean;
  /** A worker after an interim stop. It holds nothing, until its next turn. */
  paused?: boolean;
  dueAt?: number;
  worker?: string;
  endsWithTurn?: boolean;
}

/** A recent receipt: for a launch that comes after it, and to know a second copy of it. */
export interface Receipt {
  job?: string;
  call?: string;
  status: Exclude<JobStatus, "tick">;
  at: number;
  /** It has ended a job. */
  used?: boolean;
  /** It is a worker's own turn end. */
  ofTurn?: boolean;
  /** It is a queued notice, which is recorded again when it reaches its agent. */
  queued?: boolean;
}

/** A job as it was written, and by its program or kind alone, which gives no transcript text away. */
export interface JobNames {
  label: string;
  name: string;
}

/** A stretch of work. One that nobody prompted ends without a trace, unless it fails. */
export interface OpenRound {
  since: number;
  promptedAt?: number;
  headless?: boolean;
  /** The top-level agent whose turn ended last, and when the first turn after the last prompt did. */
  lastAgent?: string;
  turnEndedAt?: number;
  /** How it ends if no agent is left armed. */
  setback?: { outcome: Outcome; reason: Reason };
  failedJobs: JobNames[];
  quietSince?: number;
  shellsOnlySince?: number;
  stalled?: boolean;
}

/** Plain JSON. It holds only the agents that have work, or had some a moment ago. */
export interface ProjectState {
  /** The moment up to which facts and edges have been applied. */
  clock: number;
  /** The service's clock less the sender's. */
  skew?: number;
  /** When the last facts arrived. */
  heardAt?: number;
  /** On the sender's clock: facts up to here belong to rounds that are over. */
  pastUntil: number;
  agents: Agent[];
  jobs: Job[];
  receipts: Receipt[];
  round?: OpenRound;
  lastRound?: Round;
  /** The last round that the person has prompted past, or that was history. */
  seenRound: number;
  alerts: number;
}

export const emptyProject = (): ProjectState => ({
  clock: 0,
  pastUntil: -1,
  agents: [],
  jobs: [],
  receipts: [],
  seenRound: 0,
  alerts: 0,
});

export interface RuleOptions {
  /** The person's own additions to `SERVICE_COMMANDS`. */
  readonly servicePatterns?: readonly string[];
  /** What ended before this is history: it alerts nobody and counts as seen. */
  readonly alertsFrom?: number;
}

export interface DueAlert {
  /** Unique in the project. */
  readonly key: string;
  readonly kind: AlertKind;
  readonly at: number;
  readonly agent?: string;
  readonly durationMs: number;
  readonly headless: boolean;
  readonly need?: Need;
  readonly error?: string;
  readonly jobs: JobNames[];
}

export interface ClosedRound extends Round {
  /** How long it stayed open past the end of its last prompted turn. */
  readonly heldMs: number;
}

/** For the call that started the job: see `withJobChange`. */
export interface JobChange {
  readonly agent: string;
  readonly call?: string;
  readonly kind: JobKind;
  readonly status: "running" | Exclude<JobStatus, "tick">;
  readonly summary?: string;
  readonly label: string;
  /** How long it kept a round open past the end of the prompted turn. */
  readonly heldMs: number;
}

export interface AgentChange {
  readonly status: Status;
  /** When its last turn completed, if that is how it stands. */
  readonly settledAt?: number;
}

/** A project after facts or time, with all that has to be written down. */
export interface Advanced {
  readonly state: ProjectState;
  readonly rounds: ClosedRound[];
  readonly alerts: DueAlert[];
  readonly jobs: JobChange[];
  /** By key, every agent that the state holds or has just let go. Any other keeps the status that it last had. */
  readonly agents: Map<string, AgentChange>;
}

/** A project in the middle of being advanced. */
export interface Run extends Advanced {
  readonly options: RuleOptions;
}
