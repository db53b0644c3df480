import { keyOf } from "../keys.ts";
import type { LogFile } from "../reader.ts";

const LOG = /^projects\/[^/]+\/(?:([^/]+)\/subagents\/(?:[^/]+\/)*)?([^/]+)\.jsonl$/;
/** Requests that the harness makes for itself are logged like workers, but no call started them. */
export const isSideRequest = (workerId: string): boolean =>
  /^a(?:compact|prompt_suggestion|side_question)-/.test(workerId);

const WORKER = "agent-";

export const workerKey = (session: string, agentId: string): string => keyOf(`${session}.${agentId}`);

export function identify(path: string): LogFile | undefined {
  const [, session, name] = LOG.exec(path) ?? [];
  if (name === undefined) return undefined;
  const stem = path.slice(0, -".jsonl".length);
  const source = keyOf(`claude:${stem}`);
  if (session === undefined) return { source, agent: keyOf(name) };
  if (!name.startsWith(WORKER)) return undefined;
  const agent = workerKey(keyOf(session), name.slice(WORKER.length));
  return { source, agent, root: keyOf(session), companion: `${stem}.meta.json` };
}

/** The task id of the worker whose log this is. Version 2.0 puts such logs beside the sessions', named by it alone. */
export function workerIdOf({ agent = "", root }: LogFile): string | undefined {
  if (root !== undefined) return agent.slice(root.length + 1) || agent;
  return agent.startsWith(WORKER) ? agent.slice(WORKER.length) || agent : undefined;
}

/** The first version that keeps workers' logs under their session's folder. */
export const WORKER_FOLDERS_SINCE = 2_001_002;

export const flatWorkerKey = (agentId: string): string => keyOf(`${WORKER}${agentId}`);
