import * as Effect from "effect/Effect";
import type { Database } from "../database/database.ts";
import type { Handlers } from "../relay/session.ts";
import type { Signals } from "../relay/signals.ts";
import { diagnose } from "./diagnose.ts";
import { type ForgetAgents, forget } from "./forget.ts";
import { makeIndexer } from "./search/indexer.ts";
import { find } from "./search/scan.ts";
import { search } from "./search/search.ts";
import { usage } from "./usage.ts";

interface Parts {
  readonly database: Database["Service"];
  readonly signals: Signals;
  readonly forgetAgents: ForgetAgents;
  /** Counts the calls of all sessions. Indexing gives way while it rises. */
  readonly callsSoFar: () => number;
}

/** The calls that look across history. */
export const makeArchive = ({ database, signals, forgetAgents, callsSoFar }: Parts) =>
  Effect.map(
    makeIndexer(database, signals, callsSoFar),
    (indexer): Handlers<"find" | "search" | "usage" | "diagnose" | "forget"> => ({
      find: (request) => find(database, request),
      search: (request) =>
        Effect.zipWith(indexer.catchUp, search(database, request), (complete, found) => ({
          ...found,
          indexing: !complete,
        })),
      usage: (request) => usage(database, request),
      diagnose: () => diagnose(database),
      forget: (request) => forget(database, forgetAgents, request),
    }),
  );
