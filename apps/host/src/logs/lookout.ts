import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { type Log, writtenAt } from "./catalog.ts";
import { findLogs, type Root, type Walk } from "./discovery.ts";
import type { Surroundings } from "./follower.ts";
import { breathe, eachInTurn, openSoon } from "./pacing.ts";
import { Problems } from "./problems.ts";
import type { Change, Watches } from "./watches.ts";

/** Node's recursive watch is the system's own elsewhere. On Linux it watches and stats every file. */
const RECURSIVE = process.platform === "darwin" || process.platform === "win32";
/** A log written this lately, and among this many newest, is active. */
const ACTIVE_MS = 12 * 60 * 60 * 1000;
const MAX_ACTIVE = 128;
/** One written this lately is also looked at on every tick, for file systems whose watches stay silent. */
const HOT_MS = 2 * 60 * 1000;
/** The pause between ticks while no log is hot and watches stand. */
const RESTING_TICK_MS = 10_000;
/** How long a vanished log has to turn up elsewhere. */
const MOVE_GRACE_MS = 500;

/** The pause between ticks, and that between scans of everything: a least one, and more for each log. */
const PACE = {
  watching: { tickMs: 2000, scanMs: 30_000, perLogMs: 60 },
  // These systems say nothing of a file that is written and kept open, until it has a watch of its own.
  recursive: { tickMs: 1000, scanMs: 10_000, perLogMs: 15 },
  polling: { tickMs: 250, scanMs: 1000, perLogMs: 0.5 },
};
/** While the watches are calm, scans are this many times rarer: they are most of what an idle host does. */
const CALM_SCANS = 10;

export interface LookoutOptions extends Surroundings {
  readonly watches: Watches;
  /** These logs may have changed. */
  readonly onLogs: (logs: readonly Log[]) => void;
  /** A config folder has appeared or gone. */
  readonly onFolders: () => void;
}

/** Keeps the catalog true to the disk. */
export class Lookout {
  /** Oldest first, each with the path of its own watch. */
  readonly #active = new Map<Log, string>();
  readonly #vanished = new Set<Log>();
  readonly #scanWanted = Latch.makeUnsafe();
  readonly #problems: Problems<string>;
  readonly #walk: Walk;
  #absent: readonly Root[] = [];
  #scannedAt = 0;
  readonly #options: LookoutOptions;

  constructor(options: LookoutOptions) {
    this.#options = options;
    const { watches, warn, now } = options;
    this.#problems = new Problems(warn);
    this.#walk = {
      onProblem: (path, error) => this.#problems.failed(path, { what: `Cannot read ${path}`, error, now: now() }),
      onFolder: (root, under) => {
        if (RECURSIVE && under.includes("/")) return;
        const recursive = RECURSIVE && under !== "";
        watches.add(join(root.path, under), (change) => this.#heard(root, under, change), recursive);
      },
    };
  }

  /** Looks at every log, and watches every folder. Gives the logs that are new or changed. */
  readonly scan: Effect.Effect<Log[]> = Effect.gen({ self: this }, function* () {
    const { roots, catalog, now } = this.#options;
    this.#options.watches.listen();
    const changed = new Set<Log>();
    const unseen = new Set(catalog.logs.values());
    const absent = roots.filter(({ path }) => !existsSync(path));
    const folders = (roots: readonly Root[]) => roots.map(({ path }) => path).join();
    if (this.#scannedAt > 0 && folders(absent) !== folders(this.#absent)) this.#options.onFolders();
    this.#absent = absent;
    for (const { path } of absent) {
      this.#options.watches.add(dirname(path), ({ renamed }) => {
        if (renamed && this.#foldersAppeared()) openSoon(this.#scanWanted);
      });
    }
    for (const root of roots) {
      yield* eachInTurn(findLogs(root, "", this.#walk), (copy) => {
        const before = catalog.logs.get(copy.file.source)?.copies[0];
        const log = catalog.add(copy);
        unseen.delete(log);
        if (log.copies[0]?.stamp !== before?.stamp || log.copies[0]?.path !== before?.path) changed.add(log);
      });
    }
    for (const log of unseen) if (!log.deleted) this.#recheck(log);
    for (const log of [...changed].sort((a, b) => writtenAt(a) - writtenAt(b)).slice(-MAX_ACTIVE)) this.#activate(log);
    this.#scannedAt = now();
    return [...changed];
  });

  /** The active logs, once the changes that the system has already reported are heard. */
  readonly active: Effect.Effect<Log[]> = Effect.gen({ self: this }, function* () {
    // The second turn of the event loop is sure to have polled.
    yield* breathe;
    yield* breathe;
    if (this.#options.watches.exhausted || this.#foldersAppeared()) this.#options.onLogs(yield* this.scan);
    return [...this.#active.keys()];
  });

  /** Finds what watches miss. `onTick` runs after each look. */
  run(onTick: Effect.Effect<void>): Effect.Effect<never> {
    const { watches, catalog, now, onLogs } = this.#options;
    const pace = () => (watches.exhausted ? PACE.polling : RECURSIVE ? PACE.recursive : PACE.watching);
    const tick = Effect.gen({ self: this }, function* () {
      const { tickMs, scanMs, perLogMs } = pace();
      const hot = [...this.#active.keys()].some((log) => now() - writtenAt(log) < HOT_MS);
      yield* Effect.sleep(hot || watches.exhausted ? tickMs : RESTING_TICK_MS);
      for (const log of [...this.#active.keys()]) {
        const age = now() - writtenAt(log);
        if (age > ACTIVE_MS) this.#deactivate(log);
        if (age > ACTIVE_MS || age < HOT_MS || watches.exhausted) this.#recheck(log);
      }
      const pause = Math.max(scanMs, perLogMs * catalog.logs.size) * (watches.calm ? CALM_SCANS : 1);
      const due = now() - this.#scannedAt >= pause;
      if (due || this.#foldersAppeared()) onLogs(yield* this.scan);
      yield* onTick;
    });
    const scanWhenWanted = Effect.gen({ self: this }, function* () {
      yield* this.#scanWanted.await;
      yield* this.#scanWanted.close;
      const vanished = [...this.#vanished];
      this.#vanished.clear();
      yield* Effect.sleep(MOVE_GRACE_MS);
      const changed = yield* this.scan;
      for (const log of vanished) log.deleted = log.copies.length === 0;
      onLogs([...changed, ...vanished.filter((log) => log.deleted)]);
    });
    return Effect.raceFirst(Effect.forever(tick), Effect.forever(scanWhenWanted));
  }

  #foldersAppeared(): boolean {
    return this.#absent.some(({ path }) => existsSync(path));
  }

  #heard(root: Root, under: string, { name, renamed }: Change): void {
    const { catalog, watches, onLogs } = this.#options;
    const folder = join(root.path, under);
    // A watched folder reports its own removal under its own name.
    const itself = renamed && under === "" && name === basename(folder);
    if (itself) watches.removeTree(folder);
    if (name === undefined || itself) openSoon(this.#scanWanted);
    if (name === undefined || (under === "" && !root.reader.places.includes(name))) return;

    const child = under === "" ? name : `${under}/${name}`;
    const file = root.reader.identify(child);
    if (!file && !renamed) return;
    const path = join(root.path, child);
    if (!file && (watches.has(path) || (RECURSIVE && !existsSync(path)))) {
      // The folder is gone, or another has taken its place, and with it the logs inside.
      watches.removeTree(path);
      openSoon(this.#scanWanted);
    }
    // A file's own watch stays with the file that was replaced.
    if (file && renamed) watches.remove(path);
    const logs = [...findLogs(root, child, this.#walk)].map((copy) => catalog.add(copy));
    for (const log of logs) this.#activate(log);
    onLogs(logs);
    const known = file && logs.length === 0 && catalog.logs.get(file.source);
    if (known) this.#recheck(known);
  }

  #recheck(log: Log): void {
    const [before] = log.copies;
    const [copy] = this.#options.catalog.refresh(log).copies;
    if (copy && (copy.stamp !== before?.stamp || copy.path !== before.path)) {
      this.#activate(log);
      this.#options.onLogs([log]);
    } else if (!copy && !log.deleted) {
      this.#deactivate(log);
      this.#vanished.add(log);
      openSoon(this.#scanWanted);
    }
  }

  #activate(log: Log): void {
    const [copy] = log.copies;
    if (!copy || this.#options.now() - copy.writtenAt > ACTIVE_MS) return;
    if (this.#active.get(log) !== copy.path) this.#deactivate(log);
    this.#active.delete(log);
    this.#active.set(log, copy.path);
    if (RECURSIVE) this.#options.watches.add(copy.path, () => this.#recheck(log));
    const [oldest] = this.#active.keys();
    if (oldest && this.#active.size > MAX_ACTIVE) this.#deactivate(oldest);
  }

  #deactivate(log: Log): void {
    const path = this.#active.get(log);
    if (path !== undefined) this.#options.watches.remove(path);
    this.#active.delete(log);
  }
}
