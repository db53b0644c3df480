import type { Fact, RuleOptions } from "@wakeline/rules";
import type { AgentId, Entry, ProjectId } from "@wakeline/wire";
import type { Agent } from "../agents/agent.ts";
import type { Project } from "../projects/project.ts";
import { RecentMap, trim } from "./recent-map.ts";

const PROJECTS_KEPT = 10_000;
const AGENTS_KEPT = 10_000;
const SOURCES_KEPT = 5_000;
/** A row that rests this long goes within as long again, so memory follows the work under way and not the history. */
export const REST_MS = 2 * 60_000;

export interface CachedProject {
  project: Project;
  version: number;
  /** As stored. */
  card: string | undefined;
  /** The facts that wait, a list for each commit, where all of them are known. */
  waiting: (readonly Fact[])[] | undefined;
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

/** Rows as they were last read or written. Any may be stale: a commit checks the versions that it was decided on. */
export class Cache {
  readonly projects = new RecentMap<ProjectId, CachedProject>();
  readonly agents = new RecentMap<AgentId, CachedAgent>();
  readonly sources = new RecentMap<string, Source>();
  /** Of machines that have a host. A change to them raises the versions of all that machine's projects. */
  readonly options = new Map<string, RuleOptions>();
  #sweptAt = 0;

  agent(id: AgentId): CachedAgent | undefined {
    const cached = this.agents.get(id);
    return cached && this.projects.get(cached.agent.project) === cached.under ? cached : undefined;
  }

  /** Only between commits: an attempt relies on what it has loaded. */
  trim(now: number): void {
    trim(this.projects, PROJECTS_KEPT);
    trim(this.agents, AGENTS_KEPT);
    trim(this.sources, SOURCES_KEPT);
    if (Math.abs(now - this.#sweptAt) < REST_MS) return;
    this.#sweptAt = now;
    for (const rows of [this.projects, this.agents, this.sources]) rows.sweep();
  }
}
