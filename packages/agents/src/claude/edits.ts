import type { Diff } from "@wakeline/wire";
import { diffOfHunks, diffOfTexts, hunksBetween } from "../diffs.ts";
import { countOf, type Json, listOf, objectsOf, stringOf, textOf } from "../json.ts";

/** The change that a call asks for. Its lines are numbered within the replaced text until the result comes. */
export function diffsOfCall(tool: string, input: Json): Diff[] | undefined {
  const path = stringOf(input.file_path) ?? stringOf(input.notebook_path);
  if (path === undefined) return undefined;
  if (tool === "Write") return [diffOfTexts(path, "add", "", textOf(input.content))];
  if (tool === "NotebookEdit") return [diffOfTexts(path, "update", "", textOf(input.new_source))];
  if (tool !== "Edit" && tool !== "MultiEdit") return undefined;
  const edits = tool === "Edit" ? [input] : objectsOf(input.edits);
  const hunks = () => edits.flatMap((edit) => hunksBetween(textOf(edit.old_string), textOf(edit.new_string)));
  return [diffOfHunks(path, "update", hunks)];
}

/** The change as it was made, with the file's own line numbers. */
export function diffsOfResult(details: Json): Diff[] | undefined {
  const path = stringOf(details.filePath);
  const hunks = objectsOf(details.structuredPatch).map((hunk) => ({
    oldStart: countOf(hunk.oldStart),
    oldLines: countOf(hunk.oldLines),
    newStart: countOf(hunk.newStart),
    newLines: countOf(hunk.newLines),
    lines: listOf(hunk.lines).map(textOf),
  }));
  if (path === undefined || hunks.length === 0) return undefined;
  return [diffOfHunks(path, details.type === "create" ? "add" : "update", () => hunks)];
}
