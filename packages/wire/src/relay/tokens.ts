import * as Schema from "effect/Schema";
import { instantSchema, keySchema, machineSchema } from "../ids.ts";

/**
 * Weakest first; each may do all that those before it may. `view` also marks projects seen, and `machine` also
 * appends and claims alerts, as its own machine only.
 */
export const SCOPES = ["read", "view", "machine", "admin"] as const;
export const scopeSchema = Schema.Literals(SCOPES).annotate({ identifier: "Scope" });
export type TokenScope = typeof scopeSchema.Type;

export const tokenSummarySchema = Schema.Struct({
  id: keySchema,
  name: keySchema,
  scope: scopeSchema,
  machine: Schema.optional(machineSchema),
  createdAt: instantSchema,
}).annotate({ identifier: "TokenSummary" });
export type TokenSummary = typeof tokenSummarySchema.Type;
