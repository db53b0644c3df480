import { constants } from "node:os";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Logger from "effect/Logger";
import * as LogLevel from "effect/LogLevel";
import * as Option from "effect/Option";
import { CommandError, messageOf } from "./failure.ts";
import { warn } from "./output.ts";

/** A database that does not answer holds a stop up. Process managers kill after 10 s, and nothing acknowledged is lost. */
const STOP_MS = 7000;

/** For a command whose normal end is a signal: it exits 0, where others exit 130 or 143. */
export const untilStopped = <Result, Failure, Needs>(work: Effect.Effect<Result, Failure, Needs>) =>
  Effect.onInterrupt(work, () =>
    Effect.sync(() => {
      process.exitCode = 0;
      setTimeout(() => process.exit(), STOP_MS).unref();
    }),
  );

const lineLogger = Logger.make(({ logLevel, message, cause }) => {
  if (LogLevel.isLessThan(logLevel, "Warn")) return;
  const parts = [message, cause.reasons.length === 0 ? [] : Cause.squash(cause)].flat();
  Effect.runSync(warn(parts.map(messageOf).join(": ")));
});

/** Under npm one Ctrl-C arrives twice: from the terminal, and passed on. */
const ECHO_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function report(cause: Cause.Cause<unknown>): Effect.Effect<void> {
  if (Cause.hasInterruptsOnly(cause)) return Effect.void;
  const error = Option.getOrUndefined(Cause.findErrorOption(cause));
  process.exitCode = (error instanceof CommandError && error.exitCode) || 1;
  if (error === undefined) return Effect.sync(() => console.error(`wakeline: ${Cause.pretty(cause)}`));
  return messageOf(error) === "" ? Effect.void : warn(messageOf(error));
}

/** Runs the program as the whole process. A signal releases its resources first; a second one does not wait. */
export function runProcess(program: Effect.Effect<void, unknown>): void {
  // A waiting fiber does not keep Node running.
  setInterval(() => {}, LONGEST_TIMER_MS);
  const fiber = program.pipe(
    Effect.onError(report),
    Effect.provide(Logger.layer([lineLogger])),
    Effect.catchCause(() => Effect.void),
    Effect.runFork,
  );
  const stop = (exitCode: number) => {
    process.exitCode ??= exitCode;
    fiber.interruptUnsafe(fiber.id);
  };
  let signalledAt: number | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    const exitCode = 128 + constants.signals[signal];
    process.on(signal, () => {
      signalledAt ??= performance.now();
      if (performance.now() - signalledAt > ECHO_MS) process.exit(exitCode);
      stop(exitCode);
    });
  }
  // A reader that has had enough, such as `head`, is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") Effect.runSync(warn(`Cannot write the output: ${error.message}`));
    stop(error.code === "EPIPE" ? 0 : 1);
  });
  process.stderr.on("error", () => {});
  fiber.addObserver(() => process.stdout.write("", () => process.stderr.write("", () => process.exit())));
}
