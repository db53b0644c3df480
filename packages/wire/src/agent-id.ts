import type { AgentId } from "./ids.ts";

export const agentIdOf = (key: string, machine: string): AgentId => `${key}@${machine}` as AgentId;

export function partsOfAgentId(id: AgentId): { key: string; machine: string } {
  const at = id.lastIndexOf("@");
  return { key: id.slice(0, Math.max(at, 0)), machine: id.slice(at + 1) };
}
