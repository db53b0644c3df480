import type { AgentId, TranscriptNowAnswer, TranscriptNowRequest } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as FiberSet from "effect/FiberSet";
import { trim } from "../commit/recent-map.ts";
import { EVERYTHING, type Signals } from "../relay/signals.ts";

const PAGES_KEPT = 16;
/** A page's status is as of its read, and a clock edge may change that with no signal. */
export const AHEAD_GOOD_MS = 1_000;

interface Ahead extends Pick<TranscriptNowRequest, "cursor" | "whole"> {
  readonly readAt: number;
  readonly page: Fiber.Fiber<TranscriptNowAnswer | undefined>;
}

/**
 * Reads the next page while a reader that is catching up takes in this one. Such a page is given only if more lies
 * past it too, so the page on which a reader stops is always read after it asked.
 */
export const readingAhead = <E>(
  read: (request: TranscriptNowRequest) => Effect.Effect<TranscriptNowAnswer, E>,
  signals: Signals,
) =>
  Effect.gen(function* () {
    const clock = yield* Clock.Clock;
    const fork = yield* FiberSet.makeRuntime<never, TranscriptNowAnswer | undefined, never>();
    const pages = new Map<AgentId, Ahead>();
    yield* signals.watch(EVERYTHING, (topics) => {
      for (const agent of pages.keys()) if (topics.has(agent) || topics.has(EVERYTHING)) pages.delete(agent);
    });

    function start({ agent, whole }: TranscriptNowRequest, { cursor }: TranscriptNowAnswer) {
      const page = Effect.match(read({ agent, whole, cursor }), {
        onFailure: () => undefined,
        onSuccess: (next) => (next.more && !next.startOver ? next : undefined),
      });
      pages.set(agent, { cursor, whole, readAt: clock.currentTimeMillisUnsafe(), page: fork(page) });
      trim(pages, PAGES_KEPT);
    }

    function take(request: TranscriptNowRequest) {
      const { agent, cursor, whole, before } = request;
      const ahead = pages.get(agent);
      if (!ahead || ahead.cursor !== cursor || ahead.whole !== whole || before !== undefined) return read(request);
      pages.delete(agent);
      if (clock.currentTimeMillisUnsafe() - ahead.readAt > AHEAD_GOOD_MS) return read(request);
      return Effect.flatMap(Fiber.join(ahead.page), (page) => (page ? Effect.succeed(page) : read(request)));
    }

    return (request: TranscriptNowRequest) =>
      Effect.map(
        Effect.suspend(() => take(request)),
        (page) => {
          if (page.more) start(request, page);
          return page;
        },
      );
  });
