import * as Schema from "effect/Schema";
import { atMostChars, atMostItems } from "../bounds.ts";
import { countSchema, instantSchema, keySchema, machineSchema, pathSchema } from "../ids.ts";
import { MAX_APPEND_EVENTS, MAX_READER_STATE_CHARS } from "../limits.ts";
import { eventSchema } from "../transcript/event.ts";

/** Where a source has been read to. Two positions are the same when offset and fingerprint are. */
const mark = { offset: countSchema, fingerprint: keySchema };

/** Whatever tells the host, without opening it, that a file is as it was: its size and time of change. */
const stamp = Schema.optional(keySchema);

export const positionSchema = Schema.Struct({
  ...mark,
  stamp,
  /** The reader's own state, as JSON. Only the host reads it. */
  state: Schema.String.check(atMostChars(MAX_READER_STATE_CHARS)),
}).annotate({ identifier: "Position" });
export type Position = typeof positionSchema.Type;

export const sourceSummarySchema = Schema.Struct({
  id: keySchema,
  ...mark,
  stamp,
  project: Schema.optional(pathSchema),
  /** Never send it again. */
  forgotten: Schema.optional(Schema.Literal(true)),
}).annotate({ identifier: "SourceSummary" });
export type SourceSummary = typeof sourceSummarySchema.Type;

export const projectPlaceSchema = Schema.Struct({
  path: pathSchema,
  repository: Schema.optional(pathSchema),
}).annotate({ identifier: "ProjectPlace" });
export type ProjectPlace = typeof projectPlaceSchema.Type;

export const appendSchema = Schema.Struct({
  /** A machine's token, or a socket after `hello`, supplies it. */
  machine: Schema.optional(machineSchema),
  /** The sender's clock as it sends. */
  now: instantSchema,
  /**
   * The project of the agents that this append creates. A known agent keeps its project, and a worker takes its
   * parent's. Without it, events of unknown agents are dropped, titles apart.
   */
  project: Schema.optional(projectPlaceSchema),
  /** Compared and swapped. `from` is absent for a source that has never been sent. */
  source: Schema.optional(
    Schema.Struct({ id: keySchema, from: Schema.optional(Schema.Struct(mark)), to: positionSchema }),
  ),
  /** The sender has more of this project's logs to send. The rule waits for an append without it. */
  behind: Schema.optional(Schema.Boolean),
  /** From an agent's output stream. Once the agent's log is followed too, the log alone counts, drafts apart. */
  stream: Schema.optional(Schema.Boolean),
  events: Schema.Array(eventSchema).check(atMostItems(MAX_APPEND_EVENTS)),
}).annotate({ identifier: "Append" });
export type Append = typeof appendSchema.Type;
