import { wakeInOf } from "@wakeline/rules";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";

/** The `wakeIn` of a read that began at `readAt`, less the time that the read took: a reader sleeps only from now. */
export const wakeInAfter = (readAt: number, edges: Iterable<number | undefined>) =>
  Effect.map(Clock.currentTimeMillis, (now) => {
    const wakeIn = wakeInOf(readAt, edges);
    return wakeIn && Math.max(1, wakeIn - Math.max(0, now - readAt));
  });
