import { existsSync } from "node:fs";
import type { HoldingRelay, LogFolder, Output, RelayError } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import * as Latch from "effect/Latch";
import type * as Scope from "effect/Scope";
import { Catalog, type Log } from "./logs/catalog.ts";
import { rootsOf } from "./logs/discovery.ts";
import { Follower, type Surroundings } from "./logs/follower.ts";
import { Importer, type Plan, type Progress } from "./logs/importer.ts";
import { makeLink } from "./logs/link.ts";
import { Lookout } from "./logs/lookout.ts";
import { openSoon } from "./logs/pacing.ts";
import { Watches } from "./logs/watches.ts";
import { Processes } from "./processes/processes.ts";

/** More logs than this at once are a folder that was copied in, and wait behind live lines. */
const MAX_LIVE_LOGS = 32;
const REFUSED_PAUSE_MS = 5000;

export interface HostOptions {
  readonly relay: HoldingRelay;
  readonly folders: readonly LogFolder[];
  /** Folders or globs. Nothing of the agents that work in them leaves the host. */
  readonly exclude?: readonly string[];
  readonly servicePatterns?: readonly string[];
  /** The ids of this host's alert channels. */
  readonly channels?: readonly string[];
  readonly onProgress?: (progress: Progress) => void;
}

export interface Host {
  readonly machine: string;
  /** Returns once the recent logs are sent, so that every project's state is right. */
  readonly caughtUp: Effect.Effect<void>;
  /** Returns once all history is sent too. */
  readonly imported: Effect.Effect<void>;
  /** Checks the active logs now, and returns when they are sent. */
  readonly catchUp: Effect.Effect<void>;
  /** Checks them too, but waits for no backlog: it returns once each is sent or has its project marked as behind. */
  readonly checkIn: Effect.Effect<void>;
}

/** Follows this machine's agents into a relay until the scope closes. It returns once the folders are watched. */
export const runHost = (options: HostOptions): Effect.Effect<Host, RelayError, Scope.Scope> =>
  Effect.gen(function* () {
    const { relay, exclude = [], servicePatterns = [], channels = [], onProgress = () => {} } = options;
    const clock = yield* Clock.Clock;
    const now = () => clock.currentTimeMillisUnsafe();
    const foldersNow = () => options.folders.map((folder) => ({ ...folder, found: existsSync(folder.path) }));
    const startedAt = now();
    const hello = { now: startedAt, startedAt, folders: foldersNow(), servicePatterns, channels };
    const { machine } = yield* relay.call("hello", hello);
    // A new link may lead to another store, and starts with the machine behind.
    const outOfStep = Latch.makeUnsafe();
    const startAgain = () => openSoon(outOfStep);
    const link = yield* makeLink({ relay, machine, onRestored: startAgain });

    const run = yield* FiberSet.makeRuntime();
    const fork = (effect: Effect.Effect<unknown>) => void run(Effect.tapDefect(effect, Effect.logError));
    const warn = (message: string) => fork(Effect.logWarning(message));
    const catalog = new Catalog();
    const shared: Surroundings = { roots: rootsOf(options.folders), catalog, now, warn, fork };
    const watches = new Watches(warn);
    yield* Effect.addFinalizer(() => Effect.sync(() => watches.close()));

    const follower = new Follower({
      ...shared,
      link,
      exclude,
      onSent: (log, events, bytes) => {
        importer.advance(log, bytes);
        processes.heard(log, events);
      },
    });
    const importer: Importer = new Importer(follower, onProgress);
    const importAll = (plan: Plan) => Effect.andThen(importer.sendRecent(plan), importer.sendHistory(plan));
    const onLogs = (logs: readonly Log[]) => {
      if (logs.length > MAX_LIVE_LOGS) fork(Effect.flatMap(importer.plan(logs), importAll));
      else for (const log of logs) follower.notice(log);
    };
    const lookout = new Lookout({ ...shared, watches, onLogs, onFolders: startAgain });
    const catchUp = Effect.flatMap(lookout.active, (logs) => follower.check(logs));
    const checkIn = Effect.flatMap(lookout.active, (logs) => follower.checkBriefly(logs));
    const tell = follower.tell.bind(follower);
    const processes: Processes = new Processes({ ...shared, watches, link, machine, checkIn, tell });

    const watching = Latch.makeUnsafe();
    const caughtUp = Latch.makeUnsafe();
    const imported = Latch.makeUnsafe();

    const synchronise = ({ sources }: Output<"sourcesNow">) =>
      Effect.gen(function* () {
        follower.resume(sources);
        const survey = Effect.gen(function* () {
          yield* lookout.scan;
          yield* watching.open;
          for (const { id } of sources) catalog.named(id);
          return yield* importer.plan([...catalog.logs.values()]);
        });
        const plan = yield* follower.sweeps.surveying(survey);
        yield* importer.sendRecent(plan);
        // Each try looks at the logs again: they may have grown by whole rounds while the service was away.
        yield* link.persist(
          Effect.andThen(catchUp, () => link.call("caughtUp", { now: now(), folders: foldersNow() })),
        );
        yield* caughtUp.open;
        fork(Effect.andThen(importer.sendHistory(plan), imported.open));
      });

    const stayInStep = (first: Output<"sourcesNow">) =>
      Effect.gen(function* () {
        let attempt = synchronise(first);
        for (let refused = false; ;) {
          const error = yield* Effect.match(attempt, { onFailure: (error) => error, onSuccess: () => undefined });
          if (error && !refused) warn(`The service refused this host: ${error.message}`);
          refused = error !== undefined;
          yield* error ? Effect.sleep(REFUSED_PAUSE_MS) : outOfStep.await;
          yield* outOfStep.close;
          attempt = Effect.flatMap(link.persist(link.call("sourcesNow", {})), synchronise);
        }
      });

    fork(stayInStep(yield* link.call("sourcesNow", {})));
    yield* watching.await;
    fork(lookout.run(follower.tend));
    fork(caughtUp.whenOpen(processes.run));
    return { machine, caughtUp: caughtUp.await, imported: imported.await, catchUp, checkIn };
  });
