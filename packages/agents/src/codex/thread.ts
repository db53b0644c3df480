import { hashOf } from "../keys.ts";
import type { Output, Said } from "../output.ts";

/** A call whose result may still come. */
export interface OpenCall {
  key: string;
  tool: string;
  /** What later records know it by: its command, or the worker, shell session or cell that it addresses. */
  subject?: string;
  /** The `exec` call whose script makes this one, and that script's cell once it has yielded. */
  script?: string;
  cell?: string;
  /** `answered` has its result and waits for the copy of it. `left` has a result, and its command may still run. */
  stage: "waiting" | "answered" | "left";
  session?: string;
  /** It was reported as a job that has not ended. */
  job?: boolean;
}

export interface Worker {
  id: string;
  name?: string;
  /** The call that last gave it work, and when, if that was not its first. */
  call?: string;
  retaskedAt?: number;
  busy: boolean;
  /** Whether the report on its latest work has come, and how many reports on earlier work still may. */
  heard: boolean;
  owed: number;
}

/** What must be remembered between the lines of one rollout. */
export interface Thread {
  id: string;
  /** Set in the file that continues a thread after a rewind. */
  rollout?: string;
  /**
   * The time of the last event that was named, how many have had that time, and what the first of them said.
   * The oldest logs have one time for the whole file, so there each record with an id begins a moment of that name.
   */
  moment?: { at: number; name?: string; count: number; gists: string[] };
  /** The highest ordinal and time so far. */
  newest?: { ordinal: number; at: number };
  begun?: boolean;
  placed?: boolean;
  /** Started by Codex or by another agent, so nothing in it is the person's. */
  delegated?: boolean;
  /** Present while history copied from another thread is passing. */
  copy?: { until?: number; at: number };
  /** Messages have display twins; turns have start records; commands have end records. */
  twins?: boolean;
  marked?: boolean;
  paginated?: boolean;
  turn?: string;
  turnOpen?: boolean;
  /** The twin that comes next has been shown already. */
  promptShown?: boolean;
  searchShown?: boolean;
  /** The last call, if it was to see an image. */
  viewed?: string;
  goal?: string;
  goalWaits?: boolean;
  /** The next prompt is one that Codex wrote for a review which the person asked for. */
  reviewWaits?: boolean;
  model?: string;
  /** The last running total of tokens, or `inherited` until the first response of a thread that continues another. */
  total?: string;
  usageRecords?: boolean;
  calls: OpenCall[];
  workers: Worker[];
}

/** One record being read. */
export interface Reading {
  readonly thread: Thread;
  readonly at: number;
  say(said: Said): void;
}

const GIST_CHARS = 64;
const GISTS_KEPT = 16;

/**
 * Names an event by its time and the start of what it says. `codex migrate-rollouts` renumbers the lines and rewrites the
 * records, but leaves those alone; and a record that is written again has them again.
 */
function nameOf(thread: Thread, at: number, said: Said): string {
  if (thread.moment?.at !== at) thread.moment = { at, count: 0, gists: [] };
  const { moment } = thread;
  const text = "text" in said ? said.text : undefined;
  const gist = text ? `${said.type}.${hashOf(text.slice(0, GIST_CHARS))}` : said.type;
  const twins = moment.gists.filter((other) => other === gist).length;
  const number = ++moment.count > GISTS_KEPT ? moment.count : twins;
  if (moment.count <= GISTS_KEPT) moment.gists.push(gist);
  return `${thread.rollout ?? ""}${moment.name ?? at}.${gist}.${number}`;
}

export const readingOf = (thread: Thread, out: Output): Reading => ({
  thread,
  at: out.at,
  say(said) {
    said.key ??= nameOf(thread, out.at, said);
    out.say(said);
  },
});

/** Adds to a list that is saved with the state. Past `limit`, the oldest that is `spent` goes, or else the oldest. */
export function remember<Item>(list: Item[], item: Item, limit: number, spent: (item: Item) => boolean): Item {
  if (list.length >= limit) list.splice(Math.max(list.findIndex(spent), 0), 1);
  list.push(item);
  return item;
}

const ID_CHARS = 128;

/** An id short enough to remember. Shell sessions and cells are numbered in some records and named in others. */
export const idOf = (value: unknown): string | undefined =>
  (typeof value === "string" && value !== "") || typeof value === "number"
    ? String(value).slice(0, ID_CHARS)
    : undefined;
