import { readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { type LogFile, type LogReader, READERS } from "@wakeline/agents";
import type { LogFolder } from "@wakeline/wire";

/** Deeper than any agent keeps its logs; it ends a walk through links that form a circle. */
const MAX_DEPTH = 8;

/** A config folder, with the reader of its program. */
export interface Root {
  readonly path: string;
  readonly reader: LogReader;
}

/** A log file as it was last seen on disk. */
export interface Copy {
  readonly root: Root;
  readonly path: string;
  readonly file: LogFile;
  readonly size: number;
  readonly writtenAt: number;
  readonly stamp: string;
}

/** Hears of a file or folder that cannot be read. */
export type OnProblem = (path: string, error: unknown) => void;

export const rootsOf = (folders: readonly LogFolder[]): Root[] =>
  folders.flatMap(({ program, path }) =>
    READERS.filter((reader) => reader.program === program).map((reader) => ({ path, reader })),
  );

export const stampOf = ({ size, mtimeMs, ino }: Stats): string => `${size}:${mtimeMs}:${ino}`;

export const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

export const isMissing = (error: unknown): boolean => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";

/** A path in a folder that cannot be entered may still be there. */
export function isGone(path: string): boolean {
  try {
    statSync(path);
    return false;
  } catch (error) {
    return isMissing(error);
  }
}

export function copyOf({ root, path, file }: Pick<Copy, "root" | "path" | "file">, stats: Stats): Copy {
  return { root, path, file, size: stats.size, writtenAt: stats.mtimeMs, stamp: stampOf(stats) };
}

export interface Walk {
  readonly onProblem: OnProblem;
  /** Runs before a folder is listed, so that a watch set here misses nothing. */
  readonly onFolder?: (root: Root, under: string) => void;
}

/** Every log at or below `under`, a path in the config folder with `/` between its parts. It opens none. */
export function* findLogs(root: Root, under: string, walk: Walk): Generator<Copy> {
  const path = join(root.path, under);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    const file = stats?.isFile() ? root.reader.identify(under) : undefined;
    if (stats && file) yield copyOf({ root, path, file }, stats);
    if (!stats?.isDirectory() || under.split("/").length > MAX_DEPTH) return;
    walk.onFolder?.(root, under);
    if (under === "") {
      for (const place of root.reader.places) yield* findLogs(root, place, walk);
      return;
    }
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      const child = `${under}/${entry.name}`;
      if (!entry.isFile() || root.reader.identify(child)) yield* findLogs(root, child, walk);
    }
  } catch (error) {
    if (!isMissing(error)) walk.onProblem(path, error);
  }
}
