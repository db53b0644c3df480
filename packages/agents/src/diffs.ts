import type { Diff } from "@wakeline/wire";
import { structuredPatch } from "diff";

export interface Hunk {
  readonly oldStart: number;
  readonly oldLines: number;
  readonly newStart: number;
  readonly newLines: number;
  readonly lines: readonly string[];
}

/** Comparing costs lines times edits. Past this many steps, all old lines are shown removed and all new ones added. */
const MAX_DIFF_STEPS = 20_000_000;
const MAX_DIFF_EDITS = 1000;

type File = Pick<Diff, "path" | "change" | "movedTo">;

function counted(patch: string) {
  const lines = linesOf(patch).filter((line) => !line.startsWith("\\"));
  const count = (mark: string) => lines.reduce((sum, line) => sum + (line.startsWith(mark) ? 1 : 0), 0);
  return { patch: lines.join("\n"), added: count("+"), removed: count("-") };
}

/**
 * From unified hunks as text, with no file header. They are asked for at first use: most diffs are never looked at,
 * since a result's replaces its call's and a replay needs neither.
 */
export function diffOfPatch(file: File, patchOf: () => string): Diff {
  let made: ReturnType<typeof counted> | undefined;
  const content = () => {
    made ??= counted(patchOf());
    return made;
  };
  return {
    ...file,
    get patch() {
      return content().patch;
    },
    get added() {
      return content().added;
    },
    get removed() {
      return content().removed;
    },
  };
}

const hunkText = (hunk: Hunk) =>
  `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${hunk.lines.join("\n")}`;

export const diffOfHunks = (path: string, change: Diff["change"], hunksOf: () => readonly Hunk[]): Diff =>
  diffOfPatch({ path, change }, () => hunksOf().map(hunkText).join("\n"));

export function hunksBetween(before: string, after: string): Hunk[] {
  const [old, next] = [linesOf(before), linesOf(after)];
  const maxEditLength = Math.min(MAX_DIFF_EDITS, Math.ceil(MAX_DIFF_STEPS / (old.length + next.length + 1)));
  const compared =
    old.length > 0 && next.length > 0
      ? structuredPatch("", "", `${old.join("\n")}\n`, `${next.join("\n")}\n`, "", "", { context: 3, maxEditLength })
      : undefined;
  if (compared) return compared.hunks;
  const lines = [...old.map((line) => `-${line}`), ...next.map((line) => `+${line}`)];
  const [oldLines, newLines] = [old.length, next.length];
  if (lines.length === 0) return [];
  return [{ oldStart: Math.min(oldLines, 1), oldLines, newStart: Math.min(newLines, 1), newLines, lines }];
}

/** A new file has no text before, and a deleted one none after. */
export const diffOfTexts = (path: string, change: Diff["change"], before: string, after: string): Diff =>
  diffOfHunks(path, change, () => hunksBetween(before, after));

function linesOf(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
