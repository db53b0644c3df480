import { bytesOf } from "../relay/bytes.ts";

// Rows travel as one text, parted by control characters that no id and no JSON text can hold. That spares both sides
// the escaping of an array or of JSON, which for large bodies costs as much as storing them.
const ROW = "\x1e";
const FIELD = "\x1f";
const NULL = "\x1d";

export type Field = string | number | boolean | null | undefined | Buffer;

/** Null for no rows. Free text must be given as JSON. */
export function pack<Item>(items: Iterable<Item>, fieldsOf: (item: Item) => readonly Field[]): Buffer | null {
  const parts: (string | Buffer)[] = [];
  for (const item of items) {
    let text = "";
    let separator = parts.length === 0 ? "" : ROW;
    for (const field of fieldsOf(item)) {
      if (typeof field === "object" && field !== null) {
        parts.push(text + separator, field);
        text = "";
      } else text += separator + (field ?? NULL);
      separator = FIELD;
    }
    parts.push(text);
  }
  return parts.length === 0 ? null : bytesOf(parts);
}

export const UNPACK_FUNCTION = `
create function unpack(packed text) returns setof text[] language sql immutable as $$
  select string_to_array(unnest(string_to_array(packed, E'\\x1e')), E'\\x1f', E'\\x1d')
$$`;

/** For functions that only ever look rows up by key: their plans must not depend on how large a table once was. */
export const BY_KEY = `
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off set jit = off`;
