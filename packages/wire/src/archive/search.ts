import * as Schema from "effect/Schema";
import { atMostChars, between, notEmpty } from "../bounds.ts";
import { agentIdSchema, countSchema, instantSchema, projectIdSchema } from "../ids.ts";

export const searchTextSchema = Schema.String.check(notEmpty, atMostChars(1000)).annotate({
  identifier: "SearchText",
});

/** `call` is a command or a path; `output` is what a tool returned. */
export const roleSchema = Schema.Literals(["prompt", "reply", "call", "output"]).annotate({ identifier: "Role" });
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
  limit: Schema.optional(Schema.Int.check(between(1, 500))),
}).annotate({ identifier: "SearchRequest" });
export type SearchRequest = typeof searchRequestSchema.Type;

export const searchHitSchema = Schema.Struct({
  project: Schema.Struct({ id: projectIdSchema, machine: Schema.String, path: Schema.String, name: Schema.String }),
  agent: agentIdSchema,
  title: Schema.String,
  place: countSchema,
  at: instantSchema,
  role: roleSchema,
  snippet: Schema.Struct({ before: Schema.String, match: Schema.String, after: Schema.String }),
}).annotate({ identifier: "SearchHit" });
export type SearchHit = typeof searchHitSchema.Type;

export const searchAnswerSchema = Schema.Struct({
  /** Newest first. */
  hits: Schema.Array(searchHitSchema),
  more: Schema.Boolean,
  /** Some entries are not in the index yet. */
  indexing: Schema.Boolean,
}).annotate({ identifier: "SearchAnswer" });
export type SearchAnswer = typeof searchAnswerSchema.Type;
