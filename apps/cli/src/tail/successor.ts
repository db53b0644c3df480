import type { AgentSummary } from "@wakeline/wire";

const isAtWork = (agent: AgentSummary | undefined) => agent?.status === "working" || agent?.status === "needs-input";

/**
 * The agent to move on to, of those on a project's card: one that started after every agent followed so far, or,
 * once the current one has stopped, one that is at work. Two that work side by side never trade places.
 */
export function successorOf(
  agents: readonly AgentSummary[],
  { current, newestStart }: { current: AgentSummary; newestStart: number },
): AgentSummary | undefined {
  const others = agents.filter(({ id, parent }) => parent === undefined && id !== current.id);
  const [newer] = others.filter(({ startedAt }) => startedAt > newestStart).sort((a, b) => a.startedAt - b.startedAt);
  if (newer || isAtWork(agents.find(({ id }) => id === current.id))) return newer;
  return others.filter(isAtWork).sort((a, b) => b.activeAt - a.activeAt)[0];
}
