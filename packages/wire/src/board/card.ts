import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, cursorSchema, instantSchema, projectIdSchema, wakeInSchema } from "../ids.ts";
import { jobKindSchema, outcomeSchema } from "../transcript/content.ts";
import { agentSummarySchema, statusSchema } from "../transcript/page.ts";

// Every instant on the board is on the service's clock. Compare it with the answer's `now` alone.

/** Something that a project waits on, or a service that it runs. */
export const workSchema = Schema.Struct({
  kind: Schema.Union([jobKindSchema, Schema.Literals(["turn", "input", "queue"])]),
  agent: agentIdSchema,
  /** A command or a job's description. For `input`: `question` or `permission`. */
  label: Schema.optional(Schema.String),
  since: instantSchema,
}).annotate({ identifier: "Work" });
export type Work = typeof workSchema.Type;

export const roundSchema = Schema.Struct({
  /** Counts the project's rounds from 1. */
  number: countSchema,
  startedAt: instantSchema,
  endedAt: instantSchema,
  outcome: outcomeSchema,
  /** Why a round that did not finish ended. */
  reason: Schema.optional(
    Schema.Literals(["interrupt", "error", "job-stopped", "abandoned", "process-gone", "expired", "history-lost"]),
  ),
  /** The commands or descriptions of the jobs that failed in it. */
  failedJobs: Schema.Array(Schema.String),
}).annotate({ identifier: "Round" });
export type Round = typeof roundSchema.Type;

export const projectCardSchema = Schema.Struct({
  id: projectIdSchema,
  machine: Schema.String,
  path: Schema.String,
  /** The path's last part. */
  name: Schema.String,
  /** The same for all worktrees and clones of one repository. */
  repository: Schema.optional(Schema.String),
  branch: Schema.optional(Schema.String),
  status: statusSchema,
  /** The latest round has ended, and the person has neither opened nor prompted the project since. */
  unseen: Schema.Boolean,
  activeAt: instantSchema,
  /** When the work now under way began. */
  workingSince: Schema.optional(instantSchema),
  lastRound: Schema.optional(roundSchema),
  waitsOn: Schema.Array(workSchema),
  services: Schema.Array(workSchema),
  /** The agents at work and the most recent top-level ones. `agentsNow` lists all. */
  agents: Schema.Array(agentSummarySchema),
  /** Top-level agents. */
  agentCount: countSchema,
  /** The start of a top-level agent's last reply. */
  lastReply: Schema.optional(Schema.String),
  /** Its host is still reading its logs, so the status may be behind. */
  catchingUp: Schema.optional(Schema.Boolean),
  offlineSince: Schema.optional(instantSchema),
}).annotate({ identifier: "ProjectCard" });
export type ProjectCard = typeof projectCardSchema.Type;

export const logFolderSchema = Schema.Struct({
  program: Schema.String,
  path: Schema.String,
  found: Schema.Boolean,
}).annotate({ identifier: "LogFolder" });
export type LogFolder = typeof logFolderSchema.Type;

export const machineSummarySchema = Schema.Struct({
  name: Schema.String,
  folders: Schema.Array(logFolderSchema),
  catchingUp: Schema.Boolean,
  offlineSince: Schema.optional(instantSchema),
}).annotate({ identifier: "MachineSummary" });
export type MachineSummary = typeof machineSummarySchema.Type;

export const boardNowAnswerSchema = Schema.Struct({
  /** The cards that changed since the cursor. */
  projects: Schema.Array(projectCardSchema),
  /** `projects` is the whole board: drop what you have. */
  whole: Schema.Boolean,
  machines: Schema.Array(machineSummarySchema),
  /** Since the cursor, an alert was recorded or a project passed an edge: a host should claim. */
  claim: Schema.Boolean,
  now: instantSchema,
  cursor: cursorSchema,
  holds: Schema.Boolean,
  wakeIn: Schema.optional(wakeInSchema),
}).annotate({ identifier: "BoardNowAnswer" });
export type BoardNowAnswer = typeof boardNowAnswerSchema.Type;
