import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Semaphore from "effect/Semaphore";
import type { Database } from "../../database/database.ts";
import { EVERYTHING, type Signals } from "../../relay/signals.ts";
import { indexSlice } from "./blocks.ts";

/** Lines gather for this long, so that a busy agent's last block is not written for each. Searches do not wait for it. */
const GATHER_MS = 5_000;
/** Between slices while rows move or calls come. It leaves nearly all of the database's time to them. */
const GIVE_WAY_MS = 100;
/** What a search indexes before it answers. Only an import leaves more than this. */
const SLICES_BEFORE_SEARCH = 40;

const behind = (condition: string) => `
select number from agents left join search_marks mark on mark.agent = number
where ${condition} and agents.revision > coalesce(mark.revision, 0) order by active_at`;

/** Keeps the search index up to date, off the append path. It sleeps while nothing moves. */
export const makeIndexer = (database: Database["Service"], signals: Signals, callsSoFar: () => number) =>
  Effect.gen(function* () {
    const woken = yield* Latch.make(true);
    const alone = (yield* Semaphore.make(1)).withPermits(1);
    let moved = new Set([EVERYTHING]);
    let signalsSoFar = 0;
    /** The semaphore is not fair, so a search gets its turn only in a pause. */
    const disturbances = () => signalsSoFar + callsSoFar();
    /** Agents with entries to index. The last goes first. */
    let waiting: number[] = [];

    yield* signals.watch(EVERYTHING, (topics) => {
      for (const topic of topics) moved.add(topic);
      signalsSoFar++;
      woken.openUnsafe();
    });

    const takeMoved = Effect.gen(function* () {
      const topics = moved;
      if (topics.size === 0) return;
      moved = new Set();
      const asked = topics.has(EVERYTHING)
        ? database.query<{ number: number }>(behind("true"))
        : database.query<{ number: number }>(behind("id = any($1::text[])"), [[...topics]]);
      const rows = yield* Effect.onError(asked, () => Effect.sync(() => moved.add(EVERYTHING)));
      const numbers = new Set(rows.map(({ number }) => number));
      waiting = [...waiting.filter((number) => !numbers.has(number)), ...numbers];
    });

    const nextSlice = Effect.gen(function* () {
      const agent = waiting.at(-1);
      if (agent !== undefined && (yield* indexSlice(database, agent))) waiting.pop();
    });

    yield* Effect.gen(function* () {
      yield* woken.await;
      yield* Effect.sleep(GATHER_MS);
      woken.closeUnsafe();
      yield* alone(takeMoved);
      for (let seen = disturbances(); waiting.length > 0;) {
        yield* alone(nextSlice);
        const busy = disturbances() !== seen;
        seen = disturbances();
        if (busy) yield* Effect.sleep(GIVE_WAY_MS);
      }
    }).pipe(
      Effect.catch((error) => Effect.logWarning(`Search indexing stopped on database error ${error.code}.`)),
      Effect.forever,
      Effect.forkScoped,
    );

    /** Indexes what was just written, and says whether the index is now complete. */
    const catchUp = Effect.gen(function* () {
      // Another service's signal may still be on its way.
      if (database.listen) moved.add(EVERYTHING);
      yield* takeMoved;
      for (let slices = 0; slices < SLICES_BEFORE_SEARCH && waiting.length > 0; slices++) yield* nextSlice;
      return waiting.length === 0;
    }).pipe(alone);

    return { catchUp };
  });
