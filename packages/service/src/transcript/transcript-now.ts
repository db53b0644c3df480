import { isUnderWay, nextEdgeOf, queuedOf, wakeInOf } from "@wakeline/rules";
import {
  type AgentId,
  type Entry,
  MAX_PAGE_BYTES,
  MAX_PAGE_ENTRIES,
  RelayError,
  type TranscriptNowAnswer,
  type TranscriptNowRequest,
  withJson,
} from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Agent } from "../agents/agent.ts";
import { type AgentRow, agentOf, summaryOfAgent } from "../agents/summary.ts";
import type { DatabaseError, Sql } from "../database/database.ts";
import { MACHINES, type Presence } from "../machines/presence.ts";
import { readAt, type StandingRow } from "../projects/standing.ts";
import { cursorOf, digestOf, type Reading, readingOf } from "../relay/cursor.ts";
import type { Handlers } from "../relay/session.ts";

const TRANSCRIPT_NOW = `
select (select store from board), agents.doc, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens,
  machine, edge_at, from_logs, behind, case when unsettled then state end as state,
  case when from_logs and edge_at <= $2::int8 then ${MACHINES} end as machines, page.*
from agents,
  lateral (select * from projects where id = agents.project offset 0) project,
  page_of(number, revision, $3::int8, $4::int8, $5::int8, $6::bool, ${MAX_PAGE_ENTRIES}, ${MAX_PAGE_BYTES}) page
where agents.id = $1::text and listed`;

interface PageRow extends AgentRow, Omit<StandingRow, "state"> {
  readonly store: string;
  readonly input_tokens: number;
  readonly output_tokens: number;
  readonly cache_read_tokens: number;
  readonly cache_write_tokens: number;
  readonly state: string | null;
  readonly machines: string | null;
  readonly bodies: string;
  readonly more: boolean;
  readonly next_place: number;
  readonly next_revision: number;
}

export interface Transcripts {
  readonly sql: Sql;
  readonly presence: Presence;
  /** The first moment at which the agent's title can no longer land, while that is still ahead. */
  readonly titleEdge: (agent: Agent, now: number) => number | undefined;
}

/** The entries are stored as JSON, so they are parsed only for a reader in this process that asks for them. */
function pageOf(bodies: string, rest: Omit<TranscriptNowAnswer, "entries">): TranscriptNowAnswer {
  let entries: Entry[] | undefined;
  const page = {
    get entries() {
      entries ??= JSON.parse(`[${bodies}]`) as Entry[];
      return entries;
    },
    ...rest,
  };
  return withJson(page, `{"entries":[${bodies}],${JSON.stringify(rest).slice(1)}`);
}

export function transcriptHandlers({ sql, presence, titleEdge }: Transcripts): Handlers<"transcriptNow" | "entryNow"> {
  const missing = (id: AgentId, what: string) =>
    Effect.flatMap(sql.query("select 1 from forgotten_agents where id = $1::text", [id]), (tombstones) =>
      tombstones.length > 0
        ? new RelayError({ reason: "forgotten", message: `The agent ${id} has been forgotten.` })
        : new RelayError({ reason: "not-found", message: `There is no ${what}.` }),
    );

  /** All of a page but its entries, as it stands at `now`. */
  function headerOf(row: PageRow, stored: Agent, now: number) {
    const { state } = row;
    const standing =
      state === null ? undefined : readAt({ ...row, state }, presence.read(row.machines ?? "[]", now).summaries, now);
    const agent = { ...stored, ...standing?.agents?.get(stored.key) };
    const { status, draft } = agent;
    const header = {
      status,
      agent: summaryOfAgent(agent),
      tokens: {
        input: row.input_tokens,
        output: row.output_tokens,
        cacheRead: row.cache_read_tokens,
        cacheWrite: row.cache_write_tokens,
      },
      queued: standing ? queuedOf(standing.state, agent.key) : [],
      ...(draft && isUnderWay(status) && { draft: draft.text }),
    };
    const ruleEdge = () => standing && (standing.stillUntil ?? nextEdgeOf(standing.state, agent.key));
    return { header, ruleEdge, titleWindow: titleEdge(agent, now) };
  }

  const read = (
    request: TranscriptNowRequest,
    past: Reading | undefined,
  ): Effect.Effect<TranscriptNowAnswer, RelayError | DatabaseError> =>
    Effect.gen(function* () {
      const now = yield* Clock.currentTimeMillis;
      const [place = 0, revision = 0] = past?.counts ?? [];
      const before = request.before ?? (!past && request.from === "newest" ? Number.MAX_SAFE_INTEGER : null);
      const parameters = [request.agent, now, place, revision, before, request.whole ?? false];
      const [row] = yield* sql.query<PageRow>(TRANSCRIPT_NOW, parameters);
      if (!row) return yield* missing(request.agent, `agent ${request.agent}`);

      const agent = agentOf(row);
      const latest = agent.transcript.revision;
      const scope = `${row.store}.${agent.number}.${agent.generation}`;
      // A cursor that is ahead of the rows is from before the database was restored.
      if (past && (past.scope !== scope || Math.max(place, revision) > latest)) return yield* read(request, undefined);

      const { header, ruleEdge, titleWindow } = headerOf(row, agent, now);
      // The time of the last activity rides along with other news, and is none itself.
      const digest = digestOf(JSON.stringify({ ...header, agent: { ...header.agent, activeAt: 0 } }));
      const more = before === null && row.more;
      const isQuiet = row.bodies === "" && before === null && past?.digests[0] === digest;
      const holds = isQuiet && (isUnderWay(header.status) || titleWindow !== undefined);
      const wakeIn = holds ? wakeInOf(now, [ruleEdge(), titleWindow]) : undefined;
      return pageOf(row.bodies, {
        cursor: cursorOf({
          scope,
          counts: more ? [row.next_place, row.next_revision] : [latest, latest],
          digests: [digest],
        }),
        ...(request.cursor !== undefined && !past && { startOver: true }),
        more,
        ...(before !== null && { older: row.more }),
        ...header,
        holds,
        ...(wakeIn !== undefined && { wakeIn }),
      });
    });

  return {
    transcriptNow: (request) => read(request, readingOf(request.cursor)),
    entryNow: ({ agent, place }) =>
      Effect.gen(function* () {
        const [row] = yield* sql.query<{ json: string }>(
          `select coalesce(whole, body) as json from entries
           where agent = (select number from agents where id = $1::text) and place = $2::int8`,
          [agent, place],
        );
        if (!row) return yield* missing(agent, `entry at place ${place} of the agent ${agent}`);
        return withJson(JSON.parse(row.json) as Entry, row.json);
      }),
  };
}
