import * as Data from "effect/Data";

/** Ends a command with one line on standard error. With an empty message it only sets the exit code. */
export class CommandError extends Data.TaggedError("CommandError")<{
  readonly message: string;
  /** The default is 1. */
  readonly exitCode?: number;
}> {}

/** The exit code for a command line that cannot be understood. */
export const USAGE_EXIT = 2;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
