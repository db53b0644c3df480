import type { Session, Talk } from "./state.ts";

/** A worker of version 1.0, whose records lie in its parent's log. */
export interface Sidechain {
  talk: Talk;
  /** Hashes of its latest records' ids, which the next one names as its parent. */
  tips: string[];
  call?: string;
}

export interface LogState extends Session {
  talk: Talk;
  /** What a worker's companion file says, until the worker is described. */
  meta?: { parent?: string; call?: string; title?: string };
  /** Stands for the last description. */
  described?: string;
  /** Hashes of the last titles, which the log repeats. */
  titles?: { person?: string; agent?: string };
  /** Old logs open with summaries, also of other sessions. One is this log's title once its last record shows up. */
  summaries?: { leaf: string; title: string }[];
  /** A Stop hook has refused the stop that the next summary reports. */
  blocked?: boolean;
  /** Typed text in the queue, for versions that record it nowhere else when a running turn takes it. */
  queued?: string[];
  /** Removals in one millisecond are the same line, so they are counted. */
  removals?: { at: number; count: number };
  sidechains?: Sidechain[];
  /** The log is of a request that the harness made for itself. Only its tokens count, and they are its session's. */
  aside?: boolean;
}
