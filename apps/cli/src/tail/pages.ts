import type { HoldingRelay, RelayError, TranscriptNowAnswer, TranscriptNowRequest } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Stream from "effect/Stream";

/** A transcript's pages, until there is no more. */
export const pagesNow = (
  relay: HoldingRelay,
  request: TranscriptNowRequest,
): Stream.Stream<TranscriptNowAnswer, RelayError> =>
  Stream.paginate(request.cursor, (cursor) =>
    Effect.map(relay.call("transcriptNow", { ...request, cursor }), (page) => [
      [page],
      page.more ? Option.some(page.cursor) : Option.none(),
    ]),
  );
