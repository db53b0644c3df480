import { archiveSuite } from "./archive/suite.ts";
import { growthSuite } from "./growth/suite.ts";
import { alertSuite } from "./live/alerts.ts";
import { latencySuite } from "./live/suite.ts";
import { idleSuite, machineSuite, replaySuite } from "./machine/suite.ts";
import { pageSuite } from "./page/suite.ts";
import { relaySuite } from "./relay/suite.ts";
import type { Suite } from "./run/run.ts";
import { viewerSuite } from "./viewer/suite.ts";
import { wakeSuite } from "./wake/suite.ts";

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
  { name: "alerts", title: "From a finish to its alert", suite: alertSuite },
  { name: "wake", title: "What `wakeIn` buys", suite: wakeSuite, needsPostgres: true },
  { name: "page", title: "The page in Chromium", suite: pageSuite },
  { name: "archive", title: "The archive", suite: archiveSuite },
  { name: "viewer", title: "Beside CloudCLI", suite: viewerSuite, byName: true },
  { name: "growth", title: "At ten times the size", suite: growthSuite, needsPostgres: true, byName: true },
];
