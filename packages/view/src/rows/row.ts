import type { Cause, EntryOf } from "@wakeline/wire";

/** How background ends are drawn. The first is the default. */
export const LOOKS = ["call", "call-no-mark", "named-line", "folded-run"] as const;
export type Look = (typeof LOOKS)[number];

export type FoldedEntry = EntryOf<"notice" | "reply" | "thinking" | "note">;

/** Entries inside a row, as a list that grows without copying: one monitor can tick thousands of times. */
export interface Folded {
  readonly last: FoldedEntry;
  readonly before: Folded | undefined;
  readonly count: number;
}

export const fold = (before: Folded | undefined, last: FoldedEntry): Folded => ({
  last,
  before,
  count: (before?.count ?? 0) + 1,
});

/** Oldest first, leaving out the first `skip`. */
export function unfold(folded: Folded | undefined, skip = 0): FoldedEntry[] {
  const entries: FoldedEntry[] = [];
  for (let link = folded; link && link.count > skip; link = link.before) entries.push(link.last);
  return entries.reverse();
}

interface Placed {
  /** The place of the entry that began the row: unique, and so a stable key. */
  readonly place: number;
}

type PlainKind = "prompt" | "reply" | "thinking" | "plan" | "note" | "end";

/** One entry, drawn as itself. */
export type PlainRow = {
  [Kind in PlainKind]: Placed & { readonly kind: Kind; readonly entry: EntryOf<Kind> };
}[PlainKind];

export interface CallRow extends Placed {
  readonly kind: "call";
  readonly entry: EntryOf<"call">;
  /** Its job gave a result since the person's last prompt: draw the dot. */
  readonly fresh: boolean;
  /** Its job's notices and the silent replies to them, drawn under the output. */
  readonly folded: Folded | undefined;
}

/** One job's end, named by `cause.summary`. `done` is a result on a line of its own. */
export interface LineRow extends Placed {
  readonly kind: "line";
  readonly tone: "failure" | "done" | "muted";
  readonly cause: Cause;
  readonly at: number;
  readonly fresh: boolean;
  readonly folded: Folded | undefined;
}

/** "Background task finished", `count` times in a row. */
export interface RunRow extends Placed {
  readonly kind: "run";
  readonly count: number;
  readonly at: number;
  readonly folded: Folded | undefined;
}

export type Row = PlainRow | CallRow | LineRow | RunRow;

function sameFolded(a: Folded | undefined, b: Folded | undefined): boolean {
  for (; a !== b; a = a.before, b = b.before) {
    if (!a || !b || a.count !== b.count || a.last !== b.last) return false;
  }
  return true;
}

/** Whether two rows draw the same, so that the older object can be kept. */
export function sameRow(a: Row, b: Row): boolean {
  const other: Record<string, unknown> = { ...b };
  return (
    Object.entries(a).every(([field, value]) => field === "folded" || value === other[field]) &&
    sameFolded("folded" in a ? a.folded : undefined, "folded" in b ? b.folded : undefined)
  );
}
