import { statSync } from "node:fs";
import { isCompressed } from "./bytes.ts";
import { type Copy, copyOf, isMissing } from "./discovery.ts";

/** One source. It outlives any path: its file may be moved, compressed, restored or deleted. */
export interface Log {
  readonly source: string;
  /** A file of titles has none. */
  agent: string | undefined;
  /** Its files, the one to read first. There are two while it is being moved. */
  copies: readonly Copy[];
  /** Its file is gone, and has not turned up elsewhere. */
  deleted: boolean;
}

const preferred = (a: Copy, b: Copy) =>
  Number(isCompressed(a.path)) - Number(isCompressed(b.path)) ||
  b.writtenAt - a.writtenAt ||
  a.path.localeCompare(b.path);

export const writtenAt = (log: Log): number => log.copies[0]?.writtenAt ?? 0;

/** The logs that have been seen on disk. */
export class Catalog {
  readonly logs = new Map<string, Log>();
  readonly #byAgent = new Map<string, Log[]>();

  /** In the order in which they were begun: a rewound Codex thread has several. */
  logsOf(agent: string): readonly Log[] {
    return this.#byAgent.get(agent) ?? [];
  }

  add(copy: Copy): Log {
    const { source, agent } = copy.file;
    const log = this.named(source);
    if (agent && !log.agent) {
      const logs = [...this.logsOf(agent), log].sort((a, b) => (a.source < b.source ? -1 : 1));
      this.#byAgent.set(agent, logs);
      log.agent = agent;
    }
    log.deleted = false;
    log.copies = [copy, ...log.copies.filter(({ path }) => path !== copy.path)];
    return log.copies.length > 1 ? this.refresh(log) : log;
  }

  /** One that has not been seen on disk counts as deleted. */
  named(source: string): Log {
    const log = this.logs.getOrInsertComputed(source, () => ({ source, agent: undefined, copies: [], deleted: true }));
    return log;
  }

  /** Looks at its files again. One that cannot be looked at is not taken for deleted. */
  refresh(log: Log): Log {
    log.copies = log.copies
      .flatMap((copy) => {
        try {
          return copyOf(copy, statSync(copy.path));
        } catch (error) {
          return isMissing(error) ? [] : copy;
        }
      })
      .sort(preferred);
    return log;
  }
}
