import { isUnderWay, nextEdgeOf, queuedOf } from "@wakeline/rules";
import {
  type AgentId,
  type Entry,
  jsonOf,
  RelayError,
  type TranscriptNowAnswer,
  type TranscriptNowRequest,
  withJson,
} from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Agent } from "../agents/agent.ts";
import { agentOf, summaryOfAgent } from "../agents/summary.ts";
import type { DatabaseError, Sql } from "../database/database.ts";
import type { Presence } from "../machines/presence.ts";
import { readAt } from "../projects/standing.ts";
import { cursorOf, digestOf, type Reading, readingOf } from "../relay/cursor.ts";
import type { Handlers } from "../relay/session.ts";
import type { Signals } from "../relay/signals.ts";
import { wakeInAfter } from "../relay/wake-in.ts";
import type { JustCommitted } from "./just-committed.ts";
import { PAGE_ROW, type PageRow } from "./page-row.ts";
import { readingAhead } from "./read-ahead.ts";

export interface Transcripts {
  readonly sql: Sql;
  readonly presence: Presence;
  readonly signals: Signals;
  readonly justCommitted: JustCommitted;
  /** The first moment at which the agent's title can no longer land, while that is still ahead. */
  readonly titleEdge: (agent: Agent, now: number) => number | undefined;
}

const parsed = new WeakMap<object, Entry[]>();

/** One getter for all pages: a getter of its own would keep each page's bytes until the next full collection. */
const ENTRIES = {
  enumerable: true,
  get(this: object) {
    if (!parsed.has(this)) parsed.set(this, JSON.parse(jsonOf(this).join("")).entries);
    return parsed.get(this);
  },
};

/** The entries are stored as JSON, so they are parsed only for a reader in this process that asks for them. */
function pageOf(bodies: Buffer, rest: Omit<TranscriptNowAnswer, "entries">) {
  const page = withJson(rest, '{"entries":[', bodies, `],${JSON.stringify(rest).slice(1)}`);
  return Object.defineProperty(page, "entries", ENTRIES) as TranscriptNowAnswer;
}

export function transcriptHandlers({ sql, presence, signals, justCommitted, titleEdge }: Transcripts) {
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
      const atHand =
        before === null && !request.whole && justCommitted.rowPast(request.agent, { place, revision }, now);
      const row = atHand || (yield* sql.query<PageRow>(PAGE_ROW, parameters))[0];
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
      const isQuiet = row.bodies.length === 0 && before === null && past?.digests[0] === digest;
      const holds = isQuiet && (isUnderWay(header.status) || titleWindow !== undefined);
      const wakeIn = holds ? yield* wakeInAfter(now, [ruleEdge(), titleWindow]) : undefined;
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

  const entryNow: Handlers["entryNow"] = ({ agent, place }) =>
    Effect.gen(function* () {
      const [row] = yield* sql.query<{ json: string }>(
        `select coalesce(whole, body) as json from entries
           where agent = (select number from agents where id = $1::text) and place = $2::int8`,
        [agent, place],
      );
      if (!row) return yield* missing(agent, `entry at place ${place} of the agent ${agent}`);
      return withJson(JSON.parse(row.json) as Entry, row.json);
    });

  return Effect.map(
    readingAhead((request) => read(request, readingOf(request.cursor)), signals),
    (transcriptNow): Handlers<"transcriptNow" | "entryNow"> => ({ transcriptNow, entryNow }),
  );
}
