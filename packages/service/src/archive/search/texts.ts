import { type Entry, type EntryOf, INLINE_OUTPUT_CHARS, INLINE_PROSE_CHARS, type Role } from "@wakeline/wire";

const lines = (texts: readonly (string | undefined)[]): string => [...new Set(texts)].filter(Boolean).join("\n");

const commandOf = ({ action, input }: EntryOf<"call">) => (action === "command" ? input.map(({ value }) => value) : []);

export type IndexedRole = Exclude<Role, "output">;

/** What the index holds of an entry. */
export function indexedText(entry: Entry): { role: IndexedRole; text: string } | undefined {
  switch (entry.kind) {
    case "prompt":
    case "reply":
      return { role: entry.kind, text: entry.text };
    case "plan":
      return { role: "reply", text: lines([entry.text, ...(entry.steps ?? []).map(({ text }) => text)]) };
    case "call": {
      const named = entry.input.filter(({ name }) => /path$|^url$/i.test(name)).map(({ value }) => value);
      const paths = (entry.diffs ?? []).flatMap(({ path, movedTo }) => [path, movedTo]);
      return { role: "call", text: lines([entry.summary, ...commandOf(entry), ...named, ...paths]) };
    }
    default:
      return undefined;
  }
}

/** Whether a page's form of an entry may lack some of `indexedText`. Most clipped entries lack only output. */
export function lacksIndexedText(entry: Entry): boolean {
  if (!entry.clipped) return false;
  if (entry.kind === "prompt") return entry.text.length >= INLINE_PROSE_CHARS - 1;
  if (entry.kind !== "call") return entry.kind === "reply" || entry.kind === "plan";
  const isCut = (text: string) => text.length >= INLINE_OUTPUT_CHARS - 1;
  return [entry.summary, ...commandOf(entry)].some(isCut) || (entry.diffs?.length ?? 0) > 1;
}

/** What tools returned or were given to write. It is too much to index, so it is searched where it lies. */
export function outputText(entry: Entry): string {
  switch (entry.kind) {
    case "call":
      return lines([
        entry.result?.output,
        entry.job?.summary,
        ...(entry.diffs ?? []).flatMap(({ path, patch }) => [patch, path]),
        ...(entry.action === "command" ? [] : entry.input.map(({ value }) => value)),
      ]);
    case "notice":
      return lines([entry.cause.summary, entry.report]);
    case "note":
      return lines([entry.text, entry.detail]);
    case "end":
      return entry.error ?? "";
    default:
      return "";
  }
}

/** All that a reader can see of an entry. */
export const allText = (entry: Entry): string =>
  entry.kind === "thinking" ? entry.text : lines([indexedText(entry)?.text, outputText(entry)]);
