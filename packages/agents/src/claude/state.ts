import type { Output } from "../output.ts";

/** One agent's conversation. A stream, and a log of version 1.0, carry several. */
export interface Talk {
  agent: string;
  /** A worker's task id. */
  job?: string;
  turn?: "open" | "closing";
  /** The time of a worker's first prompt, by which a later copy of it is known. */
  briefedAt?: number;
  /** When it last wrote. */
  activeAt?: number;
  endedAt?: number;
  /** The response whose text ended the last turn: its further lines open no new one. */
  endedBy?: string;
  /** The last response that made a call: text after the call is not the turn's last. */
  calledIn?: string;
  /** The usage last reported, which every line of a response repeats. */
  usage?: string;
}

/** A call whose result will need something of its input. */
export interface OpenCall {
  id: string;
  tool: string;
  /** The worker that made it. */
  by?: string;
  command?: string;
  description?: string;
  /** A hash of the prompt that it hands on. */
  prompt?: string;
  /** The job or task that it acts on. */
  target?: string;
  persistent?: boolean;
  /** Its job is reported already, under this id. */
  job?: string;
  /** It is drawn as a plan, so its result has no call to go in. */
  drawnAsPlan?: boolean;
}

export interface Schedule {
  job: string;
  prompt?: string;
  /** Set for a wake-up, and absent for a cron entry. */
  dueAt?: number;
  recurring?: boolean;
}

export interface Task {
  id: string;
  text: string;
  status: "pending" | "active" | "done";
}

/** What the log and the stream of a session have in common. Every list in it is bounded. */
export interface Session {
  id: string;
  /** Its first working folder. */
  cwd?: string;
  /** 2.1.39 is 2_001_039. */
  version: number;
  /** The main conversation's turns end at a record of their own, never at its text. */
  marksEnds?: boolean;
  /** It is read from a stream, where every agent's turn has an end of its own. */
  streamed?: boolean;
  hasStopHook?: boolean;
  calls: OpenCall[];
  schedules?: Schedule[];
  tasks?: Task[];
  /** A slash or `!` command that waits for its output. */
  command?: { text: string; key: string; at: number };
  /** What the last lines say of the turn that may follow them. */
  next?: "command" | "schedule";
  /** The open turn is a slash command's, and the model has not answered yet. */
  unanswered?: boolean;
}

export interface Reading {
  readonly session: Session;
  readonly talk: Talk;
  readonly out: Output;
}

/** The list with one more item, less its oldest past `limit`. */
export const withNewest = <Item>(list: readonly Item[] | undefined, item: Item, limit: number): Item[] =>
  [...(list ?? []), item].slice(-limit);

/** Text that the state keeps. The end of a command says as much as its start, so the middle is what goes. */
export const kept = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit / 2)} … ${text.slice(-limit / 2)}`;

export function versionNumber(version: string): number {
  const [, major = 0, minor = 0, patch = 0] = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})/.exec(version) ?? [];
  return Number(major) * 1_000_000 + Number(minor) * 1000 + Number(patch);
}
