import type { AgentId, Role, SearchHit, SearchRequest } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Sql } from "../../database/database.ts";
import { isWithin, withinParameters } from "../family.ts";
import type { BlockText } from "./blocks.ts";
import { holdsClue, type Needle, needleOf, snippetOf } from "./needle.ts";
import { type ScannedAgent, scanEntries } from "./scan.ts";
import { passesProbes, probesOf } from "./signature.ts";
import { outputText } from "./texts.ts";

const DEFAULT_LIMIT = 50;
const INDEXED_ROLES: readonly Role[] = ["prompt", "reply", "call"];
/** A common word is found in the first few blocks. Later reads take more, but stay short. */
const BLOCKS_PER_READ = { first: 8, most: 128 };

const CANDIDATES = `
select agent, place, last_at from search_blocks
where ${isWithin("agent")} and last_at >= $3::bigint and first_at <= $4::bigint and ${passesProbes("$5")}
order by last_at desc`;

// The join drops the blocks of a transcript that has started over and is not indexed again yet.
const BLOCKS = `
select block.agent, block.texts
from unnest($1::integer[], $2::integer[]) as wanted (agent, place), lateral (
  select agent, generation, texts from search_blocks
  where agent = wanted.agent and place = wanted.place and ${holdsClue("texts", "$3")} limit 1
) block
where block.generation = (select generation from agents where number = block.agent)`;

const OWNERS = `
select a.number, a.id as agent, a.title, p.id, p.machine, p.path, p.name
from agents a join projects p on p.id = a.project where a.number = any($1::integer[])`;

type Match = Pick<SearchHit, "place" | "at" | "role" | "snippet"> & { readonly number: number };

/** The newest matches: one more than the limit, to tell whether there are more. An entry counts once. */
class Newest {
  readonly matches: Match[] = [];
  readonly #limit: number;
  readonly #since: number;
  readonly until: number;

  constructor({ limit = DEFAULT_LIMIT, since = 0, until = Number.MAX_SAFE_INTEGER }: SearchRequest) {
    this.#limit = limit;
    this.#since = since;
    this.until = until;
  }

  /** Nothing older can be in the answer. */
  get since(): number {
    return this.matches[this.#limit]?.at ?? this.#since;
  }

  add(match: Match): void {
    const { matches } = this;
    if (match.at < this.since || match.at > this.until) return;
    if (matches.some(({ number, place }) => number === match.number && place === match.place)) return;
    matches.push(match);
    matches.sort((a, b) => b.at - a.at || b.number - a.number || b.place - a.place);
    matches.splice(this.#limit + 1);
  }
}

interface Search {
  readonly request: SearchRequest;
  readonly needle: Needle;
  readonly roles: readonly Role[];
  readonly newest: Newest;
}

const searchIndex = (sql: Sql, { request, needle, roles, newest }: Search) =>
  Effect.gen(function* () {
    const candidates = yield* sql.query<{ agent: number; place: number; last_at: number }>(CANDIDATES, [
      ...withinParameters(request),
      newest.since,
      newest.until,
      probesOf(needle.folded),
    ]);
    for (let size = BLOCKS_PER_READ.first; ; size = Math.min(2 * size, BLOCKS_PER_READ.most)) {
      const batch = candidates.splice(0, size).filter(({ last_at }) => last_at >= newest.since);
      if (batch.length === 0) return;
      const blocks = yield* sql.query<{ agent: number; texts: string }>(BLOCKS, [
        batch.map(({ agent }) => agent),
        batch.map(({ place }) => place),
        needle.clue,
      ]);
      for (const { agent, texts } of blocks) {
        for (const [place, at, role, text] of (JSON.parse(texts) as BlockText[]).reverse()) {
          const snippet = at >= newest.since && roles.includes(role) && snippetOf(text, needle);
          if (snippet) newest.add({ number: agent, place, at, role, snippet });
        }
      }
    }
  });

const searchOutput = (sql: Sql, { request, needle, newest }: Search) =>
  Effect.gen(function* () {
    const agents = yield* sql.query<ScannedAgent>(
      `select number, revision from agents where ${isWithin("number")} order by active_at desc`,
      withinParameters(request),
    );
    for (const agent of agents) {
      yield* scanEntries(sql, {
        agent,
        needle,
        textOf: outputText,
        found: ({ place, at }, snippet) => {
          newest.add({ number: agent.number, place, at, role: "output", snippet });
          return at >= newest.since;
        },
      });
    }
  });

export const search = (sql: Sql, request: SearchRequest) =>
  Effect.gen(function* () {
    const roles = request.roles ?? (request.project || request.agent ? [...INDEXED_ROLES, "output"] : INDEXED_ROLES);
    const newest = new Newest(request);
    const asked: Search = { request, needle: needleOf(request.text), roles, newest };
    if (roles.some((role) => role !== "output")) yield* searchIndex(sql, asked);
    if (roles.includes("output")) yield* searchOutput(sql, asked);

    const matches = newest.matches.slice(0, request.limit ?? DEFAULT_LIMIT);
    const owners = yield* sql.query<SearchHit["project"] & { number: number; agent: AgentId; title: string }>(OWNERS, [
      matches.map(({ number }) => number),
    ]);
    const ownerOf = new Map(owners.map(({ number, agent, title, ...project }) => [number, { project, agent, title }]));
    const hits = matches.flatMap(({ number, ...match }): SearchHit[] => {
      const owner = ownerOf.get(number);
      return owner ? [{ ...owner, ...match }] : [];
    });
    return { hits, more: newest.matches.length > matches.length };
  });
