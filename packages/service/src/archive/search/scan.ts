import { type Entry, type Input, RelayError, type SearchHit } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Sql } from "../../database/database.ts";
import { holdsClue, type Needle, needleOf, snippetOf } from "./needle.ts";
import { allText } from "./texts.ts";

// Each statement is short, because on PGlite a live line waits behind it.
const PLACES_PER_READ = 500;
const ENTRIES_PER_READ = 50;

const MAY_MATCH = `
select body from entries
where agent = $1::integer and place < $2::integer and place >= $2::integer - ${PLACES_PER_READ}
  and ${holdsClue("coalesce(whole, body)", "$3")}
order by place desc limit ${ENTRIES_PER_READ}`;

export interface ScannedAgent {
  readonly number: number;
  readonly revision: number;
}

export const wholeEntry = (sql: Sql, agent: number, entry: Entry) =>
  Effect.map(
    sql.query<{ whole: string | null }>("select whole from entries where agent = $1::integer and place = $2::integer", [
      agent,
      entry.place,
    ]),
    ([row]): Entry => (row?.whole ? JSON.parse(row.whole) : entry),
  );

interface Scan {
  readonly agent: ScannedAgent;
  readonly needle: Needle;
  readonly textOf: (entry: Entry) => string;
  /** Says whether to go on. */
  readonly found: (entry: Entry, snippet: SearchHit["snippet"]) => boolean;
}

/** Goes through an agent's matching entries, newest first, with no index. */
export const scanEntries = (sql: Sql, { agent, needle, textOf, found }: Scan) =>
  Effect.gen(function* () {
    for (let below = agent.revision + 1; below > 0;) {
      const rows = yield* sql.query<{ body: string }>(MAY_MATCH, [agent.number, below, needle.clue]);
      below -= PLACES_PER_READ;
      for (const { body } of rows) {
        const entry: Entry = JSON.parse(body);
        let snippet = snippetOf(textOf(entry), needle);
        if (!snippet && entry.clipped) snippet = snippetOf(textOf(yield* wholeEntry(sql, agent.number, entry)), needle);
        if (snippet && !found(entry, snippet)) return;
        if (rows.length === ENTRIES_PER_READ) below = entry.place;
      }
    }
  });

export const find = (sql: Sql, { agent: id, text }: Input<"find">) =>
  Effect.gen(function* () {
    const [agent] = yield* sql.query<ScannedAgent>("select number, revision from agents where id = $1::text", [id]);
    if (!agent) return yield* new RelayError({ reason: "not-found", message: `There is no agent ${id}.` });
    const places: number[] = [];
    const found = ({ place }: Entry) => places.push(place) > 0;
    yield* scanEntries(sql, { agent, needle: needleOf(text), textOf: allText, found });
    return { places: places.reverse() };
  });
