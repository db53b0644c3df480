import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, cursorSchema, instantSchema, projectIdSchema, wakeInSchema } from "../ids.ts";
import { tokensSchema } from "./content.ts";
import { entrySchema } from "./entry.ts";

export const statusSchema = Schema.Literals([
  "starting",
  "working",
  "needs-input",
  "finished",
  "interrupted",
  "failed",
]).annotate({ identifier: "Status" });
export type Status = typeof statusSchema.Type;

export const agentSummarySchema = Schema.Struct({
  id: agentIdSchema,
  project: projectIdSchema,
  program: Schema.String,
  /** Its title, or else its first prompt's first line. Empty before either. */
  title: Schema.String,
  status: statusSchema,
  parent: Schema.optional(agentIdSchema),
  headless: Schema.optional(Schema.Boolean),
  model: Schema.optional(Schema.String),
  /** Both on the service's clock. */
  startedAt: instantSchema,
  activeAt: instantSchema,
}).annotate({ identifier: "AgentSummary" });
export type AgentSummary = typeof agentSummarySchema.Type;

export const transcriptNowRequestSchema = Schema.Struct({
  agent: agentIdSchema,
  /** Read what is past it. */
  cursor: Schema.optional(cursorSchema),
  /** Where to open with no cursor, or with one that is no longer good. The default is `start`. */
  from: Schema.optional(Schema.Literals(["start", "newest"])),
  /** Page backwards: the entries just before this place. Such a page never holds, and its cursor is not for following. */
  before: Schema.optional(countSchema),
  /** Entries with their large outputs and images. */
  whole: Schema.optional(Schema.Boolean),
}).annotate({ identifier: "TranscriptNowRequest" });
export type TranscriptNowRequest = typeof transcriptNowRequestSchema.Type;

export const transcriptNowAnswerSchema = Schema.Struct({
  /** Changed entries that the reader has passed, then new ones in order of place. */
  entries: Schema.Array(entrySchema),
  cursor: cursorSchema,
  /** The cursor was from another store or a transcript since replaced: drop what you have. */
  startOver: Schema.optional(Schema.Literal(true)),
  /** More lies past this page's cursor already. */
  more: Schema.Boolean,
  /** On a newest or backward page: there are entries before its first. */
  older: Schema.optional(Schema.Boolean),
  status: statusSchema,
  agent: agentSummarySchema,
  tokens: tokensSchema,
  /** Prompts that wait for a turn. */
  queued: Schema.Array(Schema.String),
  /** The reply that is being written, where the agent streams it. */
  draft: Schema.optional(Schema.String),
  /** Nothing is past the request's cursor, and more is expected. The cursor covers every field above. */
  holds: Schema.Boolean,
  wakeIn: Schema.optional(wakeInSchema),
}).annotate({ identifier: "TranscriptNowAnswer" });
export type TranscriptNowAnswer = typeof transcriptNowAnswerSchema.Type;
