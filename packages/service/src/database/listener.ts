import { randomUUID } from "node:crypto";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Schedule from "effect/Schedule";
import { connect } from "./connect.ts";
import { CHANNEL, type Listener, type Sql, StoreError } from "./database.ts";

const LISTENER_HEARTBEAT_MS = 20_000;
/** How long a notification sent to ourselves may take before the listener counts as deaf. */
export const ECHO_MS = 5_000;

const RECONNECT = Schedule.min([Schedule.exponential(100), Schedule.spaced(5_000)]);

const deaf = new StoreError({
  reason: "no-notifications",
  message:
    "The database accepts LISTEN but delivers no notification, as happens behind a transaction pooler. " +
    "--listen-url must name the same database, by a connection that passes no pooler.",
});

interface Listening {
  readonly url: string;
  /** The pool that commits: delivery is proved along the path that real notifications take. */
  readonly sender: Sql;
  /** Whatever silenced this connection, such as a failover, has most likely silenced the pool's too. */
  readonly onSilence: () => void;
  readonly listener: Listener;
}

/** Listens on a connection of its own. Fails once that is closed or silent; `proved` runs when it first delivers. */
const listenOnce = ({ url, sender, onSilence, listener }: Listening, proved: Effect.Effect<void>) =>
  Effect.gen(function* () {
    const echoChannel = `${CHANNEL}_${randomUUID().replaceAll("-", "")}`;
    const closed = yield* Deferred.make<never, StoreError>();
    const lost = (message: string) =>
      new StoreError({ reason: "unreachable", message: `Cannot listen to the database: ${message}.` });
    const inTime = <A>(step: Effect.Effect<A, StoreError>, error = lost("it does not answer")) =>
      Effect.timeoutOrElse(step, {
        duration: ECHO_MS,
        orElse: () => {
          onSilence();
          return error;
        },
      });
    let echoed = yield* Deferred.make<void>();
    const client = yield* connect(url, {
      max: 1,
      max_lifetime: null,
      connection: { application_name: "wakeline-listener" },
      onnotify: (channel, payload) =>
        channel === CHANNEL ? listener.heard(payload) : Deferred.doneUnsafe(echoed, Exit.void),
      // The client is ended in answer, which must wait until the driver is done with its connection.
      onclose: () => queueMicrotask(() => Deferred.doneUnsafe(closed, Exit.fail(lost("the connection closed")))),
    });
    const echo = Effect.gen(function* () {
      echoed = yield* Deferred.make<void>();
      const sent = sender.query("select pg_notify($1::text, '')", [echoChannel]);
      yield* inTime(Effect.mapError(sent, ({ message }) => lost(message)));
      yield* inTime(Deferred.await(echoed), deaf);
    });
    yield* inTime(
      Effect.tryPromise({
        try: () => client.unsafe(`listen ${CHANNEL}; listen ${echoChannel}`),
        catch: (cause) => lost(String(cause)),
      }),
    );
    const heartbeat = Effect.forever(Effect.delay(echo, LISTENER_HEARTBEAT_MS));
    return yield* Effect.raceFirst(
      echo.pipe(Effect.andThen(proved), Effect.andThen(heartbeat)),
      Deferred.await(closed),
    );
  }).pipe(Effect.scoped);

/** Fails if the first connection does. Later ones are tried for ever, and each counts as a signal. */
export const listen = (listening: Listening) =>
  Effect.gen(function* () {
    const started = yield* Deferred.make<void, StoreError>();
    let hearing = false;
    /** The last cause that was logged in this outage. */
    let trouble: string | undefined;
    const proved = Effect.gen(function* () {
      hearing = true;
      listening.listener.missed();
      if (trouble) yield* Effect.logWarning("The database is back.");
      trouble = undefined;
      yield* Deferred.succeed(started, undefined);
    });
    const untilLost = Effect.catch(listenOnce(listening, proved), (error) =>
      Effect.gen(function* () {
        const wasHearing = hearing;
        hearing = false;
        if (yield* Deferred.fail(started, error)) return yield* Effect.interrupt;
        if (error.message !== trouble) yield* Effect.logWarning(`${error.message} Reconnecting.`);
        trouble = error.message;
        if (!wasHearing) return yield* error;
      }),
    );
    yield* untilLost.pipe(Effect.retry(RECONNECT), Effect.forever, Effect.forkScoped);
    yield* Deferred.await(started);
    return () => hearing;
  });
