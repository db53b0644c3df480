import { advance, nextEdge } from "@wakeline/rules";
import {
  type BoardNowAnswer,
  type Cursor,
  type MachineSummary,
  type ProjectCard,
  partsOfAgentId,
  RelayError,
} from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Committer } from "../commit/committer.ts";
import type { DatabaseError, Sql } from "../database/database.ts";
import { MACHINES, type Presence } from "../machines/presence.ts";
import { cursorOf, digestOf, readingOf } from "../relay/cursor.ts";
import type { Handlers } from "../relay/session.ts";
import { wakeInAfter } from "../relay/wake-in.ts";
import { cardOfProject, type ProjectDoc, type StoredCard, shown } from "./project.ts";
import { dueProjects, readAt, rowsIn, type Standing, type StandingRow } from "./standing.ts";

const BOARD_NOW = `
select store, generation, revision, alert_revision, ${MACHINES} as machines, ${dueProjects("$2::int8")} as due,
  (select edge_at from projects where edge_second >= $2::int8 / 1000 and edge_at > $2::int8
   order by edge_second, edge_at limit 1),
  (select '[' || coalesce(string_agg(card, ','), '') || ']' from cards where revision > $1::int8) as cards
from board`;

interface BoardRow {
  readonly store: string;
  readonly generation: number;
  readonly revision: number;
  readonly alert_revision: number;
  readonly machines: string;
  readonly due: string;
  readonly edge_at: number | null;
  readonly cards: string;
}

function cardPastEdge(doc: ProjectDoc, { state, agents: changes }: Standing): StoredCard[] {
  if (!changes) return [];
  const agents = doc.agents.map((agent) => ({
    ...agent,
    status: changes.get(partsOfAgentId(agent.id).key)?.status ?? agent.status,
  }));
  const card = cardOfProject({ ...doc, state, agents: shown(agents) });
  return card ? [card] : [];
}

function onMachine({ fromLogs, ...card }: StoredCard, machine: MachineSummary | undefined): ProjectCard {
  if (!fromLogs) return card;
  if (machine?.offlineSince === undefined) return machine?.catchingUp ? { ...card, catchingUp: true } : card;
  const { catchingUp, ...rest } = card;
  return { ...rest, offlineSince: machine.offlineSince };
}

export function boardHandlers(sql: Sql, presence: Presence, committer: Committer): Handlers<"boardNow" | "markSeen"> {
  const boardNow = (given: Cursor | undefined, claimsOnly = false): Effect.Effect<BoardNowAnswer, DatabaseError> =>
    Effect.gen(function* () {
      const now = yield* Clock.currentTimeMillis;
      const past = readingOf(given);
      const since = past?.counts[0] ?? 0;
      const rows = yield* sql.query<BoardRow>(BOARD_NOW, [claimsOnly ? Number.MAX_SAFE_INTEGER : since, now]);
      const row = yield* Effect.orDie(Effect.fromNullishOr(rows[0]));
      const { summaries, edge: lapse } = presence.read(row.machines, now);
      const machines = [...summaries.values()];
      const scope = `${row.store}.${row.generation}`;
      // Every card says how its machine is, so a machine's change is a new board.
      const machinesDigest = digestOf(JSON.stringify(machines));
      if (past && (past.scope !== scope || since > row.revision || past.digests[0] !== machinesDigest)) {
        return yield* boardNow(undefined, claimsOnly);
      }

      const due = rowsIn<StandingRow & { doc: string }>(row.due).map((project) => {
        const standing = readAt(project, summaries, now);
        const edge = standing.stillUntil ?? nextEdge(standing.state);
        return { edge, cards: cardPastEdge(JSON.parse(project.doc) as ProjectDoc, standing) };
      });
      // An edge that only raises an alert leaves the card as it was, so the next edge is part of the digest.
      const passed = due.filter(({ cards }) => cards.length > 0);
      const passedDigest = digestOf(JSON.stringify(passed));
      const hasPassed = passed.length > 0 && passedDigest !== past?.digests[1];

      const cards = new Map(rowsIn<StoredCard>(row.cards).map((card) => [card.id, card]));
      for (const card of claimsOnly ? [] : passed.flatMap((project) => project.cards)) {
        if (hasPassed || cards.has(card.id)) cards.set(card.id, card);
      }
      const revision = claimsOnly ? row.alert_revision : row.revision;
      const cursor = cursorOf({ scope, counts: [revision], digests: [machinesDigest, passedDigest] });
      const holds = cursor === given;
      const edges = [row.edge_at ?? undefined, lapse, ...due.map(({ edge }) => edge)];
      const wakeIn = holds ? yield* wakeInAfter(now, edges) : undefined;
      return {
        projects: [...cards.values()]
          .map((card) => onMachine(card, summaries.get(card.machine)))
          .sort((a, b) => b.activeAt - a.activeAt),
        whole: !past,
        machines,
        claim: !past || hasPassed || row.alert_revision > since,
        now,
        cursor,
        holds,
        ...(wakeIn !== undefined && { wakeIn }),
      };
    });

  return {
    boardNow: ({ cursor, claimsOnly }) => boardNow(cursor, claimsOnly),
    markSeen: ({ project: id, round }) =>
      committer
        .submit((draft) => {
          const project = draft.project(id);
          if (!project) return new RelayError({ reason: "not-found", message: `No project has the id ${id}.` });
          // A reader may have seen a round end at an edge that is not written yet, but none beyond that.
          const latest = advance(project.state, draft.now).state.lastRound?.number ?? 0;
          draft.putProject({ ...project, seenRound: Math.max(project.seenRound, Math.min(round, latest)) });
          return undefined;
        })
        .pipe(Effect.as({})),
  };
}
