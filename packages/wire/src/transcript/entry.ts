import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, instantSchema, keySchema } from "../ids.ts";
import {
  callFields,
  causeSchema,
  jobKindSchema,
  noteFields,
  outcomeSchema,
  planFields,
  promptFields,
  resultFields,
} from "./content.ts";

const entry = <Kind extends string, Fields extends Schema.Struct.Fields>(kind: Kind, fields: Fields) =>
  Schema.Struct({
    kind: Schema.Literal(kind),
    key: keySchema,
    /** Orders the transcript and never changes. Places rise, with gaps. */
    place: countSchema,
    /** Equal to `place` until the entry changes. */
    revision: countSchema,
    /** The log's own timestamp. */
    at: instantSchema,
    /** Long text was cut or image data left out. `entryNow` has the whole entry. */
    clipped: Schema.optional(Schema.Literal(true)),
    ...fields,
  }).annotate({ identifier: `${kind.charAt(0).toUpperCase()}${kind.slice(1)}Entry` });

export const entrySchema = Schema.Union([
  entry("prompt", promptFields),
  entry("reply", { text: Schema.String }),
  entry("thinking", { text: Schema.String }),
  entry("call", {
    ...callFields,
    result: Schema.optional(Schema.Struct({ ...resultFields, at: instantSchema })),
    /** The background work that the call started. */
    job: Schema.optional(
      Schema.Struct({
        kind: jobKindSchema,
        status: Schema.Literals(["running", "interim", "completed", "failed", "killed", "stopped"]),
        summary: Schema.optional(Schema.String),
      }),
    ),
    worker: Schema.optional(agentIdSchema),
  }),
  entry("plan", planFields),
  entry("note", noteFields),
  /** The started record of a background turn. `cause` is the heaviest of the notices before it. */
  entry("turn", { cause: Schema.optional(causeSchema) }),
  /** One job's end, as it reached the agent. `report` is a worker's own last words or a monitor's event. */
  entry("notice", { cause: causeSchema, report: Schema.optional(Schema.String) }),
  entry("end", { outcome: outcomeSchema, error: Schema.optional(Schema.String), durationMs: countSchema }),
]).annotate({ identifier: "Entry" });

export type Entry = typeof entrySchema.Type;
export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;
