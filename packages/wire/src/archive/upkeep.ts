import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, instantSchema, projectIdSchema } from "../ids.ts";
import { agentSummarySchema } from "../transcript/page.ts";

/** Needs at least one filter; an agent must match all that are given. Its workers go with it. */
export const forgetRequestSchema = Schema.Struct({
  agent: Schema.optional(agentIdSchema),
  project: Schema.optional(projectIdSchema),
  /** Agents last active before this. */
  before: Schema.optional(instantSchema),
  /** Without it the answer is a preview, and nothing is deleted. */
  confirm: Schema.optional(Schema.Boolean),
}).annotate({ identifier: "ForgetRequest" });
export type ForgetRequest = typeof forgetRequestSchema.Type;

export const forgetAnswerSchema = Schema.Struct({
  agents: Schema.Array(agentSummarySchema),
  entries: countSchema,
  forgotten: Schema.Boolean,
}).annotate({ identifier: "ForgetAnswer" });
export type ForgetAnswer = typeof forgetAnswerSchema.Type;

export const diagnosisSchema = Schema.Struct({
  database: Schema.Struct({
    engine: Schema.Literals(["pglite", "postgres"]),
    version: Schema.String,
    bytes: countSchema,
    projects: countSchema,
    agents: countSchema,
    entries: countSchema,
  }),
  versions: Schema.Array(Schema.Struct({ program: Schema.String, version: Schema.String, agents: countSchema })),
  unknownRecords: Schema.Array(Schema.Struct({ program: Schema.String, record: Schema.String, count: countSchema })),
  placeholders: Schema.Array(Schema.Struct({ agent: agentIdSchema, count: countSchema })),
  channels: Schema.Array(Schema.Struct({ id: Schema.String, waiting: countSchema, failing: countSchema })),
}).annotate({ identifier: "Diagnosis" });
export type Diagnosis = typeof diagnosisSchema.Type;
