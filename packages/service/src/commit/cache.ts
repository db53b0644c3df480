import type { Fact, RuleOptions } from "@wakeline/rules";
import type { AgentId, Entry, ProjectId } from "@wakeline/wire";
import type { Agent } from "../agents/agent.ts";
import type { Project } from "../projects/project.ts";

const PROJECTS_KEPT = 10_000;
const AGENTS_KEPT = 10_000;
const SOURCES_KEPT = 5_000;

export interface CachedProject {
  project: Project;
  version: number;
  /** As stored. */
  card: string | undefined;
  /** The facts that wait, where all of them are known. */
  waiting: readonly Fact[] | undefined;
}

export interface CachedAgent {
  agent: Agent;
  /** As stored. */
  json: string;
  /** The agent is good for as long as this very object is its project's entry. */
  readonly under: CachedProject;
  /** Calls that wait for their results, by key. */
  readonly calls: Map<string, Entry>;
}

export interface Source {
  readonly machine: string;
  readonly id: string;
  /** As stored, or 0. */
  readonly version: number;
  readonly offset: number;
  readonly fingerprint: string;
  readonly project: string | null;
  readonly agent: string | null;
  readonly forgotten: boolean;
}

/** No machine's name holds a slash, and no project's id does. */
export const pairOf = (owner: string, id: string) => `${owner}/${id}`;

/** A map keeps the order of insertion, so this makes the key the last to be dropped. */
export function keep<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
  map.delete(key);
  map.set(key, value);
}

export function trim(map: Map<unknown, unknown>, size: number): void {
  if (map.size <= size) return;
  for (const key of map.keys()) {
    map.delete(key);
    if (map.size <= size) return;
  }
}

/** Rows as they were last read or written. Any may be stale: a commit checks the versions that it was decided on. */
export class Cache {
  readonly projects = new Map<ProjectId, CachedProject>();
  readonly agents = new Map<AgentId, CachedAgent>();
  readonly sources = new Map<string, Source>();
  /** Of machines that have a host. A change to them raises the versions of all that machine's projects. */
  readonly options = new Map<string, RuleOptions>();

  agent(id: AgentId): CachedAgent | undefined {
    const cached = this.agents.get(id);
    return cached && this.projects.get(cached.agent.project) === cached.under ? cached : undefined;
  }

  trim(): void {
    trim(this.projects, PROJECTS_KEPT);
    trim(this.agents, AGENTS_KEPT);
    trim(this.sources, SOURCES_KEPT);
  }
}
