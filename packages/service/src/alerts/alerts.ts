import { wakeInOf } from "@wakeline/rules";
import type { Alert, ProjectId } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Committer } from "../commit/committer.ts";
import type { Draft } from "../commit/draft.ts";
import type { Sql } from "../database/database.ts";
import { isAway } from "../machines/presence.ts";
import { passEdges } from "../projects/record.ts";
import { isDue } from "../projects/standing.ts";
import { type Handlers, machineOf } from "../relay/session.ts";

/** Long enough for a slow channel to answer, and the delay after a host that dies while it sends. */
export const LEASE_MS = 60_000;
/** The pause after a failure doubles from the first to the longest. */
export const FIRST_RETRY_MS = 2_000;
export const LONGEST_RETRY_MS = 10 * 60_000;

/** Stands for the machine of a service that claims for channels of its own. No real one has an empty name. */
const NO_MACHINE = "";

const ADD_CHANNELS = "insert into channels select $1::text, unnest($2::text[]) on conflict do nothing";

/** Replaces a machine's channels. What waited for one that no machine has any more is dropped. */
export const nameChannels = (sql: Sql, machine: string, channels: readonly string[]) =>
  Effect.all([
    sql.query("delete from channels where machine = $1::text and id <> all($2::text[])", [machine, channels]),
    sql.query(ADD_CHANNELS, [machine, channels]),
    sql.query("delete from deliveries where channel not in (select id from channels)"),
  ]);

const DUE_PROJECTS = `
with named as (${ADD_CHANNELS})
select id from projects where ${isDue("$3::int8")} and not behind and (machine = $1::text or not from_logs)`;

const LEASE = `
with leased as (
  update deliveries set due_at = $2::int8 + ${LEASE_MS}
  where (channel, alert) in (
    select channel, alert from deliveries where channel = any($1::text[]) and due_at <= $2::int8 for update skip locked
  )
  returning channel, alert
)
select channel, body from leased join alerts on id = alert order by number, channel`;

const NEXT_DUE = "select min(due_at) as at from deliveries where channel = any($1::text[])";

// A machine's token may only end the leases of its own channels.
const OWN_DELIVERY = `
alert = $1::text and channel = $2::text
and ($3::text is null or exists (select from channels where machine = $3::text and id = channel))`;

const PUT_OFF = `
update deliveries
set failures = failures + 1, due_at = $4::int8 + least(${FIRST_RETRY_MS} * 2 ^ least(failures, 20), ${LONGEST_RETRY_MS})::int8
where ${OWN_DELIVERY}`;

function passDueEdges(draft: Draft, id: ProjectId, now: number): undefined {
  const project = draft.project(id);
  if (!project || project.behind || (project.fromLogs && isAway(draft.lookup.machine(project.machine)))) return;
  passEdges(draft, project, now);
}

export const alertHandlers = (sql: Sql, committer: Committer): Handlers<"claimAlerts" | "acknowledgeAlert"> => ({
  claimAlerts: ({ machine: asked, channels }, session) =>
    Effect.gen(function* () {
      const isService = (asked ?? session.host ?? session.caller.machine) === undefined;
      const machine = isService ? NO_MACHINE : yield* machineOf(session, asked);
      const askedAt = yield* Clock.currentTimeMillis;
      const due = yield* sql.query<{ id: ProjectId }>(DUE_PROJECTS, [machine, channels, askedAt]);
      yield* Effect.forEach(due, ({ id }) => committer.submit((draft) => passDueEdges(draft, id, askedAt)), {
        concurrency: "unbounded",
        discard: true,
      });
      if (channels.length === 0) return { claims: [] };

      const now = yield* Clock.currentTimeMillis;
      const leased = yield* sql.query<{ channel: string; body: string }>(LEASE, [channels, now]);
      const [next] = yield* sql.query<{ at: number | null }>(NEXT_DUE, [channels]);
      const wakeIn = typeof next?.at === "number" ? (wakeInOf(now, [next.at]) ?? 1) : undefined;
      return {
        claims: leased.map(({ channel, body }) => ({ channel, alert: JSON.parse(body) as Alert })),
        ...(wakeIn !== undefined && { wakeIn }),
      };
    }),

  acknowledgeAlert: ({ alert, channel, sent }, session) =>
    Effect.gen(function* () {
      const delivery = [alert, channel, session.caller.scope === "admin" ? null : yield* machineOf(session, undefined)];
      if (sent) yield* sql.query(`delete from deliveries where ${OWN_DELIVERY}`, delivery);
      else yield* sql.query(PUT_OFF, [...delivery, yield* Clock.currentTimeMillis]);
      return {};
    }),
});
