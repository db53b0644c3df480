import * as Schema from "effect/Schema";
import { agentIdSchema, countSchema, instantSchema, projectIdSchema } from "../ids.ts";

export const searchTextSchema = Schema.String.pipe(Schema.minLength(1), Schema.maxLength(1000)).annotations({
  identifier: "SearchText",
});

/** `call` is a command or a path; `output` is what a tool returned. */
export const roleSchema = Schema.Literal("prompt", "reply", "call", "output").annotations({ identifier: "Role" });
export type Role = typeof roleSchema.Type;

export const searchRequestSchema = Schema.Struct({
  /** A substring, in any case. */
  text: searchTextSchema,
  project: Schema.optional(projectIdSchema),
  agent: Schema.optional(agentIdSchema),
  /** The default is every role within a project or an agent, and all but `output` otherwise. */
  roles: Schema.optional(Schema.Array(roleSchema)),
  since: Schema.optional(instantSchema),
  until: Schema.optional(instantSchema),
  limit: Schema.optional(Schema.Int.pipe(Schema.between(1, 500))),
}).annotations({ identifier: "SearchRequest" });
export type SearchRequest = typeof searchRequestSchema.Type;

export const searchHitSchema = Schema.Struct({
  project: Schema.Struct({ id: projectIdSchema, machine: Schema.String, path: Schema.String, name: Schema.String }),
  agent: agentIdSchema,
  title: Schema.String,
  place: countSchema,
  at: instantSchema,
  role: roleSchema,
  snippet: Schema.Struct({ before: Schema.String, match: Schema.String, after: Schema.String }),
}).annotations({ identifier: "SearchHit" });
export type SearchHit = typeof searchHitSchema.Type;

export const searchAnswerSchema = Schema.Struct({
  /** Newest first. */
  hits: Schema.Array(searchHitSchema),
  more: Schema.Boolean,
  /** Some entries are not in the index yet. */
  indexing: Schema.Boolean,
}).annotations({ identifier: "SearchAnswer" });
export type SearchAnswer = typeof searchAnswerSchema.Type;
