import type { Entry, EntryOf, Event, EventOf } from "@wakeline/wire";
import { agentIdOf } from "@wakeline/wire/agent-id";
import { type Fact, FactList, isFactEvent, type Role } from "../completion/facts.ts";
import type { JobChange } from "../completion/state.ts";
import { startOf } from "./clip.ts";
import { causeOf, heavierCause, type Launch } from "./weights.ts";

const SUMMARY_CHARS = 500;

/** What one agent's fold carries from append to append. Plain JSON, of fixed size. */
export interface TranscriptState {
  /** The last revision given out. New entries take their places from the same counter. */
  readonly revision: number;
  /** When the turn that the log has open began, on the log's clock. */
  readonly turnSince?: number;
  /** A background turn's started record, while only notices have followed it. */
  readonly gathering?: EntryOf<"turn">;
}

export const EMPTY_TRANSCRIPT: TranscriptState = { revision: 0 };

/** What must be looked up before one agent's events are folded. */
export interface EntryNeeds {
  /** Keys of entries that the events may create. Only whether they exist matters. */
  readonly created: string[];
  /** Keys of calls that the events change. Load them whole. */
  readonly changed: string[];
  /** Keys of facts that the events may create. Only whether they exist matters. */
  readonly facts: string[];
  /** Job and call ids whose launches the events ask about. */
  readonly launches: string[];
}

export function entryNeeds(events: readonly Event[]): EntryNeeds {
  const needs: EntryNeeds = { created: [], changed: [], facts: [], launches: [] };
  for (const event of events) {
    if (isFactEvent(event)) needs.facts.push(event.key);
    else if (event.type === "call") needs.changed.push(event.key);
    else if (event.type === "result") needs.changed.push(event.call);
    else if (isPlainEntry(event)) needs.created.push(event.key);
    if (event.type === "jobStarted" && event.call) needs.changed.push(event.call);
    if (event.type === "notice") needs.launches.push(...[event.job, event.call].filter((id) => id !== undefined));
  }
  return needs;
}

/** The answers to `EntryNeeds`. */
export interface Stored {
  /** Whether the agent has an entry or a fact with this key. */
  has(key: string): boolean;
  entry(key: string): Entry | undefined;
  launch(id: string): Launch | undefined;
}

export interface Folded {
  readonly state: TranscriptState;
  /** New and changed entries, whole. A new one has `revision` equal to `place`. */
  readonly entries: Entry[];
  readonly facts: Fact[];
  readonly launches: Launch[];
  /** The events that were not repeats. `agent`, `title`, `usage`, `unknown` and `draft` events always pass. */
  readonly fresh: Event[];
}

type PlainEvent = EventOf<"prompt" | "reply" | "thinking" | "plan" | "note">;
const PLAIN = new Set<Event["type"]>(["prompt", "reply", "thinking", "plan", "note"]);
const isPlainEntry = (event: Event): event is PlainEvent => PLAIN.has(event.type);

type Unplaced<Of = Entry> = Of extends Entry ? Omit<Of, "place" | "revision"> : never;

/** Stands in for a call whose result came first. */
const UNSEEN_CALL = { tool: "", action: "other", summary: "", input: [] } as const;

/** Folds one agent's events into its entries, and into the facts that the completion rule needs. */
export function foldEntries(input: {
  machine: string;
  role: Role;
  state: TranscriptState;
  events: readonly Event[];
  stored: Stored;
}): Folded {
  const { machine, role, stored } = input;
  let { revision, turnSince, gathering } = input.state;
  const entries = new Map<string, Entry>();
  const factKeys = new Set<string>();
  const facts = new FactList(role);
  const launches: Launch[] = [];
  const fresh: Event[] = [];

  const add = <Kind extends Unplaced>(entry: Kind) => {
    revision += 1;
    const placed = Object.assign(entry, { place: revision, revision });
    entries.set(entry.key, placed);
    return placed;
  };
  // An entry that this fold has already written is not yet visible, so it needs no further revision.
  const change = <Kind extends Entry>(entry: Kind): Kind => {
    const changed = entries.has(entry.key) ? entry : { ...entry, revision: ++revision };
    entries.set(entry.key, changed);
    return changed;
  };
  const has = (key: string) => entries.has(key) || factKeys.has(key) || stored.has(key);
  const callAt = (key: string | undefined) => {
    const entry = key === undefined ? undefined : (entries.get(key) ?? stored.entry(key));
    return entry?.kind === "call" ? entry : undefined;
  };
  const launchOf = (id: string | undefined) =>
    id === undefined
      ? undefined
      : (launches.findLast(({ job, call }) => job === id || call === id) ?? stored.launch(id));

  function called({ type, agent, ...fields }: EventOf<"call">): boolean {
    const call = callAt(fields.key);
    if (call?.tool === UNSEEN_CALL.tool && fields.tool !== UNSEEN_CALL.tool) change({ ...call, ...fields });
    else if (call || has(fields.key)) return false;
    else add({ kind: type, ...fields });
    return true;
  }

  function answered({ call: key, diffs, output, failed, exitCode, images, at }: EventOf<"result">): boolean {
    if (!callAt(key) && has(key)) return false;
    const call = callAt(key) ?? add({ kind: "call", key, at, ...UNSEEN_CALL });
    const old = "result" in call ? call.result : undefined;
    if (old && (old.at > at || (old.output === output && old.failed === failed))) return false;
    change({ ...call, ...(diffs && { diffs }), result: { output, failed, exitCode, images, at } });
    return true;
  }

  function noticed(event: EventOf<"notice">) {
    const summary = event.summary && startOf(event.summary, SUMMARY_CHARS);
    const cause = causeOf({ status: event.status, summary }, event.agent, launchOf(event.call) ?? launchOf(event.job));
    if (gathering) gathering = change({ ...gathering, cause: heavierCause(gathering.cause, cause) });
    add({ kind: "notice", key: event.key, at: event.at, cause, report: event.report });
  }

  function launched({ agent, job, call: key, kind, worker }: EventOf<"jobStarted">) {
    launches.push({ job, call: key, kind, agent, byWorker: role.parent !== undefined });
    const call = callAt(key);
    if (call)
      change({ ...call, job: { kind, status: "running" }, worker: worker ? agentIdOf(worker, machine) : undefined });
  }

  /** False for a repeat. */
  function fold(event: Event): boolean {
    if (event.type === "call") return called(event);
    if (event.type === "result") return answered(event);
    if (!isPlainEntry(event) && !isFactEvent(event)) return true;
    if (has(event.key)) return false;
    if (isPlainEntry(event)) {
      const { type, agent, ...fields } = event;
      add({ kind: type, ...fields } as Unplaced);
      return true;
    }
    factKeys.add(event.key);
    const { key, at } = event;
    if (event.type === "notice") noticed(event);
    else if (event.type === "jobStarted") launched(event);
    else if (event.type === "turnStarted") {
      // Where a log marks no turn end, the next prompt is the only sign of one.
      if (event.by !== "other" || turnSince === undefined) turnSince = at;
      gathering = event.by === "notice" ? add({ kind: "turn", key, at }) : undefined;
    } else if (event.type === "turnEnded" && (turnSince !== undefined || event.outcome !== "finished")) {
      const durationMs = Math.max(0, at - (turnSince ?? at));
      add({ kind: "end", key, at, outcome: event.outcome, error: event.error, durationMs });
      turnSince = gathering = undefined;
    }
    return true;
  }

  for (const event of input.events) {
    if (!fold(event)) continue;
    fresh.push(event);
    facts.add(event, turnSince !== undefined);
    if (event.type === "reply" || event.type === "thinking" || event.type === "call") gathering = undefined;
  }
  return {
    state: { revision, turnSince, gathering },
    entries: [...entries.values()],
    facts: facts.all,
    launches,
    fresh,
  };
}

/** The call that started a job, as the completion rule's change to that job leaves it. */
export const withJobChange = (call: EntryOf<"call">, change: JobChange, revision: number): EntryOf<"call"> => ({
  ...call,
  revision,
  job: { kind: change.kind, status: change.status, summary: change.summary },
});
