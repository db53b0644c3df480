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
  /** While `seeking`, the reader's state at the end of what the file held before. */
  former?: unknown;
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
  /** The file's stamp, if it lacks what was read of it. That may be only because it is being saved. */
  readonly shortAt?: string;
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
  /** The `shortAt` of a while ago. If the file has not changed since, what it lacks is lost. */
  readonly shortAt: string | undefined;
  readonly now: number;
}

const fingerprintOf = (head: Buffer, tail: Buffer, offset: number) =>
  createHash("sha256").update(head.subarray(0, offset)).update(tail).digest("base64url").slice(0, 22);

const tailOf = (before: Buffer, bytes: Buffer) =>
  Buffer.concat([before, bytes.subarray(-WINDOW_BYTES)]).subarray(-WINDOW_BYTES);

export const historyLost = ({ agent, lastAt, at }: { agent: string; lastAt: number; at: number }): Event => ({
  type: "historyLost",
  agent,
  key: `history-lost:${lastAt}`,
  at,
});

/**
 * What a file holds past a position, or all of it if what was read is no longer there. It yields nothing wherever its
 * caller may pause. The last slice always comes, and alone carries the file's stamp, unless it must be looked at again.
 */
export function* readSlices({ copy, position, doubts, shortAt, now }: SliceOptions): Generator<Slice | undefined> {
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
      saved.former ??= saved.reader;
    }

    let state = offset > 0 && agent ? saved.reader : startState(copy);
    let start = offset;
    let events: Event[] = [];
    /** The batch that the last line came in, and the bytes before it. */
    let read: { batch: LineBatch; before: Buffer } = { batch: { lines: [], chunk: NO_BYTES, start }, before };

    function isNews({ type, at }: Event): boolean {
      if (type === "agent" || type === "unknown") return true;
      const { seeking, former } = saved;
      if (at === seeking) saved.seeking = undefined;
      saved.lastAt = Math.max(saved.lastAt, at);
      // Converted records may give other keys, so there only its time shows that an event was sent.
      return !(seeking !== undefined && at < seeking && former && reader.wasConverted(former, state));
    }

    const cut = (last: boolean, stamp?: string): Slice => {
      const tail = tailOf(read.before, read.batch.chunk.subarray(0, offset - read.batch.start));
      if (saved.seeking === undefined) saved.former = undefined;
      // A titles file needs no state, and what a reader keeps of it could be from an excluded project.
      saved.reader = agent && state;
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
        for (const event of step.events) if (isNews(event)) events.push(event);
        offset = end;
        if (read.batch !== batch) read = { batch, before };
      }
      before = tailOf(before, batch.chunk);
      if (batch.lines.length === 0) yield;
    }

    const stamp = stampOf(log.stats);
    const { seeking, lastAt } = saved;
    if (agent && seeking === lastAt && stamp !== shortAt) return yield { ...cut(true), shortAt: stamp };
    // What the file now holds past the loss is new work, which the loss must not end.
    if (agent && seeking) events.push(historyLost({ agent, lastAt: seeking, at: lastAt > seeking ? seeking : now }));
    saved.seeking = undefined;
    yield cut(true, stamp);
  } finally {
    log.close();
  }
}
