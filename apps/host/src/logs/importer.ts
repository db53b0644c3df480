import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";
import { type Log, writtenAt } from "./catalog.ts";
import type { Family, Follower } from "./follower.ts";
import { eachInTurn, makeLane } from "./pacing.ts";

/** Logs written this long before their project's newest cannot bear on its state: work expires in half the time. */
const RECENT_MS = 24 * 60 * 60 * 1000;
/** Families under way at once, so that small logs share commits. */
const FAMILIES_AT_ONCE = 32;
/** After this many, every project's sweep ends, so that history holds back no live finish for long. */
const FAMILIES_PER_BATCH = 256;

/** Counts only logs that had something to send. It is done when `files` reaches `totalFiles`. */
export interface Progress {
  readonly files: number;
  readonly totalFiles: number;
  readonly bytes: number;
  readonly totalBytes: number;
}

export interface Plan {
  /** The families that decide their projects' state, the newest project's first. */
  readonly recent: readonly Family[];
  /** Newest first. */
  readonly history: readonly Family[];
}

/** Sends many logs in the background, in the order in which a person wants them. */
export class Importer {
  readonly #lane = makeLane(() => this.#follower.isLive);
  readonly #oneHistory = Semaphore.makeUnsafe(1);
  /** The bytes of each planned log that are not counted as sent yet. */
  readonly #left = new Map<Log, number>();
  readonly #planned = new Map<Family, Log[]>();
  readonly #progress = { files: 0, totalFiles: 0, bytes: 0, totalBytes: 0 };
  readonly #follower: Follower;
  readonly #onProgress: (progress: Progress) => void;

  constructor(follower: Follower, onProgress: (progress: Progress) => void) {
    this.#follower = follower;
    this.#onProgress = onProgress;
  }

  /** Sorts logs into families, and holds the projects of the recent ones behind until `sendRecent` has sent them. */
  plan(logs: Iterable<Log>): Effect.Effect<Plan> {
    const follower = this.#follower;
    const survey = Effect.gen({ self: this }, function* () {
      const newest = new Map<string | undefined, number>();
      const families = new Map<Family, { writtenAt: number; begun: boolean }>();
      yield* eachInTurn(logs, (log) => {
        const family = follower.enlist(log);
        const sent = follower.sentOf(log);
        const project = family?.project?.path ?? sent?.project;
        newest.set(project, Math.max(newest.get(project) ?? 0, writtenAt(log)));
        if (!family) return;
        const known = families.get(family);
        families.set(family, {
          writtenAt: Math.max(known?.writtenAt ?? 0, writtenAt(log)),
          begun: known?.begun || sent?.offset !== undefined,
        });
        this.#count(family, log, Math.max((log.copies[0]?.size ?? 0) - (sent?.offset ?? 0), 0));
      });

      const ranked = [...families]
        .map(([family, rank]) => ({ family, ...rank, newest: newest.get(family.project?.path) ?? 0 }))
        .sort((a, b) => b.writtenAt - a.writtenAt);
      const isRecent = (rank: (typeof ranked)[number]) => rank.begun || rank.writtenAt >= rank.newest - RECENT_MS;
      const recent = ranked
        .filter(isRecent)
        .sort((a, b) => b.newest - a.newest)
        .map(({ family }) => family);
      for (const family of recent) follower.expect(family);
      this.#onProgress({ ...this.#progress });
      return { recent, history: ranked.filter((rank) => !isRecent(rank)).map(({ family }) => family) };
    });
    return follower.sweeps.surveying(survey);
  }

  sendRecent({ recent }: Plan): Effect.Effect<void> {
    return this.#send(recent);
  }

  sendHistory({ history }: Plan): Effect.Effect<void> {
    const batches = Effect.gen({ self: this }, function* () {
      for (let start = 0; start < history.length; start += FAMILIES_PER_BATCH) {
        yield* this.#send(history.slice(start, start + FAMILIES_PER_BATCH));
      }
    });
    return this.#oneHistory.withPermits(1)(batches);
  }

  /** Counts bytes of a log as sent, if it is a planned one. */
  advance(log: Log, bytes: number): void {
    const left = this.#left.get(log);
    if (left === undefined) return;
    this.#left.set(log, Math.max(left - bytes, 0));
    this.#progress.bytes += Math.min(bytes, left);
    this.#onProgress({ ...this.#progress });
  }

  #count(family: Family, log: Log, bytes: number): void {
    if (this.#left.has(log)) return;
    const logs = this.#planned.get(family) ?? [];
    logs.push(log);
    this.#planned.set(family, logs);
    this.#left.set(log, bytes);
    this.#progress.totalFiles++;
    this.#progress.totalBytes += bytes;
  }

  #send(families: readonly Family[]): Effect.Effect<void> {
    const send = (family: Family) =>
      Effect.map(this.#follower.send(family, this.#lane), () => {
        for (const log of this.#planned.get(family) ?? []) {
          this.#progress.files++;
          this.advance(log, Number.POSITIVE_INFINITY);
          this.#left.delete(log);
        }
        this.#planned.delete(family);
      });
    return Effect.forEach(families, send, { concurrency: FAMILIES_AT_ONCE, discard: true });
  }
}
