import * as Schema from "effect/Schema";

/** Text that names something. It is stored as a key, so it holds no control character or lone surrogate. */
const name = (maxLength: number) =>
  Schema.String.pipe(
    Schema.minLength(1),
    Schema.maxLength(maxLength),
    Schema.pattern(/^[^\p{Cc}\p{Cs}]*$/u, { description: "text without control characters" }),
  );

/** An id that a log or a sender chose: of an agent, an event, a call, a job or a source. */
export const keySchema = name(512).annotations({ identifier: "Key" });

export const machineSchema = Schema.String.pipe(
  Schema.pattern(/^[^\p{Cc}\p{Cs}@/]{1,100}$/u, { description: "1 to 100 characters, without @ or /" }),
).annotations({ identifier: "Machine" });

export const pathSchema = Schema.String.pipe(
  Schema.pattern(/^[^\0\p{Cs}]{1,4096}$/u, { description: "a path of at most 4,096 characters" }),
).annotations({ identifier: "Path" });

/** An agent's key and its machine: `KEY@MACHINE`. */
export const agentIdSchema = name(613).pipe(Schema.brand("AgentId")).annotations({ identifier: "AgentId" });
export type AgentId = typeof agentIdSchema.Type;

export const projectIdSchema = name(64).pipe(Schema.brand("ProjectId")).annotations({ identifier: "ProjectId" });
export type ProjectId = typeof projectIdSchema.Type;

/** Opaque: only the service reads it. */
export const cursorSchema = name(512).pipe(Schema.brand("Cursor")).annotations({ identifier: "Cursor" });
export type Cursor = typeof cursorSchema.Type;

/** Milliseconds since 1970, within what a date can hold. */
export const instantSchema = Schema.Int.pipe(Schema.between(0, 253_402_300_799_999)).annotations({
  identifier: "Instant",
});

export const countSchema = Schema.NonNegativeInt;

/** Milliseconds from the service's own now to the next moment at which the answer changes with no row changing. */
export const wakeInSchema = Schema.Int.pipe(Schema.greaterThanOrEqualTo(1)).annotations({ identifier: "WakeIn" });
