import type { ProjectPlace } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import * as Queue from "effect/Queue";
import { connectWith } from "../connect/connect.ts";
import { actingMachine } from "../connect/machine.ts";
import type { Settings } from "../settings/definitions.ts";
import { warn } from "../terminal/output.ts";
import type { Backlog } from "./backlog.ts";

/** Between appends, so that a burst of tokens is one append. */
const PAUSE_MS = 20;
const RECONNECT_MS = 2000;
/** At the end, it gives up on what is left once the relay has taken nothing for this long. */
const FLUSH_MS = 3000;

/**
 * Sends the backlog in the background, connecting again as often as it takes, and flushes it when the scope closes.
 * The result is to be called when the backlog has grown.
 */
export const startSender = (settings: Settings, backlog: Backlog, projectNow: () => ProjectPlace | undefined) =>
  Effect.gen(function* () {
    const grown = yield* Queue.dropping<void>(1);
    const ending = yield* Latch.make();
    let ended = false;
    let lastProblem = "";
    const complain = ({ message }: Error) => {
      const isNews = lastProblem !== message;
      lastProblem = message;
      return isNews ? warn(`${message} The stream still passes through.`) : Effect.void;
    };

    const session = Effect.gen(function* () {
      const connection = yield* connectWith(settings);
      const machine = yield* actingMachine(connection.relay, connection.machine);
      while (!ended || !backlog.isEmpty) {
        const events = backlog.first();
        if (!events) {
          yield* Queue.take(grown);
          continue;
        }
        const append = { machine, now: yield* Clock.currentTimeMillis, project: projectNow(), stream: true, events };
        // A batch that can never be taken must not hold up those after it.
        yield* Effect.catchIf(connection.relay.call("append", append), (error) => !error.canRetry, complain);
        backlog.dropFirst();
        if (!ended) yield* Effect.sleep(PAUSE_MS);
      }
    }).pipe(Effect.scoped);

    const sending = yield* session.pipe(
      Effect.tapError(complain),
      Effect.retry({
        while: () =>
          ended ? Effect.succeed(false) : Effect.as(Effect.timeoutOption(ending.await, RECONNECT_MS), true),
      }),
      Effect.ignore,
      Effect.forkScoped({ startImmediately: true }),
    );
    yield* Effect.addFinalizer(() =>
      Effect.gen(function* () {
        ended = true;
        yield* Effect.all([ending.open, Queue.offer(grown, undefined)]);
        for (let waitedOn: unknown; !backlog.isEmpty && backlog.first() !== waitedOn;) {
          waitedOn = backlog.first();
          yield* Effect.timeoutOption(Fiber.await(sending), FLUSH_MS);
        }
        if (!backlog.isEmpty) yield* warn("Some or all of this run was not recorded.");
      }),
    );
    return () => void Queue.offerUnsafe(grown, undefined);
  });
