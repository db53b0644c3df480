import type { ProjectId, RelayError } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Database, DatabaseError, type Sql } from "../database/database.ts";
import type { Presence } from "../machines/presence.ts";
import type { Signals } from "../relay/signals.ts";
import { Cache } from "./cache.ts";
import { STALE, type Totals } from "./commit-function.ts";
import { Draft } from "./draft.ts";
import { load } from "./load.ts";
import { Lookup } from "./lookup.ts";
import { type AgentWrite, COMMIT, type ProjectWrite, writeOf } from "./write.ts";

/** Both parts may run several times, so they touch nothing but what they are given. */
export interface Change {
  /** Asks for the rows that `decide` will need, so that it usually runs once. */
  readonly prepare?: ((lookup: Lookup) => void) | undefined;
  /** Gives the error for its caller, if any. What it has put in the draft is written either way. */
  readonly decide: (draft: Draft) => RelayError | undefined;
}

const REPEATED_KEY = "23505";
const DEADLOCK = "40P01";
/** Attempts that take no lock. After them the projects are locked first, so a busy rival cannot win for ever. */
const HOPEFUL_ATTEMPTS = 2;
const ATTEMPTS = 8;
/** Each load can show the need for another, but only a few levels deep. */
const MAX_LOADS = 32;
/** Repeats come in runs, as when a log is read again, so after one, keys are looked up for this many commits. */
const WARY_COMMITS = 16;

/** What a commit wrote. `totals` are those of the agents that somebody watches. */
export interface Committed {
  readonly agents: readonly AgentWrite[];
  readonly projects: readonly ProjectWrite[];
  readonly totals: readonly Totals[];
}

export interface Committing {
  readonly database: Database["Service"];
  readonly signals: Signals;
  readonly presence: Presence;
  /** Hears of each commit, before its signals. */
  readonly committed: (committed: Committed) => void;
}

/** Gives the way to commit a group of changes as one, with each change's own answer. Run one at a time. */
export function makeGroupCommit({ database, signals, presence, committed }: Committing) {
  const cache = new Cache();
  let wary = 0;

  const decide = (sql: Sql, lookup: Lookup, changes: readonly Change[]) =>
    Effect.gen(function* () {
      for (let loads = 0; loads < MAX_LOADS; loads++) {
        for (const change of changes) change.prepare?.(lookup);
        if (!lookup.wants.any) {
          const draft = new Draft(lookup, yield* Clock.currentTimeMillis);
          const answers = changes.map((change) => change.decide(draft));
          if (!lookup.wants.any) return { draft, answers };
        }
        // What an earlier load gave would be from before the version that the commit checks.
        const { outdated } = yield* load(sql, presence, lookup);
        if (outdated && loads > 0) return yield* new DatabaseError({ code: STALE, message: "a project has moved" });
      }
      return yield* Effect.die(new Error("A row that the commit needs refers to one that is missing."));
    });

  return (changes: readonly Change[]) => {
    const projects = new Set<ProjectId>();
    const sources = new Set<string>();
    let topics: Iterable<string> = [];

    const attempt = (sql: Sql) =>
      Effect.gen(function* () {
        const lookup = new Lookup(cache, wary > 0);
        const { draft, answers } = yield* decide(sql, lookup, changes);
        for (const id of draft.projects.keys()) projects.add(id);
        for (const pair of draft.sources.keys()) sources.add(pair);
        if ([...lookup.keys.values()].includes(true)) wary = WARY_COMMITS;
        const write = writeOf(draft, signals);
        topics = write.topics;
        const isEmpty = write.parameters.every((rows) => rows === null);
        return { write, answers, totals: isEmpty ? [] : yield* sql.query<Totals>(COMMIT, write.parameters) };
      });

    const locked = database.transaction((sql) =>
      Effect.andThen(
        sql.query("select from projects where id = any($1::text[]) order by id for update", [[...projects]]),
        attempt(sql),
      ),
    );

    const from = (tried: number): ReturnType<typeof attempt> =>
      Effect.catch(tried < HOPEFUL_ATTEMPTS ? attempt(database) : locked, (error) => {
        for (const id of projects) cache.projects.delete(id);
        for (const pair of sources) cache.sources.delete(pair);
        if (error.code === REPEATED_KEY) wary = WARY_COMMITS;
        if (tried + 1 < ATTEMPTS && [STALE, REPEATED_KEY, DEADLOCK].includes(error.code)) return from(tried + 1);
        // A lost connection may hide a commit, and this service ignores its own notifications.
        signals.wake(topics);
        return error;
      });

    return Effect.map(from(0), ({ write, answers, totals }) => {
      write.remember();
      wary = Math.max(0, wary - 1);
      committed({ agents: write.agents, projects: write.projects, totals });
      if (write.topics.size > 0) signals.wake(write.topics);
      return answers;
    });
  };
}
