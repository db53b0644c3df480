import { clipEntry, nextEdge } from "@wakeline/rules";
import { agentIdOf, type Entry, partsOfAgentId } from "@wakeline/wire";
import type { Agent } from "../agents/agent.ts";
import { titleOf } from "../agents/summary.ts";
import { cardOfProject, firstVersion, nameOf, type Project } from "../projects/project.ts";
import { BOARD, type Signals } from "../relay/signals.ts";
import { type Cache, keep, trim } from "./cache.ts";
import { SECTIONS, type Section } from "./commit-function.ts";
import type { Draft } from "./draft.ts";
import { type Field, pack } from "./pack.ts";

export const COMMIT = `select commit_rows(${SECTIONS.map((_, index) => `$${index + 1}::text`).join(", ")})`;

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
  // Past an edge, readers have a card that was never stored, so one that equals the stored card is news too.
  const isNews = card !== cached?.card || edgeBefore <= now + COMMIT_TRANSIT_MS || forgotten.length > 0;
  return {
    project,
    cached,
    version: cached ? cached.version + 1 : firstVersion(),
    edgeAt,
    card,
    writesCard: card !== undefined && isNews,
    wakesSooner: edgeAt !== undefined && edgeAt < edgeBefore,
  };
}
type ProjectWrite = ReturnType<typeof projectWrite>;

function projectFields({ project: { state, ...doc }, cached, version, edgeAt }: ProjectWrite): Field[] {
  const { id, machine, path, fromLogs, behind } = doc;
  return [
    id,
    machine,
    json(path),
    json(nameOf(path)),
    version,
    edgeAt,
    fromLogs,
    behind,
    json(state),
    json(doc),
    !cached,
  ];
}

interface AgentWrite {
  readonly agent: Agent;
  readonly doc: string;
}

function agentFields({ agent, doc }: AgentWrite): Field[] {
  const { number, id, project, listed, program, version, startedAt, activeAt, generation, placeholders } = agent;
  const parent = agent.parent && agentIdOf(agent.parent, partsOfAgentId(id).machine);
  const described = [number, id, project, parent, listed, program, version, titleOf(agent)];
  return [...described, startedAt, activeAt, generation, agent.transcript.revision, placeholders, doc];
}

function entryFields([agent, entry]: readonly [number, Entry]): Field[] {
  const body = clipEntry(entry);
  return [agent, entry.place, entry.revision, entry.key, json(body), body === entry ? null : json(entry)];
}

/** The rows of each agent's transcript, apart by what is done with them. */
function transcriptRows(draft: Draft) {
  const added: [number, Entry][] = [];
  const changed: [number, Entry][] = [];
  const facts: Field[][] = [];
  const restarted: number[] = [];
  for (const [id, written] of draft.written) {
    const number = draft.agents.get(id)?.number;
    if (number === undefined) continue;
    const storedUpTo = draft.lookup.cache.agent(id)?.agent.transcript.revision ?? 0;
    for (const entry of written.entries.values()) (entry.place > storedUpTo ? added : changed).push([number, entry]);
    for (const [key, { ordinal, fact }] of written.facts) facts.push([number, ordinal, key, json(fact)]);
    if (written.restarted) restarted.push(number);
  }
  return { added, changed, facts, restarted };
}

function rememberAgent(cache: Cache, draft: Draft, { agent, doc }: AgentWrite): void {
  const under = cache.projects.get(agent.project);
  if (!under) return;
  const written = draft.written.get(agent.id);
  const calls = (!written?.restarted && cache.agent(agent.id)?.calls) || new Map<string, Entry>();
  for (const entry of written?.entries.values() ?? []) {
    if (entry.kind !== "call") continue;
    if (entry.result || clipEntry(entry) !== entry) calls.delete(entry.key);
    else calls.set(entry.key, entry);
  }
  trim(calls, OPEN_CALLS_KEPT);
  keep(cache.agents, agent.id, { agent, json: doc, under, calls });
}

function remember(draft: Draft, projects: readonly ProjectWrite[], agents: readonly AgentWrite[]): void {
  const { cache } = draft.lookup;
  for (const { project, cached, version, card } of projects) {
    const stored = cached && !draft.drained.has(project.id) ? cached.waiting : [];
    const waiting = stored?.concat(draft.waiting.get(project.id) ?? []);
    keep(cache.projects, project.id, Object.assign(cached ?? {}, { project, version, card, waiting }));
  }
  for (const agent of agents) rememberAgent(cache, draft, agent);
  for (const [pair, { state, stamp, ...source }] of draft.sources) {
    keep(cache.sources, pair, { ...source, version: source.version + 1 });
  }
  for (const { project } of draft.forgotten) cache.projects.delete(project);
}

/** A draft as the parameters of `COMMIT`, with the topics that it moves and a way to take it into the cache. */
export function writeOf(draft: Draft, signals: Signals) {
  // In id order, so that two commits cannot each wait for the other's project.
  const projects = [...draft.projects.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((project) => projectWrite(draft, project));
  const agents = [...draft.agents.values()]
    .map((agent): AgentWrite => ({ agent, doc: json(agent) }))
    .filter(({ agent, doc }) => doc !== draft.lookup.cache.agent(agent.id)?.json);
  const cards = projects.filter(({ writesCard }) => writesCard);
  const { added, changed, facts, restarted } = transcriptRows(draft);

  const topics = new Set(draft.topics);
  for (const { agent } of agents) topics.add(agent.id);
  const boardRows = cards.length + draft.alerts.length + draft.forgotten.length;
  if (boardRows > 0 || projects.some(({ wakesSooner }) => wakesSooner)) topics.add(BOARD);

  const one = (value: Field) => [value];
  const sections: Record<Section, string | null> = {
    project_rows: pack(projects, projectFields),
    source_rows: pack(draft.sources.values(), (source) => {
      const { machine, id, version, offset, fingerprint, stamp, project, agent, forgotten, state } = source;
      return [machine, id, version + 1, offset, fingerprint, stamp, json(project), agent, forgotten, json(state)];
    }),
    restarted: pack(restarted, one),
    agent_rows: pack(agents, agentFields),
    new_entries: pack(added, entryFields),
    changed_entries: pack(changed, entryFields),
    fact_rows: pack(facts, (fields) => fields),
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
  };
  return {
    parameters: SECTIONS.map((section) => sections[section]),
    topics,
    agents: agents.map(({ agent }) => agent),
    remember: () => remember(draft, projects, agents),
  };
}
