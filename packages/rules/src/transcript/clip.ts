import type { Entry, Image } from "@wakeline/wire";
import { INLINE_OUTPUT_CHARS, INLINE_PROSE_CHARS } from "@wakeline/wire/limits";

/** Arguments, diffs, steps or images that a page carries for one entry. */
const INLINE_ITEMS = 50;
/** An edit is read more often than an output, so more of it is in the page. */
const INLINE_PATCH_CHARS = 4 * INLINE_OUTPUT_CHARS;

/** The start of a text, not ending in half a character. */
export function startOf(text: string, chars: number): string {
  if (text.length <= chars) return text;
  return text.slice(0, (text.codePointAt(chars - 1) ?? 0) > 0xffff ? chars - 1 : chars);
}

/** The form of an entry that goes in a page: the entry itself, or a copy marked `clipped`. */
export function clipEntry(entry: Entry): Entry {
  let clipped = false;
  const cut = <Text extends string | undefined>(text: Text, chars = INLINE_OUTPUT_CHARS) => {
    if (text === undefined || text.length <= chars) return text;
    clipped = true;
    return startOf(text, chars);
  };
  const few = <Item>(items: readonly Item[]) => {
    clipped ||= items.length > INLINE_ITEMS;
    return items.slice(0, INLINE_ITEMS);
  };
  const withoutData = (images: readonly Image[] | undefined) => {
    clipped ||= images?.some((image) => image.data !== undefined) ?? false;
    return images && few(images).map(({ mediaType }) => ({ mediaType }));
  };

  const copy = ((): Entry => {
    switch (entry.kind) {
      case "prompt":
        return { ...entry, text: cut(entry.text, INLINE_PROSE_CHARS), images: withoutData(entry.images) };
      case "reply":
      case "thinking":
        return entry.text.length > INLINE_PROSE_CHARS ? { ...entry, text: cut(entry.text, INLINE_PROSE_CHARS) } : entry;
      case "call":
        return {
          ...entry,
          summary: cut(entry.summary),
          input: few(entry.input).map(({ name, value }) => ({ name: cut(name), value: cut(value) })),
          diffs:
            entry.diffs && few(entry.diffs).map((diff) => ({ ...diff, patch: cut(diff.patch, INLINE_PATCH_CHARS) })),
          result: entry.result && {
            ...entry.result,
            output: cut(entry.result.output),
            images: withoutData(entry.result.images),
          },
        };
      case "plan":
        return {
          ...entry,
          text: cut(entry.text, INLINE_PROSE_CHARS),
          steps: entry.steps && few(entry.steps).map((step) => ({ ...step, text: cut(step.text) })),
        };
      case "note":
        return { ...entry, text: cut(entry.text), detail: cut(entry.detail) };
      case "notice":
        return { ...entry, report: cut(entry.report, INLINE_PROSE_CHARS) };
      case "end":
        return { ...entry, error: cut(entry.error) };
      case "turn":
        return entry;
    }
  })();
  return clipped ? { ...copy, clipped } : entry;
}
