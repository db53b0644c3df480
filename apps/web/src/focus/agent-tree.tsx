import type { AgentId, AgentSummary } from "@wakeline/wire";
import { Link } from "wouter";
import { Ago } from "../board/clock.tsx";
import { isAtWork } from "../board/signal.ts";
import { StatusIcon } from "../board/status.tsx";
import { programName, useText } from "../language/text.ts";
import { agentPath } from "../shell/paths.ts";

/** Agents by when they began, newest first, so that the list holds still. Ended workers show under the open agent. */
export function AgentTree({ agents, open }: { agents: ReadonlyMap<AgentId, AgentSummary>; open: AgentId | undefined }) {
  const text = useText();
  const children = new Map<AgentId | undefined, AgentSummary[]>();
  for (const agent of [...agents.values()].sort((a, b) => b.startedAt - a.startedAt)) {
    const parent = agent.parent && agents.has(agent.parent) ? agent.parent : undefined;
    const siblings = children.get(parent) ?? [];
    siblings.push(agent);
    children.set(parent, siblings);
  }
  const lineage = new Set<AgentId>();
  for (let id = open; id && !lineage.has(id); id = agents.get(id)?.parent) lineage.add(id);

  const branch = (parent: AgentId | undefined) => {
    const all = children.get(parent) ?? [];
    const shown = parent ? all.filter(({ status }) => lineage.has(parent) || isAtWork(status)).reverse() : all;
    if (shown.length === 0) return null;
    return (
      <ul>
        {shown.map((agent) => (
          <li key={agent.id}>
            <Link href={agentPath(agent.id)} title={agent.title} aria-current={agent.id === open ? "page" : undefined}>
              <StatusIcon status={agent.status} />
              <span className="cut">{agent.title || text.untitled}</span>
              {!parent && (
                <small>
                  {programName(agent.program)} · <Ago at={agent.activeAt} />
                </small>
              )}
            </Link>
            {branch(agent.id)}
          </li>
        ))}
      </ul>
    );
  };
  return branch(undefined);
}
