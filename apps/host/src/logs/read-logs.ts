import type { Event, LogFolder, ProjectPlace } from "@wakeline/wire";
import { Catalog } from "./catalog.ts";
import { type Copy, findLogs, type OnProblem, rootsOf } from "./discovery.ts";
import { makeStandings, type Standing, sendingOrder } from "./families.ts";
import { hasNoRecord, readEvents } from "./records.ts";

const BATCH_EVENTS = 200;

export interface ReadLogsOptions {
  readonly folders: readonly LogFolder[];
  readonly exclude?: readonly string[];
  /** Hears of each file or folder that cannot be read. The rest is still read. */
  readonly onProblem?: OnProblem;
}

function* inBatches(lines: Iterable<Event[]>): Generator<Event[]> {
  const batch: Event[] = [];
  for (const events of lines) if (batch.push(...events) >= BATCH_EVENTS) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

/**
 * The events of every agent's log, a piece of a file at a time. All of one project come before any of the next; they
 * are in the order of their files, and not of time.
 */
export function* readLogs(options: ReadLogsOptions): Generator<{ project: ProjectPlace; events: Event[] }> {
  const { folders, exclude = [], onProblem = () => {} } = options;
  const catalog = new Catalog();
  for (const root of rootsOf(folders)) for (const copy of findLogs(root, "", { onProblem })) catalog.add(copy);

  const standingOf = makeStandings({ catalog, exclude });
  const projects = new Map<string, (Standing & { copy: Copy })[]>();
  for (const log of catalog.logs.values()) {
    const [copy] = log.copies;
    if (!copy) continue;
    try {
      const standing = standingOf(log);
      if (!standing && hasNoRecord(copy)) throw new Error("no line of it is a JSON record in UTF-8");
      if (!standing || standing.excluded) continue;
      const logs = projects.getOrInsertComputed(standing.project.path, () => []);
      logs.push({ ...standing, copy });
    } catch (error) {
      onProblem(copy.path, error);
    }
  }

  for (const logs of projects.values()) {
    for (const { project, copy } of logs.sort(sendingOrder)) {
      try {
        for (const events of inBatches(readEvents(copy))) yield { project, events };
      } catch (error) {
        onProblem(copy.path, error);
      }
    }
  }
}
