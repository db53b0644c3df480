const KEY = /^[^\p{Cc}\p{Cs}]{1,512}$/u;
const PATH = /^[^\0\p{Cs}]{1,4096}$/u;

/** A short, stable name for a text (two FNV-1a lanes). It tells texts apart; it keeps no secret. */
export function hashOf(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995) ^ (high >>> 15);
  }
  return `${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}`;
}

/** The id itself where it can be a key, and otherwise a key that always stands for it. */
export const keyOf = (id: string): string => (id.length <= 512 && KEY.test(id) ? id : `#${hashOf(id)}`);

/** Stands for a text in a reader's state: a short one as it is, which saves hashing it for every line. */
export const markOf = (text: string): string => (text.length <= 80 ? text : hashOf(text));

export const pathOf = (value: unknown): string | undefined =>
  typeof value === "string" && PATH.test(value) ? value : undefined;
