import { type Fact, foldEntries, isPassing } from "@wakeline/rules";
import { type Append, agentIdOf, type Event, type EventOf, type ProjectId } from "@wakeline/wire";
import {
  type Agent,
  afterEvents,
  described,
  draftAfter,
  lineOf,
  newAgent,
  startedOver,
  titleAfter,
} from "../agents/agent.ts";
import type { Draft } from "../commit/draft.ts";
import { newProject } from "../projects/project.ts";

/** An append as it reached the service. */
export interface Arrival {
  readonly append: Append;
  readonly machine: string;
  /** The id of `append.project`. */
  readonly project: ProjectId | undefined;
  /** On the service's clock. */
  readonly now: number;
  /** Its events by agent key, in order. */
  readonly events: ReadonlyMap<string, readonly Event[]>;
}

const onOurClock = ({ append, now }: Arrival, at: number) => Math.max(0, Math.min(now, at + now - append.now));

export const descriptionIn = (events: readonly Event[]) => events.find((event) => event.type === "agent");

/** Whether the agent, or the parent of one that is not stored, has been forgotten. */
export function isForgotten(draft: Draft, { machine, events }: Arrival, key: string): boolean {
  const id = agentIdOf(key, machine);
  if (draft.agent(id)) return false;
  const parent = descriptionIn(events.get(key) ?? [])?.parent;
  if (parent !== undefined && draft.vacancy(agentIdOf(parent, machine))?.forgotten) draft.tombstones.add(id);
  return draft.vacancy(id)?.forgotten === true;
}

function create(draft: Draft, arrival: Arrival, given: { key: string; project: ProjectId; at: number }) {
  const { key, project, at } = given;
  const id = agentIdOf(key, arrival.machine);
  const vacancy = draft.vacancy(id);
  if (!vacancy || vacancy.forgotten) return undefined;
  if (vacancy.title) draft.earlyTitles.set(id, undefined);
  return newAgent({
    number: vacancy.number,
    id,
    key,
    project,
    startedAt: onOurClock(arrival, at),
    title: vacancy.title,
  });
}

/** The agent that these events are the first of. Of one that cannot be placed, only the title is kept. */
function admit(draft: Draft, arrival: Arrival, key: string, events: readonly Event[]): Agent | undefined {
  const { append, machine } = arrival;
  const first = events.find(({ type }) => type !== "title");
  const parent = descriptionIn(events)?.parent;
  const project =
    (parent === undefined ? undefined : draft.agent(agentIdOf(parent, machine))?.project) ?? arrival.project;
  if (first && project) {
    if (!draft.project(project) && append.project) draft.putProject(newProject(machine, append.project.path));
    return create(draft, arrival, { key, project, at: first.at });
  }
  const id = agentIdOf(key, machine);
  const before = draft.vacancy(id)?.title;
  const title = titleAfter(before, events);
  if (title !== before) draft.earlyTitles.set(id, title);
  return undefined;
}

/** A worker is listed from its launch, before its own log says anything. */
function launchWorker(draft: Draft, arrival: Arrival, parent: Agent, launch: EventOf<"jobStarted">) {
  const { worker: key, job, at, description } = launch;
  if (key === undefined || key === parent.key) return;
  const known = draft.agent(agentIdOf(key, arrival.machine));
  const worker = known ?? create(draft, arrival, { key, project: parent.project, at });
  if (!worker || worker.listed || worker.project !== parent.project) return;
  const program = known?.program ?? parent.program;
  const named = {
    program,
    parent: parent.key,
    job: worker.job ?? job,
    firstPrompt: worker.firstPrompt ?? (description && lineOf(description)),
  };
  draft.putAgent({ ...worker, ...named, listed: true, status: "starting" });
}

/** A log is the whole truth about its agent: it replaces what a stream told, and a stream adds only drafts to it. */
function fed(draft: Draft, agent: Agent, { stream, source }: Append, events: readonly Event[]): Agent {
  if (agent.feed === "log" || events.every(({ type }) => type === "title")) return agent;
  if (stream) return { ...agent, feed: "stream" };
  if (!source) return agent;
  if (agent.feed === undefined) return { ...agent, feed: "log" };
  draft.restart(agent);
  return { ...startedOver(agent), feed: "log" };
}

/** Applies one agent's events, and gives the facts in them for its project. */
export function applyEvents(
  draft: Draft,
  arrival: Arrival,
  key: string,
): { project: ProjectId; facts: Fact[] } | undefined {
  const { append, machine } = arrival;
  const given = arrival.events.get(key) ?? [];
  if (isForgotten(draft, arrival, key)) return undefined;
  const known = draft.agent(agentIdOf(key, machine)) ?? admit(draft, arrival, key, given);
  if (!known) return undefined;

  let agent: Agent = { ...fed(draft, known, append, given), draft: draftAfter(known.draft, given) };
  const events: Event[] = [];
  for (const event of append.stream && agent.feed === "log" ? [] : given) {
    if (event.type === "agent") agent = described(agent, event);
    // A description is a fact only when it creates the agent.
    if (event.type === "agent" && (event.observed || agent.listed)) continue;
    if (event.type === "agent") agent = { ...agent, listed: true, status: "starting" };
    events.push(event);
  }

  const folded = foldEntries({ machine, role: agent, state: agent.transcript, events, stored: draft.storedOf(agent) });
  let ordinal = agent.facts;
  for (const entry of folded.entries) draft.putEntry(agent, entry);
  for (const launch of folded.launches) draft.putLaunch(agent, launch);
  for (const fact of folded.facts)
    if (!isPassing(fact) && fact.type !== "created") draft.putFact(agent, ++ordinal, fact);
  agent = afterEvents(agent, folded.fresh, (at) => onOurClock(arrival, at));
  draft.putAgent({ ...agent, transcript: folded.state, facts: ordinal });

  for (const event of folded.fresh) {
    if (event.type === "jobStarted") launchWorker(draft, arrival, agent, event);
    else if (event.type === "unknown")
      draft.unknown.push({ agent: agent.number, key: event.key, record: event.record });
    else if (event.type === "usage") {
      draft.addUsage({ ...event, machine, agent: agent.number });
      draft.topics.add(agent.id);
    }
  }
  return { project: agent.project, facts: folded.facts };
}
