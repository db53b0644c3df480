import { followBoard } from "@wakeline/host/reading/follow";
import type { BoardNowAnswer, HoldingRelay, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import * as Stream from "effect/Stream";
import wrapAnsi from "wrap-ansi";
import { print, printJson, write } from "../terminal/output.ts";
import { untilStopped } from "../terminal/process.ts";
import type { Board } from "./lines.ts";

const OWN_SCREEN = "\x1b[?1049h\x1b[?25l";
const BACK = "\x1b[?25h\x1b[?1049l";
const [TOP, CLEAR_LINE, CLEAR_REST] = ["\x1b[H", "\x1b[2K", "\x1b[J"];

function screenOf(text: string): string {
  const { columns, rows } = process.stdout;
  const lines = wrapAnsi(text, columns || 80, { hard: true, trim: false })
    .split("\n")
    .slice(0, (rows || 24) - 1);
  return `${TOP}${lines.map((line) => `${CLEAR_LINE}${line}\n`).join("")}${CLEAR_REST}`;
}

interface Watch {
  readonly boardAfter: (answer: BoardNowAnswer) => Effect.Effect<Board, RelayError>;
  /** Without it, each board is a line of JSON. */
  readonly textOf: ((board: Board) => string) | undefined;
}

/** On a terminal it redraws one screen, whose times run on. Elsewhere it prints the board again at each change. */
export function watchBoard(relay: HoldingRelay, { boardAfter, textOf }: Watch): Effect.Effect<void, RelayError> {
  const boards = Stream.mapEffect(followBoard(relay), (answer) =>
    Effect.retry(boardAfter(answer), { while: (error) => error.canRetry, schedule: Schedule.spaced("1 second") }),
  );
  if (!textOf) return untilStopped(Stream.runForEach(boards, printJson));
  if (process.stdout.isTTY) return untilStopped(redraw(boards, textOf));
  return untilStopped(Stream.runForEach(Stream.changes(Stream.map(boards, textOf)), (text) => print(`${text}\n`)));
}

function redraw(boards: Stream.Stream<Board, RelayError>, textOf: (board: Board) => string) {
  const ticking = (board: Board) => {
    const heardAt = performance.now();
    return Stream.map(Stream.tick("1 second"), () =>
      textOf({ ...board, now: board.now + performance.now() - heardAt }),
    );
  };
  const screens = Stream.switchMap(boards, ticking).pipe(Stream.map(screenOf), Stream.changes);
  return Effect.acquireUseRelease(
    write(OWN_SCREEN),
    () => Stream.runForEach(screens, write),
    () => write(BACK),
  );
}
