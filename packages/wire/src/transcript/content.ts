import * as Schema from "effect/Schema";
import { countSchema, keySchema } from "../ids.ts";

export const imageSchema = Schema.Struct({
  mediaType: Schema.String,
  /** Base64. A page leaves it out; `entryNow` has it. */
  data: Schema.optional(Schema.String),
}).annotate({ identifier: "Image" });
export type Image = typeof imageSchema.Type;

export const diffSchema = Schema.Struct({
  path: Schema.String,
  change: Schema.Literals(["add", "update", "delete"]),
  movedTo: Schema.optional(Schema.String),
  /** Unified hunks with no file header: lines that begin with `@@`, `+`, `-` or a space. */
  patch: Schema.String,
  added: countSchema,
  removed: countSchema,
}).annotate({ identifier: "Diff" });
export type Diff = typeof diffSchema.Type;

export const tokensSchema = Schema.Struct({
  /** Input that was neither read from nor written to the cache. */
  input: countSchema,
  /** Reasoning included. */
  output: countSchema,
  cacheRead: countSchema,
  cacheWrite: countSchema,
}).annotate({ identifier: "Tokens" });
export type Tokens = typeof tokensSchema.Type;

export const outcomeSchema = Schema.Literals(["finished", "interrupted", "failed"]).annotate({ identifier: "Outcome" });
export type Outcome = typeof outcomeSchema.Type;

export const jobKindSchema = Schema.Literals(["worker", "shell", "monitor", "workflow", "wakeup"]).annotate({
  identifier: "JobKind",
});
export type JobKind = typeof jobKindSchema.Type;

/** `interim` is a stop that may be followed by more; `tick` is one event of a monitor. Neither ends the job. */
export const jobStatusSchema = Schema.Literals([
  "completed",
  "failed",
  "killed",
  "stopped",
  "interim",
  "tick",
]).annotate({
  identifier: "JobStatus",
});
export type JobStatus = typeof jobStatusSchema.Type;

/** What a job's end is worth to a reader. */
export const causeSchema = Schema.Struct({
  kind: Schema.Literals(["subagent", "subagent_step", "monitor", "shell", "unknown"]),
  status: Schema.Literals(["completed", "interim", "stopped", "killed", "failed"]),
  weight: Schema.Literals(["silent", "result", "failure"]),
  /** The key of the call in this transcript that started the job. */
  origin: Schema.optional(keySchema),
  summary: Schema.optional(Schema.String),
}).annotate({ identifier: "Cause" });
export type Cause = typeof causeSchema.Type;

const images = Schema.optional(Schema.Array(imageSchema));

// The fields that an event and the entry made from it share.

export const promptFields = {
  text: Schema.String,
  /** Only `person` is drawn as the person's own words. */
  from: Schema.Literals(["person", "agent", "schedule"]),
  /** The sending agent's name. */
  sender: Schema.optional(Schema.String),
  images,
};

export const callFields = {
  /** The tool's own name. */
  tool: Schema.String,
  action: Schema.Literals(["command", "read", "edit", "search", "fetch", "worker", "question", "other"]),
  /** One readable line: the command, the file or the pattern. */
  summary: Schema.String,
  /** Every argument, as text. */
  input: Schema.Array(Schema.Struct({ name: Schema.String, value: Schema.String })),
  diffs: Schema.optional(Schema.Array(diffSchema)),
};

export const resultFields = {
  output: Schema.String,
  failed: Schema.optional(Schema.Boolean),
  exitCode: Schema.optional(Schema.Int.annotate({ identifier: "Int" })),
  images,
};

export const planFields = {
  /** Markdown. */
  text: Schema.optional(Schema.String),
  steps: Schema.optional(
    Schema.Array(Schema.Struct({ text: Schema.String, status: Schema.Literals(["pending", "active", "done"]) })),
  ),
};

export const noteFields = {
  /** `command` is a local command that the person ran; `placeholder` stands for a line that could not be read. */
  note: Schema.Literals(["compaction", "command", "hook", "error", "info", "placeholder"]),
  /** One line. */
  text: Schema.String,
  detail: Schema.optional(Schema.String),
};
