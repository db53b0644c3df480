import { sep } from "node:path";
import {
  type Event,
  eventSchema,
  MAX_APPEND_EVENTS,
  MAX_READER_STATE_CHARS,
  type Position,
  type ProjectPlace,
  RelayError,
  type SourceSummary,
} from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Schema from "effect/Schema";
import { type Catalog, type Log, writtenAt } from "./catalog.ts";
import { isGone, type Root } from "./discovery.ts";
import type { Link } from "./link.ts";
import type { Lane } from "./pacing.ts";
import { type Doubts, GONE, historyLost, readSlices, type Slice, savedOf } from "./slices.ts";
import type { Sweeps } from "./sweeps.ts";

/** A position that keeps moving has another host writing it, and is left alone for a while. */
const MAX_MOVES = 5;
/** A file that is saved in place is short for a moment. */
const SAVE_GRACE_MS = 500;
/** Some file systems round a file's time by this much. */
const MTIME_SLACK_MS = 2000;

export class UnreadableLog extends Data.TaggedError("UnreadableLog")<{ readonly cause: unknown }> {
  readonly canRetry = false;
}

/** What the service holds of a source, as far as this host knows. */
export interface Sent {
  /** Absent for a source that has never been sent. */
  offset?: number;
  stamp?: string;
  project?: string;
  /** With the reader's state. It is kept only for a log that is growing, and is otherwise fetched. */
  position?: Position;
  forgotten?: boolean;
  doubts?: Doubts;
  shortAt?: string;
}

interface SenderParts {
  readonly link: Link;
  readonly sweeps: Sweeps;
  readonly catalog: Catalog;
  readonly roots: readonly Root[];
}

export interface Delivery {
  readonly log: Log;
  readonly project: ProjectPlace | undefined;
  readonly lane: Lane;
  readonly mayLeave: (event: Event) => boolean;
  readonly onSent: (slice: Slice) => void;
}

const isEvent = Schema.is(eventSchema);
const fitsLimits = ({ events, to }: Slice) =>
  events.length <= MAX_APPEND_EVENTS && to.state.length <= MAX_READER_STATE_CHARS;

/** A service in this process decodes nothing, so there a bad event shows as an internal error. */
const isRefusal = ({ reason }: RelayError, slice: Slice) =>
  reason === "invalid" || reason === "too-large" || (reason === "internal" && !slice.events.every((e) => isEvent(e)));

/** Sends one log at a time from its stored position to its end. */
export class Sender {
  readonly sent = new Map<string, Sent>();
  readonly #parts: SenderParts;

  constructor(parts: SenderParts) {
    this.#parts = parts;
  }

  /** Takes the service's word for what it holds. Logs that are being sent keep their records. */
  resume(sources: readonly SourceSummary[]): void {
    const unknown = { stamp: undefined, position: undefined, forgotten: false };
    for (const sent of this.sent.values()) Object.assign(sent, unknown);
    for (const { id, offset, stamp, project, forgotten } of sources) {
      this.sent.set(id, Object.assign(this.sent.get(id) ?? {}, { offset, stamp, project, forgotten }));
    }
  }

  send(delivery: Delivery): Effect.Effect<void, RelayError | UnreadableLog> {
    const attempt = Effect.gen({ self: this }, function* () {
      for (let moves = 0; ;) {
        const sent = this.sent.getOrInsertComputed(delivery.log.source, () => ({}));
        const failure = yield* this.#pass(delivery, sent);
        if (!failure) {
          if (sent.shortAt === undefined) return;
          yield* Effect.sleep(SAVE_GRACE_MS);
          this.#parts.catalog.refresh(delivery.log);
          continue;
        }

        const { error, slice } = failure;
        const { doubts } = sent;
        sent.shortAt = undefined;
        const end = slice.to.offset;
        if (error.reason === "forgotten") {
          sent.forgotten = true;
          return;
        }
        if (isRefusal(error, slice) && slice.bytes > 0 && !doubts?.refused.has(end)) {
          sent.doubts =
            doubts && end <= doubts.until
              ? { ...doubts, refused: new Set(doubts.refused).add(end) }
              : { until: end, refused: new Set() };
        } else if (error.reason !== "position-moved" || ++moves > MAX_MOVES) {
          return yield* error;
        }
      }
    });
    return this.#parts.link.persist(attempt);
  }

  /** Appends are not waited for one by one. If one fails, those behind it find the position moved. */
  #pass({ log, project, lane, mayLeave, onSent }: Delivery, sent: Sent) {
    const { link, sweeps, catalog } = this.#parts;
    return Effect.gen({ self: this }, function* () {
      const { doubts, shortAt } = sent;
      sent.shortAt = undefined;
      let from = sent.position;
      if (!from && sent.offset !== undefined) from = (yield* link.call("positionNow", { source: log.source })).position;
      // Until every append is acknowledged, only the service knows the position.
      sent.position = undefined;
      const now = yield* Clock.currentTimeMillis;
      const [copy] = log.copies;
      sent.stamp = from?.stamp;
      // The service keeps no state of a source that it has forgotten.
      sent.forgotten = from?.state === "";
      if (sent.forgotten) return undefined;
      if (copy ? copy.stamp === sent.stamp : !log.deleted) return undefined;
      const slices = copy ? readSlices({ copy, position: from, doubts, shortAt, now }) : this.#loss(from, now);
      const appends: Fiber.Fiber<void>[] = [];
      let failure: { error: RelayError; slice: Slice; index: number } | undefined;

      const sendNext = Effect.gen(function* () {
        const next = yield* Effect.try({ try: () => slices.next(), catch: (cause) => new UnreadableLog({ cause }) });
        if (!next.value) return !next.done;
        const slice: Slice = { ...next.value, events: next.value.events.filter(mayLeave) };
        const mark = from && { offset: from.offset, fingerprint: from.fingerprint };
        const source = { id: log.source, from: mark, to: slice.to };
        const index = appends.length;
        const append = fitsLimits(slice)
          ? sweeps.append({ project, source, events: slice.events, completes: slice.last ? log : undefined })
          : new RelayError({ reason: "too-large", message: "The append is past a limit." });
        const settled = Effect.match(append, {
          onSuccess: () => onSent(slice),
          onFailure: (error) => {
            if (!failure || index < failure.index) failure = { error, slice, index };
          },
        });
        const free = yield* lane.reserve(slice.bytes);
        sent.offset ??= 0;
        sent.shortAt = slice.shortAt;
        from = slice.to;
        appends.push(yield* Effect.forkChild(Effect.ensuring(settled, free), { startImmediately: true }));
        return !slice.last;
      });

      yield* Effect.gen(function* () {
        for (let more = true; more && !failure;) more = yield* lane.inTurn(sendNext);
      }).pipe(
        Effect.ensuring(Effect.sync(() => slices.return(undefined))),
        Effect.tapError(() => Fiber.awaitAll(appends)),
      );
      yield* Fiber.awaitAll(appends);
      if (failure) return failure;
      Object.assign(sent, {
        position: from,
        offset: from?.offset,
        doubts: undefined,
        stamp: copy ? from?.stamp : GONE,
      });
      sent.project ??= project?.path;
      catalog.refresh(log);
      return undefined;
    });
  }

  /** What there is to say of a source that has no file. */
  *#loss(position: Position | undefined, now: number): Generator<Slice> {
    if (!position) return;
    const { agent, path, lastAt } = savedOf(position);
    // Another host on this machine may follow other folders, and a folder that cannot be listed is not empty.
    const followed = this.#parts.roots.some((root) => path.startsWith(root.path + sep));
    if (!followed || !isGone(path)) return;
    // The agent may go on in another file: one in a renamed folder, or the one after a rewind.
    const goesOn =
      agent && this.#parts.catalog.logsOf(agent).some((other) => writtenAt(other) > lastAt - MTIME_SLACK_MS);
    const events = agent && !goesOn ? [historyLost({ agent, lastAt, at: now })] : [];
    yield { events, to: { ...position, stamp: GONE }, bytes: 0, last: true };
  }
}
