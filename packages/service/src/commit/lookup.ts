import type { Fact, Launch } from "@wakeline/rules";
import type { AgentId, Entry, MachineSummary, ProjectId } from "@wakeline/wire";
import type { Agent, Title } from "../agents/agent.ts";
import { type Cache, type CachedProject, pairOf, type Source } from "./cache.ts";

/** What the store has under the id of an agent that does not exist. */
export interface Vacancy {
  /** Reserved for it. */
  readonly number: number;
  readonly forgotten: boolean;
  readonly title: Title | undefined;
}

/** What the next load must fetch. Pairs are kept under `pairOf`. */
export class Wants {
  readonly agents = new Set<AgentId>();
  readonly projects = new Set<ProjectId>();
  readonly machines = new Set<string>();
  readonly sources = new Map<string, readonly [machine: string, id: string]>();
  readonly entries = new Map<string, readonly [agent: AgentId, key: string]>();
  readonly keys = new Map<string, readonly [agent: AgentId, key: string]>();
  readonly launches = new Map<string, readonly [project: ProjectId, id: string]>();
  readonly waiting = new Set<ProjectId>();
  presence = false;

  /** A want of an entry, a key, a launch or waiting facts comes with one of its agent or project. */
  get any(): boolean {
    return this.presence || this.agents.size + this.projects.size + this.sources.size > 0;
  }
}

/** Keys may hold slashes, but no control character. */
export const keyOf = (agent: AgentId, key: string) => `${agent}\n${key}`;

/**
 * The stored rows, for one attempt at a commit. Asking for one that is not at hand gives nothing and notes the want;
 * whatever was decided with wants open is decided again once they are loaded.
 */
export class Lookup {
  wants = new Wants();
  // What this attempt has loaded beside the cache. `undefined` under a key means that the row does not exist.
  readonly vacancies = new Map<AgentId, Vacancy>();
  readonly loadedProjects = new Set<ProjectId>();
  readonly loadedSources = new Set<string>();
  readonly entries = new Map<string, Entry | undefined>();
  readonly keys = new Map<string, boolean>();
  readonly launches = new Map<string, Launch | undefined>();
  machines: ReadonlyMap<string, MachineSummary> | undefined;

  readonly cache: Cache;
  /** Look keys up. Otherwise they are taken to be new, and a unique index refuses the commit if one is not. */
  readonly expectsRepeats: boolean;

  constructor(cache: Cache, expectsRepeats: boolean) {
    this.cache = cache;
    this.expectsRepeats = expectsRepeats;
  }

  project(id: ProjectId, machine?: string): CachedProject | undefined {
    const cached = this.cache.projects.get(id);
    if (cached || this.loadedProjects.has(id)) return cached;
    this.wants.projects.add(id);
    if (machine !== undefined) this.wants.machines.add(machine);
    return undefined;
  }

  agent(id: AgentId): Agent | undefined {
    const cached = this.cache.agent(id);
    if (!cached && !this.vacancies.has(id)) this.wants.agents.add(id);
    return cached?.agent;
  }

  /** A decision that writes no position has no version to check, so it must ask for a `fresh` one. */
  source(machine: string, id: string, fresh = false): Source | undefined {
    const pair = pairOf(machine, id);
    const cached = this.cache.sources.get(pair);
    if ((fresh || !cached) && !this.loadedSources.has(pair)) this.wants.sources.set(pair, [machine, id]);
    return cached;
  }

  entry(agent: AgentId, key: string, mode: "load" | "at hand"): Entry | undefined {
    const pair = keyOf(agent, key);
    const entry = this.entries.get(pair) ?? this.cache.agent(agent)?.calls.get(key);
    if (entry || mode === "at hand" || this.entries.has(pair) || this.vacancies.has(agent)) return entry;
    this.wants.entries.set(pair, [agent, key]);
    this.wants.agents.add(agent);
    return undefined;
  }

  /** Whether the agent is known to have an entry or a fact with this key. */
  has(agent: AgentId, key: string): boolean {
    return this.keys.size > 0 && this.keys.get(keyOf(agent, key)) === true;
  }

  wantKey(agent: AgentId, key: string): void {
    const pair = keyOf(agent, key);
    if (this.keys.has(pair) || this.vacancies.has(agent)) return;
    this.wants.keys.set(pair, [agent, key]);
    this.wants.agents.add(agent);
  }

  launch(project: ProjectId, id: string): Launch | undefined {
    const pair = pairOf(project, id);
    if (this.launches.has(pair)) return this.launches.get(pair);
    this.wants.launches.set(pair, [project, id]);
    this.wants.projects.add(project);
    return undefined;
  }

  waiting(project: ProjectId): readonly Fact[] {
    const cached = this.cache.projects.get(project);
    if (!cached || cached.waiting) return cached?.waiting?.flat() ?? [];
    this.wants.waiting.add(project);
    this.wants.projects.add(project);
    return [];
  }

  machine(name: string): MachineSummary | undefined {
    this.wants.presence ||= !this.machines;
    return this.machines?.get(name);
  }
}
