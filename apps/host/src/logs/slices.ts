import { createHash } from "node:crypto";
import type { Event, Position } from "@wakeline/wire";
import { bytesBetween, NO_BYTES, openLog } from "./bytes.ts";
import { type Copy, stampOf } from "./discovery.ts";
import { type LineBatch, splitLines } from "./lines.ts";
import { readLine, startState } from "./records.ts";

/** A fingerprint covers this much of a file's head, and as much before the offset. */
const WINDOW_BYTES = 4096;
/** Reading and parsing this much takes a few milliseconds, so a live line never waits long behind it. */
const SLICE_BYTES = 512 * 1024;
/** With the most that one line can give, this stays within an append's limit. */
const SLICE_EVENTS = 2000;
/** The stamp of a source whose file is deleted. */
export const GONE = "gone";

/** What a position's `state` holds. */
export interface Saved {
  readonly agent?: string;
  readonly path: string;
  reader?: unknown;
  /** The time of the newest event that was sent. */
  lastAt: number;
  /** The file was rewritten with other keys, so events up to this time have been sent before. */
  skipUntil?: number;
  /** The file is being read again, and has not yet shown the newest event that was sent from it: this one's time. */
  seeking?: number;
}

export const savedOf = (position: Position): Saved => JSON.parse(position.state);

/** What one append carries. */
export interface Slice {
  readonly events: readonly Event[];
  readonly to: Position;
  readonly bytes: number;
  /** Nothing of the file is left. */
  readonly last: boolean;
}

/** What is known after the service refused an append. */
export interface Doubts {
  /** Up to this offset each line is sent alone, to find the one that it refuses. */
  readonly until: number;
  /** The lines that it refused alone, by their end offsets. */
  readonly refused: ReadonlySet<number>;
}

export interface SliceOptions {
  readonly copy: Copy;
  readonly position: Position | undefined;
  readonly doubts: Doubts | undefined;
  readonly now: number;
}

const fingerprintOf = (head: Buffer, tail: Buffer, offset: number) =>
  createHash("sha256").update(head.subarray(0, offset)).update(tail).digest("base64url").slice(0, 22);

const tailOf = (before: Buffer, bytes: Buffer) =>
  Buffer.concat([before, bytes.subarray(-WINDOW_BYTES)]).subarray(-WINDOW_BYTES);

export const historyLost = (agent: string, position: Position, at: number): Event => ({
  type: "historyLost",
  agent,
  key: `history-lost:${position.offset}:${position.fingerprint}`,
  at,
});

/**
 * What a file holds past a position, or all of it if what was read is no longer there. It yields nothing wherever its
 * caller may pause. The last slice always comes, and alone carries the file's stamp.
 */
export function* readSlices({ copy, position, doubts, now }: SliceOptions): Generator<Slice | undefined> {
  const { reader } = copy.root;
  const { agent } = copy.file;
  const log = openLog(copy.path);
  try {
    const head = yield* bytesBetween(log, 0, WINDOW_BYTES);
    const saved: Saved = { lastAt: 0, ...(position && savedOf(position)), agent, path: copy.path };
    let offset = position?.offset ?? 0;
    let before = yield* bytesBetween(log, Math.max(offset - WINDOW_BYTES, 0), offset);
    if (position && fingerprintOf(head, before, offset) !== position.fingerprint) {
      offset = 0;
      before = NO_BYTES;
      saved.seeking = saved.lastAt || undefined;
      // Codex's migration writes the same history as other records.
      if (reader.program === "codex" && agent) saved.skipUntil = saved.seeking;
    }

    let state = offset > 0 && agent ? saved.reader : startState(copy);
    let start = offset;
    let events: Event[] = [];
    let read: Pick<LineBatch, "chunk" | "start"> & { before: Buffer } = { chunk: NO_BYTES, start, before };

    const cut = (last: boolean): Slice => {
      const tail = tailOf(read.before, read.chunk.subarray(0, offset - read.start));
      // A titles file needs no state, and what a reader keeps of it could be from an excluded project.
      saved.reader = agent && state;
      const stamp = last ? stampOf(log.stats) : undefined;
      const to = { offset, fingerprint: fingerprintOf(head, tail, offset), stamp, state: JSON.stringify(saved) };
      const slice = { events, to, bytes: offset - start, last };
      events = [];
      start = offset;
      return slice;
    };

    for (const batch of splitLines(log.chunks(offset), offset)) {
      for (const { text, end } of batch.lines) {
        const full = offset - start >= SLICE_BYTES || events.length >= SLICE_EVENTS;
        if (full || (offset > start && offset <= (doubts?.until ?? 0))) yield cut(false);
        const step = doubts?.refused.has(end)
          ? reader.unreadable(state, "the service refused it")
          : readLine(reader, state, text);
        state = step.state;
        for (const event of step.events) if (isNews(saved, event)) events.push(event);
        offset = end;
        if (read.chunk !== batch.chunk) read = { ...batch, before };
      }
      before = tailOf(before, batch.chunk);
      if (batch.lines.length === 0) yield;
    }

    if (agent && position && saved.seeking) {
      // What the file now holds past the loss is new work, which the loss must not end.
      events.push(historyLost(agent, position, saved.lastAt > saved.seeking ? saved.seeking : now));
    }
    saved.seeking = undefined;
    yield cut(true);
  } finally {
    log.close();
  }
}

function isNews(saved: Saved, { type, at }: Event): boolean {
  if (type === "agent" || type === "unknown") return true;
  if (at === saved.seeking) saved.seeking = undefined;
  if (saved.skipUntil !== undefined && at <= saved.skipUntil) return false;
  saved.skipUntil = undefined;
  saved.lastAt = Math.max(saved.lastAt, at);
  return true;
}
