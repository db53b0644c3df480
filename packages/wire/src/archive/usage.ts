import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, instantSchema, keySchema, projectIdSchema } from "../ids.ts";
import { tokensSchema } from "../transcript/content.ts";

export const usageRequestSchema = Schema.Struct({
  by: Schema.Array(Schema.Literals(["day", "project", "agent", "model"])),
  /** An IANA name; days begin at its midnight. The default is UTC. */
  timeZone: Schema.optional(keySchema),
  project: Schema.optional(projectIdSchema),
  agent: Schema.optional(agentIdSchema),
  since: Schema.optional(instantSchema),
  until: Schema.optional(instantSchema),
}).annotate({ identifier: "UsageRequest" });
export type UsageRequest = typeof usageRequestSchema.Type;

/** Has the fields that the request grouped by. */
export const usageRowSchema = Schema.Struct({
  /** `YYYY-MM-DD`. */
  day: Schema.optional(Schema.String),
  project: Schema.optional(Schema.Struct({ id: projectIdSchema, machine: Schema.String, path: Schema.String })),
  agent: Schema.optional(Schema.Struct({ id: agentIdSchema, title: Schema.String })),
  model: Schema.optional(Schema.String),
  responses: countSchema,
  tokens: tokensSchema,
}).annotate({ identifier: "UsageRow" });
export type UsageRow = typeof usageRowSchema.Type;
