import type { Event, ProjectPlace, SourceSummary } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Semaphore from "effect/Semaphore";
import type { Catalog, Log } from "./catalog.ts";
import { isMissing, type Root } from "./discovery.ts";
import { excludedBy } from "./exclude.ts";
import { makeStandings, type Standing, sendingOrder } from "./families.ts";
import type { Link } from "./link.ts";
import { breathe, type Lane, makeLane } from "./pacing.ts";
import { Problems } from "./problems.ts";
import { Sender } from "./sender.ts";
import { GONE } from "./slices.ts";
import { Sweeps } from "./sweeps.ts";

/** How long after a live line more are expected. */
const LIVE_MS = 5000;
/** A live line is sent well within this, so its card does not flicker to "catching up". */
const BRIEF_MS = 50;
/** After this long with no line, a log's position and its reader's state are left to the service. */
export const GROWING_MS = 2 * 60_000;

/** What the parts of a host share. */
export interface Surroundings {
  readonly roots: readonly Root[];
  readonly catalog: Catalog;
  readonly now: () => number;
  readonly warn: (message: string) => void;
  /** Runs it for as long as the host does. */
  readonly fork: (effect: Effect.Effect<unknown>) => void;
}

export interface FollowerOptions extends Surroundings {
  readonly link: Link;
  readonly exclude: readonly string[];
  readonly onSent: (log: Log, events: readonly Event[], bytes: number) => void;
}

/** A top-level agent's logs and its workers'. They are sent one after another. */
export interface Family {
  readonly key: string;
  readonly project: ProjectPlace | undefined;
  readonly waiting: Map<Log, Standing | undefined>;
  readonly lock: Semaphore.Semaphore;
  scheduled: boolean;
}

/** Sends what is new in logs, a family at a time. */
export class Follower {
  readonly sweeps: Sweeps;
  readonly #sender: Sender;
  readonly #standingOf: (log: Log) => Standing | undefined;
  readonly #isExcluded: (path: string) => boolean;
  readonly #problems: Problems<Log>;
  /** Only those with logs that wait or are being sent. */
  readonly #families = new Map<string, Family>();
  readonly #live = makeLane();
  /** Titles of agents that may yet turn out to be in an excluded folder. */
  readonly #withheld = new Map<string, Event>();
  /** The logs whose positions are at hand, with when each was last sent. */
  readonly #growing = new Map<Log, number>();
  #noticedAt = 0;
  readonly #options: FollowerOptions;

  constructor(options: FollowerOptions) {
    this.#options = options;
    const { link, catalog, roots, exclude, warn } = options;
    this.sweeps = new Sweeps(link);
    this.#sender = new Sender({ link, catalog, roots, sweeps: this.sweeps });
    this.#standingOf = makeStandings({ catalog, exclude, storedProject: (log) => this.sentOf(log)?.project });
    this.#isExcluded = excludedBy(exclude);
    this.#problems = new Problems(warn);
  }

  get isLive(): boolean {
    return this.#options.now() - this.#noticedAt < LIVE_MS;
  }

  sentOf(log: Log) {
    return this.#sender.sent.get(log.source);
  }

  resume(sources: readonly SourceSummary[]): void {
    this.#sender.resume(sources);
  }

  hasNews(log: Log): boolean {
    const sent = this.sentOf(log);
    const [copy] = log.copies;
    if (sent?.forgotten) return false;
    return copy ? copy.stamp !== sent?.stamp : log.deleted && sent?.offset !== undefined && sent.stamp !== GONE;
  }

  /** Puts a log with news among its family's waiting ones. One that may not leave, or not yet, has no family. */
  enlist(log: Log): Family | undefined {
    if (!this.hasNews(log)) return undefined;
    const standing = this.#lookUp(log);
    if (log.copies.length > 0 && log.agent && !standing) return undefined;
    const stored = this.sentOf(log)?.project;
    if (standing ? standing.excluded : stored !== undefined && this.#isExcluded(stored)) return undefined;

    const project = standing?.project ?? (stored === undefined ? undefined : { path: stored });
    const key = JSON.stringify([project?.path, standing?.family ?? log.source]);
    const family = this.#families.getOrInsertComputed(key, () => ({
      key,
      project,
      waiting: new Map(),
      lock: Semaphore.makeUnsafe(1),
      scheduled: false,
    }));
    family.waiting.set(log, standing);
    return family;
  }

  /** From now until they are sent, the family's waiting logs keep its project behind. */
  expect({ project, waiting }: Family): void {
    if (project) for (const log of waiting.keys()) this.sweeps.expect(project, log);
  }

  /** Sends a log's news at once, ahead of history. */
  notice(log: Log): void {
    const family = this.enlist(log);
    if (!family) return;
    this.expect(family);
    this.#noticedAt = this.#options.now();
    if (family.scheduled) return;
    family.scheduled = true;
    // Changes that the system reports together are all known before the first is sent.
    this.#options.fork(Effect.andThen(breathe, this.send(family)));
  }

  /** Returns once the logs that wait now are sent, or have failed. */
  send(family: Family, lane: Lane = this.#live): Effect.Effect<void> {
    const sendWaiting = Effect.suspend(() => {
      this.expect(family);
      const logs = [...family.waiting].sort(([, a], [, b]) => (a && b ? sendingOrder(a, b) : 0));
      family.waiting.clear();
      family.scheduled = false;
      return Effect.forEach(logs, ([log]) => this.#sendLog(log, family, lane), { discard: true });
    });
    const retire = Effect.sync(() => {
      if (family.waiting.size === 0 && this.#families.get(family.key) === family) this.#families.delete(family.key);
    });
    return family.lock.withPermits(1)(Effect.andThen(sendWaiting, retire));
  }

  /** Looks at these logs now, and returns once their news is sent. */
  check(logs: readonly Log[]): Effect.Effect<void> {
    return Effect.suspend(() => this.#sendAll(this.#withNews(logs)));
  }

  /** As `check`, but of news that takes long to send the service is told only that its project is behind. */
  checkBriefly(logs: readonly Log[]): Effect.Effect<void> {
    return Effect.suspend(() => {
      const families = this.#withNews(logs);
      if (families.size === 0) return Effect.void;
      const sent = Latch.makeUnsafe();
      this.#options.fork(Effect.andThen(this.#sendAll(families), sent.open));
      return Effect.catchTag(Effect.timeout(sent.await, BRIEF_MS), "TimeoutError", () => this.sweeps.markAll);
    });
  }

  /**
   * Sends events about an agent after all that its logs hold, and says whether it did. They are asked for at the last
   * moment, since a link can be down for long. Nothing is sent of an agent whose log the service does not have.
   */
  tell(agent: string, eventsNow: () => readonly Event[]): Effect.Effect<boolean> {
    return Effect.gen({ self: this }, function* () {
      const logs = this.#options.catalog.logsOf(agent);
      yield* this.check(logs);
      const log = logs.find((log) => this.sentOf(log)?.offset && !this.sentOf(log)?.forgotten);
      const standing = log && this.#lookUp(log);
      if (!standing || standing.excluded || logs.some((log) => this.#problems.has(log))) return false;
      const append = Effect.gen({ self: this }, function* () {
        const events = eventsNow();
        if (events.length > 0) yield* this.sweeps.append({ project: standing.project, events });
        return events.length > 0;
      });
      return yield* Effect.orElseSucceed(this.#options.link.persist(append), () => false);
    });
  }

  /** Lets go of resting logs, and tries failed ones again. */
  readonly tend: Effect.Effect<void> = Effect.suspend(() => {
    for (const [log, sentAt] of this.#growing) if (this.#options.now() - sentAt >= GROWING_MS) this.#rest(log);
    for (const log of this.#problems.due(this.#options.now())) {
      if (this.hasNews(log)) this.notice(log);
      else this.#problems.solved(log);
    }
    return this.sweeps.endAll;
  });

  #rest(log: Log): void {
    const sent = this.sentOf(log);
    if (sent) sent.position = undefined;
    this.#growing.delete(log);
  }

  #withNews(logs: readonly Log[]): Set<Family> {
    const families = new Set(logs.flatMap((log) => this.enlist(this.#options.catalog.refresh(log)) ?? []));
    for (const family of families) this.expect(family);
    return families;
  }

  #sendAll(families: Iterable<Family>): Effect.Effect<void> {
    return Effect.forEach(families, (family) => this.send(family), { concurrency: 16, discard: true });
  }

  #sendLog(log: Log, { project, waiting }: Family, lane: Lane): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      const sending = this.#sender.send({
        log,
        project,
        lane,
        mayLeave: (event) => log.agent !== undefined || event.type === "historyLost" || this.#mayLeave(event),
        onSent: ({ events, bytes }) => this.#options.onSent(log, events, bytes),
      });
      const result = this.hasNews(log) ? yield* Effect.result(sending) : undefined;
      if (result?._tag === "Failure") {
        this.#failed(log, result.failure._tag === "UnreadableLog" ? result.failure.cause : result.failure);
      } else {
        this.#problems.solved(log);
        this.notice(log);
      }
      if (lane === this.#live) this.#growing.set(log, this.#options.now());
      else this.#rest(log);
      if (project && !waiting.has(log)) yield* this.sweeps.release(project, log);

      const title = log.agent && this.#withheld.get(log.agent);
      if (title && this.#withheld.delete(title.agent)) this.#options.fork(this.tell(title.agent, () => [title]));
    });
  }

  /** A titles file names the agents of every project, the excluded ones too. */
  #mayLeave(event: Event): boolean {
    if (event.type !== "title") return false;
    const logs = this.#options.catalog.logsOf(event.agent);
    if (logs.some((log) => this.sentOf(log)?.forgotten)) return false;
    if (this.#options.exclude.length === 0) return true;
    const standing = logs[0] && this.#lookUp(logs[0]);
    if (!standing) this.#withheld.set(event.agent, event);
    return standing?.excluded === false;
  }

  #lookUp(log: Log): Standing | undefined {
    try {
      return this.#standingOf(log);
    } catch (error) {
      this.#failed(log, error);
      return undefined;
    }
  }

  #failed(log: Log, error: unknown): void {
    if (isMissing(error)) return;
    const what = `Cannot follow ${log.copies[0]?.path ?? log.source}`;
    this.#problems.failed(log, { what, error, now: this.#options.now() });
  }
}
