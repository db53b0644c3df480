import type { ProjectPlace } from "@wakeline/wire";
import type { Catalog, Log } from "./catalog.ts";
import type { Copy } from "./discovery.ts";
import { excludedBy } from "./exclude.ts";
import { type Checkout, checkoutOf } from "./project.ts";
import { HEAD_CHUNK_BYTES, readEvents } from "./records.ts";

/** The project of conversations whose logs name no working folder. */
const NO_FOLDER = "(no working folder)";
/** The working folder is in a log's first few records. */
const HEAD_EVENTS = 200;

/** Where a log belongs. */
export interface Standing {
  readonly project: ProjectPlace;
  /** The key of its top-level agent. */
  readonly family: string;
  /** 0 for a top-level agent, 1 for its workers, and so on. */
  readonly depth: number;
  readonly startedAt: number;
  readonly excluded: boolean;
}

interface Head {
  readonly cwd?: string;
  readonly parent?: string;
  readonly startedAt: number;
}

/** Workers before their parent, so that a launch is known before its notice; one agent's files as they were begun. */
export const sendingOrder = (a: Standing, b: Standing): number => b.depth - a.depth || a.startedAt - b.startedAt;

export interface FamilyOptions {
  readonly catalog: Catalog;
  readonly exclude: readonly string[];
  /** The project that a log was given when it was first read. */
  readonly storedProject?: (log: Log) => string | undefined;
}

/**
 * Tells where an agent's log belongs, from its first records and its parent's. It gives nothing for a log that does
 * not say yet, and throws for one that cannot be read.
 */
export function makeStandings({ catalog, exclude, storedProject }: FamilyOptions): (log: Log) => Standing | undefined {
  const isExcluded = excludedBy(exclude);
  const standings = new Map<Log, Standing>();
  const places = new Map<string, Checkout & { excluded: boolean }>();

  function placeOf(cwd: string, fresh: boolean) {
    let place = fresh ? undefined : places.get(cwd);
    if (!place) {
      const checkout = checkoutOf(cwd);
      // A log that names no folder could be from an excluded one.
      const excluded = cwd === NO_FOLDER ? exclude.length > 0 : [cwd, checkout.main].some(isExcluded);
      place = { ...checkout, excluded };
      places.set(cwd, place);
    }
    return place;
  }

  const isKnowable = (log: Log) => log.copies.length > 0 || standings.has(log);

  function ofAgent(agent: string | undefined, seen: readonly Log[]): Standing | undefined {
    const log = agent === undefined ? undefined : catalog.logsOf(agent).find(isKnowable);
    try {
      return log && !seen.includes(log) ? standingOf(log, seen) : undefined;
    } catch {
      // That log is reported in its own turn, and this one stands by its own folder.
      return undefined;
    }
  }

  function standingOfEmptied(log: Log, family: string): Standing | undefined {
    const path = storedProject?.(log);
    if (path === undefined) return undefined;
    return { project: { path }, family, depth: 0, startedAt: 0, excluded: placeOf(path, false).excluded };
  }

  function standingOf(log: Log, below: readonly Log[]): Standing | undefined {
    const known = standings.get(log);
    const [copy] = log.copies;
    if (known || !copy || !log.agent) return known;
    const head = readHead(copy);
    if (!head) return standingOfEmptied(log, copy.file.root ?? log.agent);

    const seen = [...below, log];
    const earlier = ofAgent(log.agent, seen);
    const parentKey = head.parent ?? (copy.file.root === log.agent ? undefined : copy.file.root);
    const parent = ofAgent(parentKey, seen) ?? ofAgent(copy.file.root, seen);
    const above = earlier ?? parent;
    const cwd = head.cwd ?? above?.project.path ?? NO_FOLDER;
    // A folder that was no repository when last looked at may have become one since.
    const own = placeOf(cwd, !above && places.get(cwd)?.project.repository === undefined);
    const stored = storedProject?.(log) ?? own.project.path;
    const standing = {
      project: above?.project ?? (stored === own.project.path ? own.project : { path: stored }),
      family: above?.family ?? copy.file.root ?? parentKey ?? log.agent,
      depth: earlier?.depth ?? (parentKey ? (parent?.depth ?? 0) + 1 : 0),
      startedAt: head.startedAt,
      excluded: own.excluded || above?.excluded === true,
    };
    standings.set(log, standing);
    return standing;
  }

  return (log) => standingOf(log, []);
}

function readHead(copy: Copy): Head | undefined {
  let head: Head | undefined;
  let count = 0;
  let spoke = false;
  for (const events of readEvents(copy, HEAD_CHUNK_BYTES)) {
    for (const event of events) {
      head ??= { startedAt: event.at };
      spoke ||= event.type === "prompt" || event.type === "reply" || event.type === "call";
      if (event.type !== "agent" || event.agent !== copy.file.agent) continue;
      head = { ...head, cwd: event.cwd, parent: event.parent ?? head.parent };
      if (head.cwd) return head;
    }
    count += events.length;
    if (count > HEAD_EVENTS) return head;
  }
  return spoke ? head : undefined;
}
