import { PerformanceObserver } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

/** Left alone, V8 lets garbage pile up to three times the live heap before it collects. */
const GARBAGE_PERCENT = 50;
/** No garbage collection for this long means that a burst of work is over. */
const QUIET_MS = 6000;
const WORTH_COLLECTING_BYTES = 16 * 1024 * 1024;

const heapBytes = () => getHeapStatistics().total_physical_size;

/** Unlike `gc()`, this also shrinks the heap. */
async function collectAll(): Promise<void> {
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}

/** For a process that runs for weeks: bounds its garbage, and gives back what a burst such as an import has grown. */
export const keepHeapSmall: Effect.Effect<void, never, Scope.Scope> = Effect.gen(function* () {
  setFlagsFromString(`--heap-growing-percent=${GARBAGE_PERCENT}`);
  let restingBytes = heapBytes();
  const quiet = setTimeout(async () => {
    if (heapBytes() < restingBytes + WORTH_COLLECTING_BYTES) return;
    // A build of Node may have no inspector.
    await collectAll().catch(() => {});
    restingBytes = heapBytes();
  }, QUIET_MS);
  const observer = new PerformanceObserver(() => quiet.refresh());
  observer.observe({ type: "gc" });
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      observer.disconnect();
      clearTimeout(quiet);
    }),
  );
});
