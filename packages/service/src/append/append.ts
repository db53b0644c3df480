import { entryNeeds, type Fact } from "@wakeline/rules";
import { type Append, agentIdOf, type Position, type ProjectId, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { pairOf } from "../commit/cache.ts";
import type { Committer } from "../commit/committer.ts";
import type { Draft } from "../commit/draft.ts";
import type { Lookup } from "../commit/lookup.ts";
import { isAway } from "../machines/presence.ts";
import { handedToStream } from "../projects/hand-over.ts";
import { applyLongHistory } from "../projects/long-history.ts";
import { projectIdOf } from "../projects/project.ts";
import { catchUp } from "../projects/record.ts";
import type { WaitingFact } from "../projects/waiting.ts";
import { type Handlers, machineOf, type Session } from "../relay/session.ts";
import { type Arrival, applyEvents, descriptionIn, isForgotten } from "./agent-events.ts";

type Mark = Pick<Position, "offset" | "fingerprint">;
const isAt = (a: Mark | undefined, b: Mark | undefined) => a?.offset === b?.offset && a?.fingerprint === b?.fingerprint;

/** A reader makes a patch only when it is asked for, and most are replaced before that. */
const DIFFS_BYTES = 2048;

/** About how much text a value holds. */
function sizeOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? value.length + 16 : 16;
  let size = 0;
  for (const name in value) size += name === "diffs" ? DIFFS_BYTES : sizeOf(value[name as keyof object]);
  return size;
}

function prepare(lookup: Lookup, { append, machine, project, events: groups }: Arrival): void {
  if (append.source) lookup.source(machine, append.source.id);
  if (project) lookup.project(project, machine);
  for (const [key, events] of groups) {
    const id = agentIdOf(key, machine);
    const agent = lookup.agent(id);
    const calls = new Set<string>();
    for (const event of events) {
      if (event.type === "call") calls.add(event.key);
      else if (event.type === "agent" && event.parent && !agent) lookup.agent(agentIdOf(event.parent, machine));
      else if (event.type === "jobStarted" && event.worker) lookup.agent(agentIdOf(event.worker, machine));
    }
    const { created, changed, facts, launches } = entryNeeds(events);
    const home = agent?.project ?? project;
    if (home) for (const launch of launches) lookup.launch(home, launch);
    for (const call of changed) {
      if (!lookup.expectsRepeats && calls.has(call)) continue;
      if (!lookup.entry(id, call, "load") && lookup.expectsRepeats) lookup.wantKey(id, call);
    }
    if (lookup.expectsRepeats) for (const each of [...created, ...facts]) lookup.wantKey(id, each);
  }
}

/** Compares and swaps the source's position. Anything but `moved` is the whole answer to the append. */
function moveSource(draft: Draft, arrival: Arrival): "moved" | "repeat" | RelayError {
  const { append, machine } = arrival;
  if (!append.source) return "moved";
  const { id, from, to } = append.source;
  const pair = pairOf(machine, id);
  const stored = draft.sources.get(pair) ?? draft.lookup.source(machine, id);
  const forgotten = () => new RelayError({ reason: "forgotten", message: `The source ${id} has been forgotten.` });
  if (stored?.forgotten) return forgotten();
  if (!isAt(stored, from)) {
    draft.lookup.source(machine, id, true);
    if (isAt(stored, to)) return "repeat";
    return new RelayError({ reason: "position-moved", message: `The source ${id} is at another position.` });
  }

  const owner = stored?.agent ? undefined : descriptionIn(append.events)?.agent;
  const agent = owner === undefined ? (stored?.agent ?? null) : agentIdOf(owner, machine);
  const source = { ...to, machine, id, agent, version: stored?.version ?? 0 };
  if (owner !== undefined && isForgotten(draft, arrival, owner)) {
    draft.sources.set(pair, { ...source, state: "", project: null, forgotten: true });
    return forgotten();
  }
  draft.sources.set(pair, { ...source, project: append.project?.path ?? stored?.project ?? null, forgotten: false });
  return "moved";
}

/** Hands a project its facts, or leaves them to wait for the rest of its logs. */
function deliver(draft: Draft, { append, machine, now, project: named }: Arrival, id: ProjectId, facts: Fact[]): void {
  const known = draft.project(id);
  if (!known) return;
  const stored = append.stream ? handedToStream(draft, known, facts) : known;
  const fromLog = append.source !== undefined && !append.stream;
  const hasHost = draft.optionsOf(machine).alertsFrom !== undefined;
  const repository = (id === named && append.project?.repository) || stored.repository;
  const project = { ...stored, repository, fromLogs: stored.fromLogs || (fromLog && hasHost) };
  // What a hook, a registry, a stream or an index of titles reports says nothing of how far the logs have been read.
  const fromIndex = !append.project && append.events.every(({ type }) => type === "title");
  const isAside = project.fromLogs && (!fromLog || fromIndex) && append.events.length > 0;
  const waits = append.behind === true || (isAside && (project.behind || isAway(draft.lookup.machine(machine))));
  draft.putProject(waits ? { ...project, behind: true } : project);
  const moment = { now, senderNow: append.now };
  if (!waits) catchUp(draft, id, facts, moment);
  else if (isAside)
    draft.addWaiting(
      id,
      facts.map((fact): WaitingFact => ({ ...fact, aside: true })),
    );
  else {
    draft.addWaiting(id, facts);
    applyLongHistory(draft, id, facts, moment);
  }
}

export function appendHandlers(committer: Committer): Handlers<"append"> {
  /** A known agent keeps its project, so a sweep may leave others behind than the one that it names. */
  const strays = new WeakMap<Session, Map<ProjectId, ProjectId | undefined>>();

  function decide(draft: Draft, arrival: Arrival, left: Map<ProjectId, ProjectId | undefined>) {
    const moved = moveSource(draft, arrival);
    if (moved !== "moved") return moved === "repeat" ? undefined : moved;

    const { append, project: named } = arrival;
    const factsOf = new Map<ProjectId, Fact[]>(named && [[named, []]]);
    for (const [stray, sweep] of left) if (sweep === named && draft.project(stray)?.behind) factsOf.set(stray, []);
    for (const key of arrival.events.keys()) {
      const applied = applyEvents(draft, arrival, key);
      if (applied) factsOf.set(applied.project, (factsOf.get(applied.project) ?? []).concat(applied.facts));
    }
    for (const [id, facts] of factsOf) {
      if (append.behind && id !== named) left.set(id, named);
      deliver(draft, arrival, id, facts);
    }
    return undefined;
  }

  function submit(append: Append, session: Session, machine: string, now: number) {
    const project = append.project && projectIdOf(machine, append.project.path);
    if (project && append.behind) session.sweeping?.add(project);
    const arrival = { append, machine, project, now, events: Map.groupBy(append.events, ({ agent }) => agent) };
    const left = strays.getOrInsertComputed(session, () => new Map<ProjectId, ProjectId | undefined>());
    const committed = committer.submit((draft) => decide(draft, arrival, left), {
      prepare: (lookup) => prepare(lookup, arrival),
      bytes: sizeOf(append.events),
    });
    return Effect.as(committed, { machine });
  }

  return {
    append: (append, session) =>
      Effect.flatMap(machineOf(session, append.machine), (machine) =>
        Effect.clockWith((clock) => submit(append, session, machine, clock.currentTimeMillisUnsafe())),
      ),
  };
}
