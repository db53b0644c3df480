import type { Role } from "./facts.ts";
import type { Agent, Job, ProjectState } from "./state.ts";

export const findAgent = (state: ProjectState, key: string | undefined): Agent | undefined =>
  key === undefined ? undefined : state.agents.find((agent) => agent.key === key);

/** The agent, taken into the state if it was at rest. */
export function agentFor(state: ProjectState, key: string, role: Role): Agent {
  let agent = findAgent(state, key);
  if (!agent) {
    agent = { key, queue: [], taken: [], activeAt: state.clock };
    state.agents.push(agent);
  }
  return Object.assign(agent, {
    parent: role.parent ?? agent.parent,
    job: role.job ?? agent.job,
    headless: role.headless ?? agent.headless,
  });
}

/** The agent, then its parent, and so on up. */
export function lineOf(state: ProjectState, agent: Agent): Agent[] {
  const line = [agent];
  for (let up = findAgent(state, agent.parent); up && !line.includes(up); up = findAgent(state, up.parent))
    line.push(up);
  return line;
}

export const rootOf = (state: ProjectState, agent: Agent): Agent => lineOf(state, agent).at(-1) ?? agent;

/** The agent and its workers at any depth. */
export function familyOf(state: ProjectState, head: Agent): Agent[] {
  const family = [head];
  for (let level = [head]; level.length > 0;) {
    const keys = new Set<string | undefined>(level.map(({ key }) => key));
    level = state.agents.filter((agent) => agent !== head && keys.has(agent.parent));
    for (const agent of level) family.push(agent);
  }
  return family;
}

/** These keys, and those of all the agents above them. */
export function withAncestors(state: ProjectState, keys: readonly string[]): Set<string> {
  const parents = new Map(state.agents.map(({ key, parent }) => [key, parent]));
  const all = new Set(keys);
  for (const key of all) all.add(parents.get(key) ?? key);
  return all;
}

export const holds = (job: Job): boolean => job.tracked && !job.paused;

export const isTalking = (agent: Agent): boolean => agent.turn !== undefined || agent.queue.length > 0;

export const hasOwnWork = (state: ProjectState, agent: Agent): boolean =>
  isTalking(agent) || state.jobs.some((job) => job.agent === agent.key && holds(job));

/** The keys of the agents that have work, of their own or through a worker. */
export const workingKeys = (state: ProjectState): Set<string> =>
  withAncestors(state, [
    ...state.agents.filter(isTalking).map(({ key }) => key),
    ...state.jobs.filter(holds).map(({ agent }) => agent),
  ]);

/** Notes a sign of work, which also speaks for the agents above. */
export function touch(state: ProjectState, agent: Agent, at: number): void {
  for (const member of lineOf(state, agent)) {
    member.activeAt = Math.max(member.activeAt, at);
    member.overtakenAt = undefined;
  }
}

export function closeTurn(agent: Agent, at: number): void {
  if (agent.turn) agent.restingSince = at;
  agent.turn = agent.input = agent.startingAt = undefined;
}
