import { randomUUID } from "node:crypto";
import type { LogFolder, MachineSummary } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Scope from "effect/Scope";
import * as Semaphore from "effect/Semaphore";
import type { Database, Sql } from "../database/database.ts";
import type { Session } from "../relay/session.ts";
import { BOARD, CLAIMS, type Signals } from "../relay/signals.ts";

const PRESENCE_HEARTBEAT_MS = 20_000;
/** A killed service closes no session, so its hosts count as offline after three missed heartbeats. */
export const PRESENCE_LAPSE_MS = 3 * PRESENCE_HEARTBEAT_MS;

/** A column for any statement: every machine, as JSON text. `Presence.read` takes it. */
export const MACHINES = `(
  select coalesce(json_agg(json_build_object(
    'name', name, 'folders', folders, 'behind', behind, 'seenAt', seen_at,
    'beatAt', (select max(seen_at) from presence where machine = name)
  ) order by name), '[]')::text from machines
)`;

interface MachineRow {
  readonly name: string;
  readonly folders: string;
  readonly behind: boolean;
  readonly seenAt: number;
  readonly beatAt: number | null;
}

export interface Machines {
  readonly summaries: ReadonlyMap<string, MachineSummary>;
  /** When the first heartbeat of another service would lapse. */
  readonly edge: number | undefined;
}

/** Its logs may hold lines that the store has not seen. */
export const isAway = (machine: MachineSummary | undefined) =>
  machine !== undefined && (machine.catchingUp || machine.offlineSince !== undefined);

export type Presence = Effect.Success<ReturnType<typeof makePresence>>;

/** A machine is online while a session that said hello as it is open, on this service or another. */
export const makePresence = (database: Database["Service"], signals: Signals) =>
  Effect.gen(function* () {
    const open = new Map<Session, { readonly id: string; readonly machine: string }>();
    // A heartbeat must not put back the row of a session that closes under it.
    const inTurn = Semaphore.makeUnsafe(1).withPermits(1);
    const anyOpen = Latch.makeUnsafe();
    let beatAt = 0;
    // A session is closed by its caller, who may tell the time by another clock.
    const clock = yield* Clock.Clock;

    const write = (sql: Sql, now: number) =>
      sql.query(
        `with beats as (
           insert into presence select *, $3::int8 from unnest($1::text[], $2::text[])
           on conflict (session) do update set machine = excluded.machine, seen_at = excluded.seen_at
         ) update machines set seen_at = $3::int8 where name = any($2::text[])`,
        [[...open.values()].map(({ id }) => id), [...open.values()].map(({ machine }) => machine), now],
      );

    const beat = Effect.gen(function* () {
      const now = yield* Clock.currentTimeMillis;
      const lapsed = now - beatAt > PRESENCE_LAPSE_MS;
      yield* lapsed ? signals.moving(BOARD, CLAIMS)((sql) => write(sql, now)) : write(database, now);
      beatAt = now;
    });
    yield* inTurn(beat).pipe(
      Effect.ignore,
      Effect.delay(PRESENCE_HEARTBEAT_MS),
      anyOpen.whenOpen,
      Effect.forever,
      Effect.forkScoped,
    );

    const leave = (session: Session) =>
      Effect.gen(function* () {
        const left = open.get(session);
        if (!left) return;
        open.delete(session);
        if (open.size === 0) anyOpen.closeUnsafe();
        const now = yield* Clock.currentTimeMillis;
        yield* signals.moving(
          BOARD,
          CLAIMS,
        )((sql) =>
          sql.query(
            `with gone as (delete from presence where session = $1::text)
             update machines set seen_at = $3::int8 where name = $2::text`,
            [left.id, left.machine, now],
          ),
        );
      }).pipe(inTurn, Effect.ignore);

    /** Marks the session's machine online, in one transaction with `also`. */
    const arrive = <A, E>(session: Session, machine: string, also: (sql: Sql) => Effect.Effect<A, E>) =>
      Effect.gen(function* () {
        const known = open.get(session);
        open.set(session, { id: known?.id ?? randomUUID(), machine });
        if (!known) yield* Scope.addFinalizer(session.scope, Effect.provideService(leave(session), Clock.Clock, clock));
        const now = yield* Clock.currentTimeMillis;
        beatAt = now;
        anyOpen.openUnsafe();
        const arrival = (sql: Sql) =>
          also(sql).pipe(
            Effect.tap(sql.query("delete from presence where seen_at < $1::int8", [now - PRESENCE_LAPSE_MS])),
            Effect.tap(Effect.suspend(() => write(sql, now))),
          );
        return yield* inTurn(signals.moving(BOARD, CLAIMS)(arrival));
      });

    const read = (json: string, now: number): Machines => {
      const here = new Set([...open.values()].map(({ machine }) => machine));
      const summaries = new Map<string, MachineSummary>();
      let edge: number | undefined;
      for (const { name, folders, behind, seenAt, beatAt } of JSON.parse(json) as MachineRow[]) {
        const lapsesAt = beatAt === null || here.has(name) ? now : beatAt + PRESENCE_LAPSE_MS + 1;
        if (lapsesAt > now) edge = Math.min(edge ?? lapsesAt, lapsesAt);
        const online = here.has(name) || lapsesAt > now;
        summaries.set(name, {
          name,
          folders: JSON.parse(folders) as LogFolder[],
          catchingUp: online && behind,
          ...(!online && { offlineSince: seenAt }),
        });
      }
      return { summaries, edge };
    };

    return { arrive, read };
  });
