import { randomUUID } from "node:crypto";
import * as Effect from "effect/Effect";
import { CHANNEL, type Database } from "../database/database.ts";

/** Postgres refuses a payload of 8,000 bytes. */
const MAX_PAYLOAD_BYTES = 7_900;

export const BOARD = "board";
/** The part of the board's changes that may call for a claim of alerts, or bring one nearer. */
export const CLAIMS = "claims";
export const TOKENS = "tokens";
/** Watchers of this topic hear every signal. */
export const EVERYTHING = "*";

/** `topics` are all that moved together. They include `EVERYTHING` when signals may have been missed. */
type Moved = (topics: ReadonlySet<string>) => void;

export type Signals = Effect.Success<ReturnType<typeof makeSignals>>;

/** Carries "read again" to this service's watchers directly, and to other services' through NOTIFY. */
export const makeSignals = (database: Database["Service"]) =>
  Effect.gen(function* () {
    const self = randomUUID();
    const watchers = new Map<string, Set<Moved>>();

    const wake = (topics: Iterable<string>) => {
      const all = new Set(topics);
      // Caches watch everything, and must hear before a reader does.
      for (const topic of new Set([EVERYTHING, ...all])) {
        const watching = watchers.get(topic);
        if (watching) for (const moved of [...watching]) moved(all);
      }
    };

    const watch = (topic: string, moved: Moved) => {
      // A function of its own, so that one callback can watch twice.
      const watcher: Moved = (topics) => moved(topics);
      const add = Effect.sync(() => void watchers.set(topic, (watchers.get(topic) ?? new Set()).add(watcher)));
      return Effect.acquireRelease(add, () =>
        Effect.sync(() => {
          watchers.get(topic)?.delete(watcher);
          if (watchers.get(topic)?.size === 0) watchers.delete(topic);
        }),
      );
    };

    /** What a commit must NOTIFY for these topics: one payload, unless they do not fit. */
    const payloadsOf = (topics: Iterable<string>): string[] => {
      if (!database.listen) return [];
      const payloads: string[] = [];
      let room = 0;
      for (const topic of topics) {
        const bytes = Buffer.byteLength(topic) + 1;
        if (bytes > room) {
          payloads.push(self);
          room = MAX_PAYLOAD_BYTES - self.length;
        }
        payloads[payloads.length - 1] += `\n${topic}`;
        room -= bytes;
      }
      return payloads;
    };

    /** Runs a transaction that moves the topics. */
    const moving: (...topics: string[]) => Database["Service"]["transaction"] =
      (...topics) =>
      (run) =>
        database
          .transaction((sql) =>
            Effect.tap(run(sql), () =>
              sql.query(`select pg_notify('${CHANNEL}', each) from unnest($1::text[]) each`, [payloadsOf(topics)]),
            ),
          )
          // Also after a failure: a lost connection may hide a commit.
          .pipe(Effect.ensuring(Effect.sync(() => wake(topics))));

    const heard = (payload: string) => {
      const [sender, ...topics] = payload.split("\n");
      if (sender !== self) wake(topics);
    };
    const hearing = database.listen
      ? yield* database.listen({ heard, missed: () => wake(watchers.keys()) })
      : () => true;

    return { watch, isWatched: (topic: string) => watchers.has(topic), wake, payloadsOf, moving, hearing };
  });
