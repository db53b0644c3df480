import { clipEntry, nextEdge } from "@wakeline/rules";
import { agentIdOf, type Entry, partsOfAgentId } from "@wakeline/wire";
import type { Agent } from "../agents/agent.ts";
import { titleOf } from "../agents/summary.ts";
import { cardOfProject, firstVersion, nameOf, type Project } from "../projects/project.ts";
import { BOARD, CLAIMS, type Signals } from "../relay/signals.ts";
import type { Cache } from "./cache.ts";
import { SECTIONS, type Section } from "./commit-function.ts";
import type { Draft } from "./draft.ts";
import { type Field, pack } from "./pack.ts";
import { trim } from "./recent-map.ts";

export const COMMIT = `select * from commit_rows(${SECTIONS.map((_, index) => `$${index + 1}::text`).join(", ")})`;

/** A reader may pass an edge while the commit that takes it back is on its way. */
const COMMIT_TRANSIT_MS = 5_000;
const OPEN_CALLS_KEPT = 16;

const json = JSON.stringify;

function projectWrite({ lookup, now, forgotten }: Draft, project: Project) {
  const cached = lookup.cache.projects.get(project.id);
  const edgeBefore = (cached && nextEdge(cached.project.state)) ?? Number.POSITIVE_INFINITY;
  const edgeAt = nextEdge(project.state);
  const shown = cardOfProject(project);
  const card = shown && json(shown);
  const wasDue = edgeBefore <= now + COMMIT_TRANSIT_MS;
  // Past an edge, readers have a card that was never stored, so one that equals the stored card is news too.
  const isNews = card !== cached?.card || wasDue || forgotten.length > 0;
  return {
    project,
    cached,
    version: cached ? cached.version + 1 : firstVersion(),
    state: json(project.state),
    edgeAt,
    card,
    writesCard: card !== undefined && isNews,
    movesClaims: wasDue || (edgeAt !== undefined && edgeAt < edgeBefore),
  };
}
export type ProjectWrite = ReturnType<typeof projectWrite>;

function projectFields({ project: { state: _, ...doc }, cached, version, edgeAt, state }: ProjectWrite): Field[] {
  const { id, machine, path, fromLogs, behind } = doc;
  return [id, machine, json(path), json(nameOf(path)), version, edgeAt, fromLogs, behind, state, json(doc), !cached];
}

interface EntryWrite {
  readonly agent: number;
  readonly entry: Entry;
  /** As bytes, which the collector need not copy about while the commit is under way. */
  readonly body: Buffer;
  readonly whole: Buffer | null;
}

function agentWrite(draft: Draft, agent: Agent) {
  const cached = draft.lookup.cache.agent(agent.id);
  const written = draft.written.get(agent.id);
  const since = cached?.agent.transcript.revision ?? 0;
  const added: EntryWrite[] = [];
  const changed: EntryWrite[] = [];
  for (const entry of written?.entries.values() ?? []) {
    const clipped = clipEntry(entry);
    const whole = clipped === entry ? null : Buffer.from(json(entry));
    (entry.place > since ? added : changed).push({
      agent: agent.number,
      entry,
      body: Buffer.from(json(clipped)),
      whole,
    });
  }
  const facts: Field[][] = [];
  for (const [key, { ordinal, fact }] of written?.facts ?? []) facts.push([agent.number, ordinal, key, json(fact)]);
  const doc = json(agent);
  // Its document has its revision, its count of facts and its generation, so no other row changes without it.
  return doc === cached?.json ? undefined : { agent, doc, since, added, changed, facts, restarted: written?.restarted };
}
/** `since` is the agent's revision before the commit. */
export type AgentWrite = NonNullable<ReturnType<typeof agentWrite>>;

function agentFields({ agent, doc }: AgentWrite): Field[] {
  const { number, id, project, listed, program, version, startedAt, activeAt, generation, placeholders } = agent;
  const parent = agent.parent && agentIdOf(agent.parent, partsOfAgentId(id).machine);
  const described = [number, id, project, parent, listed, program, version, titleOf(agent)];
  return [...described, startedAt, activeAt, generation, agent.transcript.revision, placeholders, doc];
}

const entryFields = ({ agent, entry, body, whole }: EntryWrite): Field[] => [
  agent,
  entry.place,
  entry.revision,
  entry.key,
  body,
  whole,
];

function rememberAgent(cache: Cache, { agent, doc, added, changed, restarted }: AgentWrite): void {
  const under = cache.projects.get(agent.project);
  if (!under) return;
  const calls = (!restarted && cache.agent(agent.id)?.calls) || new Map<string, Entry>();
  for (const { entry, whole } of changed.concat(added)) {
    if (entry.kind !== "call") continue;
    if (entry.result || whole !== null) calls.delete(entry.key);
    else calls.set(entry.key, entry);
  }
  trim(calls, OPEN_CALLS_KEPT);
  cache.agents.set(agent.id, { agent, json: doc, under, calls });
}

function remember(draft: Draft, projects: readonly ProjectWrite[], agents: readonly AgentWrite[]): void {
  const { cache } = draft.lookup;
  for (const { project, cached, version, card } of projects) {
    const waiting = cached && !draft.drained.has(project.id) ? cached.waiting : [];
    const added = draft.waiting.get(project.id);
    if (added?.length) waiting?.push(added);
    cache.projects.set(project.id, Object.assign(cached ?? {}, { project, version, card, waiting }));
  }
  for (const agent of agents) rememberAgent(cache, agent);
  for (const [pair, { state, stamp, ...source }] of draft.sources) {
    cache.sources.set(pair, { ...source, version: source.version + 1 });
  }
  for (const { project } of draft.forgotten) cache.projects.delete(project);
  cache.trim(draft.now);
}

/** A draft as the parameters of `COMMIT`, with the topics that it moves and a way to take it into the cache. */
export function writeOf(draft: Draft, signals: Signals) {
  // In id order, so that two commits cannot each wait for the other's project.
  const projects = [...draft.projects.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((project) => projectWrite(draft, project));
  const agents = [...draft.agents.values()].flatMap((agent) => agentWrite(draft, agent) ?? []);
  const cards = projects.filter(({ writesCard }) => writesCard);

  const topics = new Set(draft.topics);
  for (const { agent } of agents) topics.add(agent.id);
  const movesClaims = draft.alerts.length + draft.forgotten.length > 0 || projects.some((each) => each.movesClaims);
  if (movesClaims) topics.add(CLAIMS);
  if (movesClaims || cards.length > 0) topics.add(BOARD);

  const one = (value: Field) => [value];
  const numberOf = ({ agent }: AgentWrite) => [agent.number];
  const sections: Record<Section, Buffer | null> = {
    project_rows: pack(projects, projectFields),
    source_rows: pack(draft.sources.values(), (source) => {
      const { machine, id, version, offset, fingerprint, stamp, project, agent, forgotten, state } = source;
      return [machine, id, version + 1, offset, fingerprint, stamp, json(project), agent, forgotten, json(state)];
    }),
    restarted: pack(
      agents.filter(({ restarted }) => restarted),
      numberOf,
    ),
    agent_rows: pack(agents, agentFields),
    new_entries: pack(
      agents.flatMap(({ added }) => added),
      entryFields,
    ),
    changed_entries: pack(
      agents.flatMap(({ changed }) => changed),
      entryFields,
    ),
    fact_rows: pack(
      agents.flatMap(({ facts }) => facts),
      (fields) => fields,
    ),
    launch_rows: pack(draft.launches.values(), ({ project, id, agent, launch }) => [project, id, agent, json(launch)]),
    drained: pack(draft.drained, one),
    waiting_rows: pack(
      projects.filter(({ project }) => draft.waiting.get(project.id)?.length),
      ({ project, version }) => [project.id, version, json(draft.waiting.get(project.id))],
    ),
    usage_rows: pack(draft.usage.values(), ({ machine, key, agent, model, at, tokens }) => {
      return [machine, key, agent, model, at, tokens.input, tokens.output, tokens.cacheRead, tokens.cacheWrite];
    }),
    unknown_rows: pack(draft.unknown, ({ agent, key, record }) => [agent, key, record]),
    title_rows: pack(draft.earlyTitles, ([id, title]) => [id, title && json(title)]),
    tombstones: pack(draft.tombstones, one),
    forgotten_rows: pack(draft.forgotten, ({ number, id, project }) => [number, id, project]),
    round_rows: pack(draft.rounds, ({ project, round }) => {
      return [project, round.number, round.startedAt, round.endedAt, round.outcome, round.reason];
    }),
    alert_rows: pack(draft.alerts, (alert) => [alert.id, alert.project.id, alert.agent, json(alert)]),
    card_rows: pack(cards, ({ project, card }) => [project.id, card]),
    payloads: pack(signals.payloadsOf(topics), one),
    watched: pack(
      agents.filter(({ agent }) => signals.isWatched(agent.id)),
      numberOf,
    ),
  };
  return {
    parameters: SECTIONS.map((section) => sections[section]),
    topics,
    agents,
    projects,
    remember: () => remember(draft, projects, agents),
  };
}
