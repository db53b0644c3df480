import { constants, type PerformanceNodeEntry, PerformanceObserver } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

/** How much garbage may pile up beside the live heap. Left alone, V8 always allows the second. */
const GARBAGE_PERCENT = { steady: 50, burst: 300 };
/** Full collections this close together mean a burst. */
const BURST_MS = 2000;
/** No garbage collection for this long means that a burst of work is over. */
const QUIET_MS = 6000;
const WORTH_COLLECTING_BYTES = 16 * 1024 * 1024;

const allowGarbage = (percent: number) => setFlagsFromString(`--heap-growing-percent=${percent}`);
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
  allowGarbage(GARBAGE_PERCENT.steady);
  let collectedAt = Number.NEGATIVE_INFINITY;
  let restingBytes = heapBytes();
  const quiet = setTimeout(async () => {
    if (heapBytes() < restingBytes + WORTH_COLLECTING_BYTES) return;
    // A build of Node may have no inspector.
    await collectAll().catch(() => {});
    restingBytes = heapBytes();
  }, QUIET_MS);
  const observer = new PerformanceObserver((collections) => {
    quiet.refresh();
    for (const { startTime, detail } of collections.getEntries() as PerformanceNodeEntry[]) {
      const isFull = detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
      const isBurst = startTime - collectedAt < BURST_MS;
      if (isFull || !isBurst) allowGarbage(isBurst ? GARBAGE_PERCENT.burst : GARBAGE_PERCENT.steady);
      if (isFull) collectedAt = startTime;
    }
  });
  observer.observe({ type: "gc" });
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      observer.disconnect();
      clearTimeout(quiet);
    }),
  );
});
