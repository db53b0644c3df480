import type { Entry } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { type Field, pack } from "../../commit/pack.ts";
import type { Sql } from "../../database/database.ts";
import { foldCase } from "./needle.ts";
import { wholeEntry } from "./scan.ts";
import { signatureOf } from "./signature.ts";
import { type IndexedRole, indexedText, lacksIndexedText } from "./texts.ts";

/** A block takes texts until it has this many characters. An agent's last block is written again as it grows. */
const BLOCK_CHARS = 14_000;
const SLICE_ENTRIES = 200;
const SLICE_BYTES = 256 * 1024;

export type BlockText = readonly [place: number, at: number, role: IndexedRole, text: string];

interface Slice {
  readonly generation: number;
  readonly revision: number;
  readonly marked: number;
  /** The agent's last block, and the next entries, as JSON arrays. */
  readonly texts: string | null;
  readonly bodies: string | null;
  readonly last_place: number | null;
}

// One statement, so that the revision and the entries are of one moment.
const READ_SLICE = `
select a.generation, a.revision, mark.marked,
  (select texts from search_blocks where agent = a.number and generation = a.generation order by place desc limit 1),
  (select '[' || string_agg(body, ',' order by place) || ']' from (
    select place, body, sum(octet_length(body)) over (order by place) - octet_length(body) as bytes_before
    from (
      select place, body from entries where agent = a.number and place > mark.marked order by place limit ${SLICE_ENTRIES}
    ) next
  ) sized where bytes_before < ${SLICE_BYTES}) as bodies,
  (select max(place) from entries where agent = a.number) as last_place
from agents a, lateral (select coalesce((select revision from search_marks where agent = a.number), -1) as marked) mark
where a.number = $1::integer`;

// Nothing is written unless the mark is where it was read: another service may have got there first.
// The lock keeps a forgotten agent's text from being written back.
const WRITE_SLICE = `
with moved as (
  insert into search_marks (agent, generation, revision)
  select number, generation, $4::integer from agents
  where number = $1::integer and generation = $2::integer for key share
  on conflict (agent) do update set generation = excluded.generation, revision = excluded.revision
  where search_marks.revision = $3::integer
  returning agent
), replaced as (
  delete from search_blocks where agent in (select agent from moved) and generation <> $2::integer
)
insert into search_blocks (agent, generation, place, first_at, last_at, signature, texts)
select agent, $2::integer, f[1]::integer, f[2]::bigint, f[3]::bigint, decode(f[4], 'base64'), f[5]
from moved, unpack($5::text) f
on conflict (agent, place) do update
set first_at = excluded.first_at, last_at = excluded.last_at, signature = excluded.signature, texts = excluded.texts`;

/** The blocks to write when texts are added after an agent's last block. */
function blocksOf(last: readonly BlockText[], added: readonly BlockText[]): BlockText[][] {
  let block = [...last];
  let chars = last.reduce((sum, [, , , text]) => sum + text.length, 0);
  const blocks = new Set<BlockText[]>();
  for (const one of added) {
    if (chars >= BLOCK_CHARS) [block, chars] = [[], 0];
    block.push(one);
    chars += one[3].length;
    blocks.add(block);
  }
  return [...blocks];
}

function blockFields(block: readonly BlockText[]): Field[] {
  const times = block.map(([, at]) => at);
  const signature = signatureOf(foldCase(block.map(([, , , text]) => text).join("\n")));
  return [block[0]?.[0], Math.min(...times), Math.max(...times), signature.toString("base64"), JSON.stringify(block)];
}

/** Indexes an agent's next few entries, and says whether that was the last of them. */
export const indexSlice = (sql: Sql, agent: number) =>
  Effect.gen(function* () {
    const [slice] = yield* sql.query<Slice>(READ_SLICE, [agent]);
    if (!slice) return true;
    const entries: Entry[] = JSON.parse(slice.bodies ?? "[]");
    const added: BlockText[] = [];
    for (const entry of entries) {
      const indexed = indexedText(lacksIndexedText(entry) ? yield* wholeEntry(sql, agent, entry) : entry);
      if (indexed?.text) added.push([entry.place, entry.at, indexed.role, indexed.text]);
    }
    const blocks = blocksOf(JSON.parse(slice.texts ?? "[]"), added);
    const reached = entries.at(-1)?.place;
    const isLast = reached === undefined || reached === slice.last_place;
    yield* sql.query(WRITE_SLICE, [
      agent,
      slice.generation,
      slice.marked,
      isLast ? slice.revision : reached,
      pack(blocks, blockFields),
    ]);
    return isLast;
  });
