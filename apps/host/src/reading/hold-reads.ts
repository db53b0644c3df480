import type { BoardNowAnswer, CallName, HoldingRelay, Input, Relay, TranscriptNowAnswer } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { makeRooms } from "./rooms.ts";
import { shareWatches } from "./subscriptions.ts";

/** Nothing is past the request's cursor. It looks at no entry, because a page parses those only when asked. */
export const isEmptyPage = (page: TranscriptNowAnswer, { cursor, before }: Input<"transcriptSaid">) =>
  page.holds || (page.cursor === cursor && before === undefined && !page.startOver);

/**
 * Adds the held calls to sessions. All of them are answered through `shared`, so readers of different sessions share
 * reads; that is safe because every token may read everything.
 */
export const holdReads = (shared: Relay): Effect.Effect<(session: Relay) => HoldingRelay, never, Scope.Scope> =>
  Effect.gen(function* () {
    const watch = yield* shareWatches(shared);
    const holdTranscript = yield* makeRooms<TranscriptNowAnswer>();
    const holdBoard = yield* makeRooms<BoardNowAnswer>();

    const transcriptSaid = ({ follow = false, ...request }: Input<"transcriptSaid">) => {
      const { agent, cursor, from = "start", before, whole = false } = request;
      return holdTranscript(JSON.stringify([agent, cursor, from, before, whole, follow]), () => ({
        watch: (moved) => watch(agent, moved),
        read: Effect.suspend(() => shared.call("transcriptNow", request)),
        holds: (page) => (follow ? isEmptyPage(page, request) : page.holds),
      }));
    };

    const boardSaid = (request: Input<"boardSaid">) => {
      const topic = request.claimsOnly ? "claims" : "board";
      return holdBoard(`${topic} ${request.cursor}`, () => ({
        watch: (moved) => watch(topic, moved),
        read: Effect.suspend(() => shared.call("boardNow", request)),
        holds: (page) => page.holds,
      }));
    };

    return (session) => {
      // The compiler cannot tie an input's type to the name beside it.
      const call = (name: CallName, input: never) => {
        if (name === "transcriptSaid") return transcriptSaid(input);
        return name === "boardSaid" ? boardSaid(input) : session.call(name, input);
      };
      return { call: call as HoldingRelay["call"], watch: session.watch };
    };
  });
