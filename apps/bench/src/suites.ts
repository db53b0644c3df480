import { latencySuite } from "./live/suite.ts";
import { idleSuite, machineSuite, replaySuite } from "./machine/suite.ts";
import { relaySuite } from "./relay/suite.ts";
import type { Suite } from "./run/run.ts";

export interface Listed {
  readonly name: string;
  readonly title: string;
  readonly suite: Suite;
  readonly needsPostgres?: true;
  /** Too long or too large to run unless it is asked for. */
  readonly byName?: true;
}

export const SUITES: readonly Listed[] = [
  { name: "relay", title: "The relay on Postgres", suite: relaySuite("postgres"), needsPostgres: true },
  { name: "relay-pglite", title: "The relay on PGlite", suite: relaySuite("pglite") },
  { name: "latency", title: "From a line to its follower", suite: latencySuite },
  { name: "machine", title: "On one machine", suite: machineSuite },
  { name: "replay", title: "Replay", suite: replaySuite },
  { name: "idle", title: "An idle host and its service", suite: idleSuite, needsPostgres: true },
];
