import type { Diff } from "@wakeline/wire";
import { diffOfPatch, diffOfTexts } from "../diffs.ts";
import { lookUp, objectOf, stringOf, textOf } from "../json.ts";

const CHANGES: Record<string, Diff["change"]> = { Add: "add", Update: "update", Delete: "delete" };
const FILE_LINE = /^\*\*\* (Add|Update|Delete) File: (.+)/;
const MOVE_LINE = "*** Move to: ";

/** The edits that an `apply_patch` text asks for. Its hunks have no line numbers. */
export function diffsOfRequest(text: string): Diff[] {
  const files: { path: string; change: Diff["change"]; movedTo?: string; lines: string[] }[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith("*** End Patch")) break;
    const [, verb, path] = FILE_LINE.exec(line) ?? [];
    const change = lookUp(CHANGES, verb);
    const file = files.at(-1);
    if (change && path) files.push({ path: path.trim(), change, lines: [] });
    else if (file && line.startsWith(MOVE_LINE)) file.movedTo = line.slice(MOVE_LINE.length).trim();
    else if (!line.startsWith("***")) file?.lines.push(line === "" ? " " : line);
  }
  return files.map(({ path, change, movedTo, lines }) => {
    if (lines.length > 0 && !lines[0]?.startsWith("@@")) {
      lines.unshift(change === "add" ? `@@ -0,0 +1,${lines.length} @@` : "@@");
    }
    return diffOfPatch({ path, change, movedTo }, () => lines.join("\n"));
  });
}

/** The edits that were made, by path. */
export const diffsOfChanges = (changes: unknown): Diff[] =>
  Object.entries(objectOf(changes)).map(([path, value]) => {
    const change = objectOf(value);
    if (change.type === "add") return diffOfTexts(path, "add", "", textOf(change.content));
    if (change.type === "delete") return diffOfTexts(path, "delete", textOf(change.content), "");
    const patch = textOf(change.unified_diff);
    const hunks = patch.slice(Math.max(patch.search(/^@@/m), 0));
    return diffOfPatch({ path, change: "update", movedTo: stringOf(change.move_path) }, () => hunks);
  });
