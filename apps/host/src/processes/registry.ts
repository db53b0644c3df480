import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type RegistryEntry, readRegistryEntry } from "@wakeline/agents";
import { type LocalProcess, orNothing } from "./liveness.ts";

/** The `.key` files beside the entries hold secrets, and are never opened. */
export const isEntryName = (name: string): boolean => /^\d+\.json$/.test(name);

/** One Claude Code process, from its first sighting until its end has been told. */
export interface Session {
  entry: RegistryEntry;
  listed: boolean;
  /** Every agent that it has run: `/clear` and `/resume` change it, and the earlier ones' jobs go on. */
  readonly agents: Set<string>;
  /** When its present status was first seen. */
  since: number;
  /** Its status was seen to change, so it is no leftover of a process that was killed long ago. */
  moved: boolean;
  process?: LocalProcess | "ended" | "unknown";
  /** The key of what each agent was last told, by subject. */
  readonly told: Map<string, string>;
}

/** Claude Code's live registries: a `sessions/<pid>.json` for each running process. */
export class Registry {
  readonly sessions = new Map<string, Session>();
  readonly folders: readonly string[];

  constructor(folders: readonly string[]) {
    this.folders = folders;
  }

  read(now: number): void {
    const listed = new Set<string>();
    for (const folder of this.folders) {
      for (const name of (orNothing(() => readdirSync(folder)) ?? []).filter(isEntryName)) {
        const path = join(folder, name);
        // A half-written entry leaves the last one standing.
        const entry = readRegistryEntry(orNothing(() => readFileSync(path, "utf8")) ?? "");
        const ids = entry
          ? [this.#note(`${path}:${entry.procStart ?? entry.startedAt}`, entry, now)]
          : [...this.sessions.keys()].filter((id) => id.startsWith(`${path}:`));
        for (const id of ids) listed.add(id);
      }
    }
    for (const [id, session] of this.sessions) session.listed = listed.has(id);
  }

  /** Whether a process other than this one may be running the agent now. */
  runsElsewhere(agent: string, apartFrom: Session): boolean {
    return [...this.sessions.values()].some((other) => other !== apartFrom && other.agents.has(agent) && mayRun(other));
  }

  #note(id: string, entry: RegistryEntry, now: number): string {
    const session = this.sessions.get(id) ?? {
      entry,
      listed: true,
      agents: new Set<string>(),
      since: now,
      moved: false,
      told: new Map<string, string>(),
    };
    const before = session.entry;
    if (before.status !== entry.status || before.need !== entry.need || before.agent !== entry.agent) {
      session.since = now;
      session.moved = true;
    }
    session.entry = entry;
    if (session.process !== "ended") session.agents.add(entry.agent);
    this.sessions.set(id, session);
    return id;
  }
}

const mayRun = ({ process, listed }: Session) => process !== "ended" && (listed || process !== "unknown");
