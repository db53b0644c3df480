import type { JobKind } from "@wakeline/wire";
import type { Notice } from "./notices.ts";
import type { Session, Talk } from "./state.ts";

/** Background work that has no end yet. */
export interface LiveJob {
  job: string;
  call?: string;
  kind: JobKind;
  /** The worker that started it. */
  by?: string;
}

export interface StreamWorker {
  talk: Talk;
  /** The call that first started it, which its messages name. */
  call?: string;
  /** A hash of its prompt, which only a foreground worker's stream repeats. */
  prompt?: string;
}

export interface StreamState extends Session {
  talk: Talk;
  workers: StreamWorker[];
  jobs: LiveJob[];
  /** Ends that have not reached their agent yet; `to` is a worker's task id. */
  notices: (Notice & { to?: string })[];
  /** The open turn is known to be a prompt's. */
  prompted?: boolean;
  /** The latest message of the top-level agent is its own text. */
  replied?: boolean;
  /** The response whose partial messages are arriving. */
  response?: { id: string; model: string };
}
