import * as Schema from "effect/Schema";
import { atMostChars, between, matches, notEmpty } from "./bounds.ts";

/** Text that names something. It is stored as a key, so it holds no control character or lone surrogate. */
const name = (maxLength: number) =>
  Schema.String.check(
    notEmpty,
    atMostChars(maxLength),
    matches(/^[^\p{Cc}\p{Cs}]*$/u, "text without control characters"),
  );

/** An id that a log or a sender chose: of an agent, an event, a call, a job or a source. */
export const keySchema = name(512).annotate({ identifier: "Key" });

export const machineSchema = Schema.String.check(
  matches(/^[^\p{Cc}\p{Cs}@/]{1,100}$/u, "1 to 100 characters, without @ or /"),
).annotate({ identifier: "Machine" });

export const pathSchema = Schema.String.check(
  matches(/^[^\0\p{Cs}]{1,4096}$/u, "a path of at most 4,096 characters"),
).annotate({ identifier: "Path" });

/** An agent's key and its machine: `KEY@MACHINE`. */
export const agentIdSchema = name(613).pipe(Schema.brand("AgentId")).annotate({ identifier: "AgentId" });
export type AgentId = typeof agentIdSchema.Type;

export const projectIdSchema = name(64).pipe(Schema.brand("ProjectId")).annotate({ identifier: "ProjectId" });
export type ProjectId = typeof projectIdSchema.Type;

/** Opaque: only the service reads it. */
export const cursorSchema = name(512).pipe(Schema.brand("Cursor")).annotate({ identifier: "Cursor" });
export type Cursor = typeof cursorSchema.Type;

/** Milliseconds since 1970, within what a date can hold. */
export const instantSchema = Schema.Int.check(between(0, 253_402_300_799_999)).annotate({
  identifier: "Instant",
});

export const countSchema = Schema.Number.check(
  Schema.isGreaterThanOrEqualTo(0, { expected: "a non-negative number" }),
  Schema.isInt(),
).annotate({ identifier: "NonNegativeInt" });

/** Milliseconds from the service's own now to the next moment at which the answer changes with no row changing. */
export const wakeInSchema = Schema.Int.check(Schema.isGreaterThanOrEqualTo(1)).annotate({ identifier: "WakeIn" });
