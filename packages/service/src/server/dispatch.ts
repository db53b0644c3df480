import {
  CALLS,
  type Caller,
  type CallName,
  type HoldingRelay,
  type Input,
  jsonOf,
  RelayError,
  scopeRefusal,
} from "@wakeline/wire";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import type * as Schema from "effect/Schema";
import { decode } from "./decode.ts";
import type { Metrics } from "./metrics.ts";

export interface Session {
  readonly caller: Caller;
  readonly relay: HoldingRelay;
  readonly metrics: Metrics;
}

export const noSuchCall = () =>
  new RelayError({ reason: "not-found", message: "There is no such call. /v1/openapi.json lists them." });

/**
 * Answers one call as JSON, for the socket and HTTP alike. The scope is checked here, because a remote relay behind
 * this server sees only the host's own token.
 */
export const dispatch = ({ caller, relay, metrics }: Session, name: CallName, input: unknown) =>
  Effect.suspend(() => {
    const ended = metrics.started(name);
    const schema: Schema.Codec<Input<CallName>, unknown> = CALLS[name].input;
    const decoded: Effect.Effect<Input<CallName>, RelayError> = scopeRefusal(caller, CALLS[name].scope) ??
    Effect.fromResult(decode(schema, input ?? {}, "input"));
    const answer = Effect.map(
      Effect.flatMap(decoded, (value) => relay.call(name, value)),
      jsonOf,
    );
    return Effect.onExit(guarded(answer, name), (exit) => Effect.sync(() => ended(exit)));
  });

export const errorJson = ({ _tag, reason, message }: RelayError) => JSON.stringify({ _tag, reason, message });

/** Turns a defect into an `internal` error. Its message may quote a transcript, so only its place is logged. */
export const guarded = <A, R>(effect: Effect.Effect<A, RelayError, R>, during: string) =>
  Effect.catchDefect(effect, (defect) => {
    const error = defect instanceof Error ? defect : undefined;
    const frames = error?.stack
      ?.replace(error.message, "")
      .split("\n")
      .filter((line) => line.startsWith("    at "));
    return Effect.logError("A request failed unexpectedly").pipe(
      Effect.annotateLogs({ during, error: error?.name, stack: frames?.slice(0, 5).join("\n") }),
      Effect.andThen(new RelayError({ reason: "internal", message: "The server failed. Its log says where." })),
    );
  });

/** What to tell a client whose request did not succeed: one that has no error was cut short. */
export const errorOf = (cause: Cause.Cause<RelayError>) =>
  Option.getOrElse(
    Cause.findErrorOption(cause),
    () => new RelayError({ reason: "unavailable", message: "The server is stopping." }),
  );
