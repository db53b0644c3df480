import type { ClosedRound, Fact, Launch, RuleOptions, Stored } from "@wakeline/rules";
import type { AgentId, Alert, Entry, EventOf, Position, ProjectId, Tokens } from "@wakeline/wire";
import type { Agent, Title } from "../agents/agent.ts";
import { type Project, withAgent } from "../projects/project.ts";
import { pairOf, type Source } from "./cache.ts";
import type { Lookup, Vacancy } from "./lookup.ts";

/** One agent's new and changed rows. */
export interface Written {
  readonly entries: Map<string, Entry>;
  readonly facts: Map<string, { readonly ordinal: number; readonly fact: Fact }>;
  /** Its stored entries and facts go. */
  readonly restarted: boolean;
}

export interface Usage extends Pick<EventOf<"usage">, "key" | "model" | "at" | "tokens"> {
  readonly machine: string;
  readonly agent: number;
}

const largest = (a: Tokens, b: Tokens): Tokens => ({
  input: Math.max(a.input, b.input),
  output: Math.max(a.output, b.output),
  cacheRead: Math.max(a.cacheRead, b.cacheRead),
  cacheWrite: Math.max(a.cacheWrite, b.cacheWrite),
});

/** All that one commit will write, laid over the stored rows so that each change sees those before it. */
export class Draft {
  /** Every project that was read, since writing it is what checks its version. */
  readonly projects = new Map<ProjectId, Project>();
  readonly agents = new Map<AgentId, Agent>();
  readonly written = new Map<AgentId, Written>();
  readonly sources = new Map<string, Source & Pick<Position, "stamp" | "state">>();
  readonly launches = new Map<string, { project: ProjectId; id: string; agent: number; launch: Launch }>();
  readonly waiting = new Map<ProjectId, Fact[]>();
  /** Projects whose stored waiting facts go. */
  readonly drained = new Set<ProjectId>();
  readonly usage = new Map<string, Usage>();
  readonly unknown: { agent: number; key: string; record: string }[] = [];
  /** `undefined` deletes one. */
  readonly earlyTitles = new Map<AgentId, Title | undefined>();
  readonly tombstones = new Set<AgentId>();
  readonly forgotten: Agent[] = [];
  readonly rounds: { project: ProjectId; round: ClosedRound }[] = [];
  readonly alerts: Alert[] = [];
  /** To signal, beside those of the rows that changed. */
  readonly topics = new Set<string>();

  readonly lookup: Lookup;
  readonly now: number;

  constructor(lookup: Lookup, now: number) {
    this.lookup = lookup;
    this.now = now;
  }

  optionsOf(machine: string): RuleOptions {
    return this.lookup.cache.options.get(machine) ?? {};
  }

  project(id: ProjectId): Project | undefined {
    const project = this.projects.get(id) ?? this.lookup.project(id)?.project;
    if (project) this.putProject(project);
    return project;
  }

  putProject(project: Project): void {
    this.projects.set(project.id, project);
  }

  agent(id: AgentId): Agent | undefined {
    const agent = this.agents.get(id) ?? this.lookup.agent(id);
    if (agent) this.project(agent.project);
    return agent;
  }

  vacancy(id: AgentId): Vacancy | undefined {
    const stored = this.lookup.vacancies.get(id);
    if (!stored) return undefined;
    const forgotten = stored.forgotten || this.tombstones.has(id);
    return { ...stored, forgotten, title: this.earlyTitles.get(id) ?? stored.title };
  }

  putAgent(agent: Agent): void {
    const before = this.agent(agent.id);
    const project = this.project(agent.project);
    this.agents.set(agent.id, agent);
    if (project) this.putProject(withAgent(project, before, agent));
  }

  forget(agent: Agent): void {
    this.forgotten.push(agent);
    this.tombstones.add(agent.id);
    this.topics.add(agent.id);
  }

  restart({ id }: Agent): void {
    this.written.set(id, { entries: new Map(), facts: new Map(), restarted: true });
  }

  #writtenOf({ id }: Agent): Written {
    const written = this.written.getOrInsertComputed(id, () => ({
      entries: new Map(),
      facts: new Map(),
      restarted: false,
    }));
    return written;
  }

  entry(agent: Agent, key: string, mode: "load" | "at hand"): Entry | undefined {
    const { entries, restarted } = this.#writtenOf(agent);
    return entries.get(key) ?? (restarted ? undefined : this.lookup.entry(agent.id, key, mode));
  }

  putEntry(agent: Agent, entry: Entry): void {
    this.#writtenOf(agent).entries.set(entry.key, entry);
  }

  putFact(agent: Agent, ordinal: number, fact: Fact): void {
    this.#writtenOf(agent).facts.set(fact.key, { ordinal, fact });
  }

  /** What the fold of an agent's entries may ask. The entries that it needs were wanted before the draft began. */
  storedOf(agent: Agent): Stored {
    const { entries, facts, restarted } = this.#writtenOf(agent);
    return {
      has: (key) => entries.has(key) || facts.has(key) || (!restarted && this.lookup.has(agent.id, key)),
      entry: (key) => this.entry(agent, key, "at hand"),
      launch: (id) => this.launches.get(pairOf(agent.project, id))?.launch ?? this.lookup.launch(agent.project, id),
    };
  }

  putLaunch({ project, number }: Agent, launch: Launch): void {
    for (const id of [launch.job, launch.call]) {
      if (id !== undefined) this.launches.set(pairOf(project, id), { project, id, agent: number, launch });
    }
  }

  addUsage(usage: Usage): void {
    const pair = pairOf(usage.machine, usage.key);
    const first = this.usage.get(pair);
    this.usage.set(pair, first ? { ...first, tokens: largest(first.tokens, usage.tokens) } : usage);
  }

  addWaiting(project: ProjectId, facts: readonly Fact[]): void {
    this.waiting.set(project, (this.waiting.get(project) ?? []).concat(facts));
  }

  waitingOf(project: ProjectId): Fact[] {
    const stored = this.drained.has(project) ? [] : this.lookup.waiting(project);
    return stored.concat(this.waiting.get(project) ?? []);
  }

  takeWaiting(project: ProjectId): Fact[] {
    const facts = this.waitingOf(project);
    this.drained.add(project);
    this.waiting.delete(project);
    return facts;
  }
}
