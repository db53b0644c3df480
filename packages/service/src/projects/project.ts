import { hash, randomInt } from "node:crypto";
import { cardOf, emptyProject, isUnderWay, type ProjectState } from "@wakeline/rules";
import type { AgentSummary, ProjectCard, ProjectId } from "@wakeline/wire";
import type { Agent } from "../agents/agent.ts";
import { summaryOfAgent } from "../agents/summary.ts";

/** Top-level agents on a card, besides those at work. */
export const RECENT_AGENTS = 5;
const AGENTS_AT_WORK = 100;
/** Activity alone moves a card only this often. */
export const ACTIVITY_STEP_MS = 30_000;

/** Plain JSON: all of a project but the completion rule's state. */
export interface ProjectDoc {
  readonly id: ProjectId;
  readonly machine: string;
  readonly path: string;
  readonly repository?: string;
  /** Most recently active first. */
  readonly agents: readonly AgentSummary[];
  readonly agentCount: number;
  readonly branch?: string;
  readonly lastReply?: Agent["lastReply"];
  /** The last round that the person opened. */
  readonly seenRound: number;
  readonly fromLogs: boolean;
  /** Facts wait for the end of a sweep. */
  readonly behind: boolean;
}

export interface Project extends ProjectDoc {
  readonly state: ProjectState;
}

export const projectIdOf = (machine: string, path: string) =>
  hash("sha256", `${machine}/${path}`).slice(0, 20) as ProjectId;

/** Random, so that a project that is forgotten and made again does not pass for its former self in a cache. */
export const firstVersion = () => randomInt(1, 2 ** 47);

export const newProject = (machine: string, path: string): Project => ({
  id: projectIdOf(machine, path),
  machine,
  path,
  agents: [],
  agentCount: 0,
  seenRound: 0,
  fromLogs: false,
  behind: false,
  state: emptyProject(),
});

/** The path may be from any system. */
export const nameOf = (path: string): string => path.split(/[\\/]/).findLast((part) => part !== "") ?? path;

export const isCounted = (agent: Agent | undefined): boolean => agent?.listed === true && agent.parent === undefined;

/** Those that a card shows. */
export function shown(agents: readonly AgentSummary[]): AgentSummary[] {
  let recent = 0;
  let atWork = 0;
  const sorted = agents.toSorted((a, b) => b.activeAt - a.activeAt);
  const chosen = sorted.filter(({ parent, status }) => {
    const isRecent = parent === undefined && ++recent <= RECENT_AGENTS;
    return isRecent || (isUnderWay(status) && ++atWork <= AGENTS_AT_WORK);
  });
  // A worker whose parent's log is gone may be all that a project has.
  return chosen.length > 0 ? chosen : sorted.slice(0, 1);
}

const isSame = (old: AgentSummary, summary: AgentSummary) =>
  summary.activeAt - old.activeAt < ACTIVITY_STEP_MS &&
  (["status", "title", "program", "parent", "headless", "model"] as const).every((name) => old[name] === summary[name]);

/** The project once one of its agents has gone from `before` to `agent`. */
export function withAgent(project: Project, before: Agent | undefined, agent: Agent): Project {
  if (!agent.listed) return project;
  const summary = summaryOfAgent(agent);
  const old = project.agents.find(({ id }) => id === agent.id);
  const agents =
    old && isSame(old, summary) ? project.agents : shown([summary, ...project.agents.filter((other) => other !== old)]);
  const agentCount = project.agentCount + Number(isCounted(agent)) - Number(isCounted(before));
  if (agent.parent !== undefined) return { ...project, agents, agentCount };

  const isLatest = agents.find(({ parent }) => parent === undefined)?.id === agent.id;
  const hasReplied = agent.lastReply && agent.lastReply.at >= (project.lastReply?.at ?? 0);
  return {
    ...project,
    agents,
    agentCount,
    branch: isLatest ? (agent.branch ?? project.branch) : (project.branch ?? agent.branch),
    lastReply: hasReplied ? agent.lastReply : project.lastReply,
  };
}

/** How its host stands is added when the board is read, and only where the project depends on that host. */
export type StoredCard = ProjectCard & Pick<ProjectDoc, "fromLogs">;

/** Nothing for a project that has no agent to show. */
export function cardOfProject(project: Project): StoredCard | undefined {
  const { id, machine, path, repository, branch, agents, agentCount, state } = project;
  const activeAt = agents[0]?.activeAt;
  if (activeAt === undefined) return undefined;
  return {
    id,
    machine,
    path,
    name: nameOf(path),
    repository,
    branch,
    ...cardOf(state, project),
    activeAt,
    agents,
    agentCount,
    lastReply: project.lastReply?.text,
    catchingUp: project.behind || undefined,
    fromLogs: project.fromLogs,
  };
}
