import type { BoardNowAnswer, Cursor, HoldingRelay, Input, RelayError, TranscriptNowAnswer } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import * as Stream from "effect/Stream";
import { isEmptyPage } from "./hold-reads.ts";

const RETRIES = Schedule.min([Schedule.exponential("50 millis"), Schedule.spaced("2 seconds")]);

/** Each page is read with the last one's cursor, when the consumer asks for it. A lost link is waited out. */
const follow = <Page extends { readonly cursor: Cursor }>(
  start: Cursor | undefined,
  read: (cursor: Cursor | undefined) => Effect.Effect<Page, RelayError>,
  hasNews: (page: Page, cursor: Cursor | undefined) => boolean,
): Stream.Stream<Page, RelayError> =>
  Stream.unfold(start, (cursor) =>
    Effect.suspend(() => read(cursor)).pipe(
      Effect.retry({ schedule: RETRIES, while: (error) => error.canRetry }),
      Effect.repeat({ until: (page) => cursor === undefined || hasNews(page, cursor) }),
      Effect.map((page) => [page, page.cursor] as const),
    ),
  );

/** Every page with news, without end. With no cursor to start from, the first comes at once. */
export const followTranscript = (
  relay: HoldingRelay,
  { cursor: start, ...request }: Omit<Input<"transcriptNow">, "before">,
): Stream.Stream<TranscriptNowAnswer, RelayError> =>
  follow(
    start,
    (cursor) => relay.call(cursor ? "transcriptSaid" : "transcriptNow", { ...request, cursor, follow: true }),
    (page, cursor) => !isEmptyPage(page, { ...request, cursor }),
  );

/** The whole board, or what is past the cursor, and then every change. */
export const followBoard = (
  relay: HoldingRelay,
  { cursor: start, ...request }: Input<"boardNow"> = {},
): Stream.Stream<BoardNowAnswer, RelayError> =>
  follow(
    start,
    (cursor) => relay.call("boardSaid", { ...request, cursor }),
    (page) => !page.holds || page.claim,
  );
