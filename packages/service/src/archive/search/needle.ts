import type { SearchHit } from "@wakeline/wire";

const BEFORE_CHARS = 60;
const AFTER_CHARS = 120;

/**
 * Lower case, done here because a database's depends on its locale. Offsets stay as they are and no other letter
 * becomes ASCII, which leaves out "İ" and the Kelvin sign.
 */
export const foldCase = (text: string): string =>
  text.replace(/[^\u0130\u212a]+/g, (run) => run.toLowerCase()).replaceAll("ς", "σ");

export interface Needle {
  readonly folded: string;
  /** What stored JSON must hold, once its ASCII is in lower case, for the needle to be in it. */
  readonly clue: string;
}

export function needleOf(text: string): Needle {
  const folded = foldCase(text);
  const runs = folded.split(/[^\p{ASCII}\P{Changes_When_Casemapped}]/u);
  const longest = runs.reduce((a, b) => (b.length > a.length ? b : a));
  return { folded, clue: JSON.stringify(longest).slice(1, -1) };
}

/** The SQL test for a clue. `strpos` has no wildcards or escapes. */
export const holdsClue = (json: string, parameter: string): string =>
  `strpos(lower(${json} collate "C"), ${parameter}::text) > 0`;

/** The first match, with some text on either side. */
export function snippetOf(text: string, { folded }: Needle): SearchHit["snippet"] | undefined {
  const start = foldCase(text).indexOf(folded);
  if (start < 0) return undefined;
  const end = start + folded.length;
  const before = text.slice(Math.max(0, start - BEFORE_CHARS), start).replace(/^\p{Cs}/u, "");
  const after = text.slice(end, end + AFTER_CHARS).replace(/\p{Cs}$/u, "");
  return {
    before: (before.length < start ? "…" : "") + before,
    match: text.slice(start, end),
    after: after + (end + after.length < text.length ? "…" : ""),
  };
}
