import { instantOf, integerOf, objectOf, parseJson, stringOf } from "../json.ts";
import { keyOf } from "../keys.ts";

/** What a running Claude Code says of itself in `sessions/<pid>.json`. */
export interface RegistryEntry {
  readonly pid: number;
  /** The process's start as the system reports it, which tells it from a later one with the same pid. */
  readonly procStart?: string;
  /** Names the pid namespace in which `pid` means this process. */
  readonly pidDomain?: string;
  /** The key of the agent that it runs now. */
  readonly agent: string;
  /** Only an interactive process is `idle` for want of work: a headless one says so while its shells run. */
  readonly interactive: boolean;
  /** `shell`: only shells or monitors are left. */
  readonly status?: "busy" | "shell" | "waiting" | "idle";
  /** What a `waiting` process wants for its work. A dialog that the person opened is no need. */
  readonly need?: "question" | "permission";
  readonly startedAt?: number;
  readonly updatedAt?: number;
}

const STATUSES = ["busy", "shell", "waiting", "idle"] as const;
const NEEDS = new Map<unknown, RegistryEntry["need"]>([
  ["permission prompt", "permission"],
  ["input needed", "question"],
]);

/** Gives nothing for a file that is half written or names no session. */
export function readRegistryEntry(text: string): RegistryEntry | undefined {
  const entry = objectOf(parseJson(text.trim()));
  const pid = integerOf(entry.pid);
  const session = stringOf(entry.sessionId);
  if (pid === undefined || pid <= 0 || session === undefined) return undefined;
  return {
    pid,
    procStart: stringOf(entry.procStart) ?? integerOf(entry.procStart)?.toString(),
    pidDomain: stringOf(entry.pidDomain),
    agent: keyOf(session),
    interactive: entry.entrypoint === "cli",
    status: STATUSES.find((status) => status === entry.status),
    need: entry.status === "waiting" ? NEEDS.get(entry.waitingFor) : undefined,
    startedAt: instantOf(entry.startedAt),
    updatedAt: instantOf(entry.updatedAt),
  };
}
