import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, instantSchema, keySchema, projectIdSchema } from "../ids.ts";

export const alertKindSchema = Schema.Literals(["finished", "failed", "needs-input", "stalled"]).annotate({
  identifier: "AlertKind",
});
export type AlertKind = typeof alertKindSchema.Type;

export const alertSchema = Schema.Struct({
  /** The same on every attempt and every channel. */
  id: keySchema,
  kind: alertKindSchema,
  at: instantSchema,
  project: Schema.Struct({ id: projectIdSchema, machine: Schema.String, path: Schema.String, name: Schema.String }),
  agent: Schema.optional(agentIdSchema),
  /** Since the round's first prompt. */
  durationMs: countSchema,
  /** Every agent that was prompted in the round ran headless. */
  headless: Schema.Boolean,
  need: Schema.optional(Schema.Literals(["question", "permission"])),
  /** The jobs that failed in a finished round, or the shells that hold a stalled one, each by its program's name. */
  jobs: Schema.Array(Schema.String),
  /** Transcript text. A host leaves it out unless the person asked for it. */
  text: Schema.optional(
    Schema.Struct({
      title: Schema.optional(Schema.String),
      /** The last reply, or the error. */
      message: Schema.optional(Schema.String),
      /** `jobs`, as written. */
      jobs: Schema.Array(Schema.String),
    }),
  ),
}).annotate({ identifier: "Alert" });
export type Alert = typeof alertSchema.Type;
