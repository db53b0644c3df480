import { freeServices } from "@wakeline/rules";
import type { ProjectId } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { nameChannels } from "../alerts/alerts.ts";
import type { Committer } from "../commit/committer.ts";
import type { Draft } from "../commit/draft.ts";
import type { Database } from "../database/database.ts";
import type { Project } from "../projects/project.ts";
import { catchUp, record, wakeAgents } from "../projects/record.ts";
import { type Handlers, machineOf } from "../relay/session.ts";
import { BOARD, CLAIMS, type Signals } from "../relay/signals.ts";
import type { Presence } from "./presence.ts";

export interface Hosting {
  readonly database: Database["Service"];
  readonly signals: Signals;
  readonly presence: Presence;
  readonly committer: Committer;
}

const HELLO = `
with was as (select service_patterns from machines where name = $1::text), said as (
  insert into machines (name, first_run_at, folders, service_patterns, behind, seen_at)
  values ($1::text, $2::int8, $3::text, $4::text, true, $5::int8)
  on conflict (name) do update set folders = excluded.folders, service_patterns = excluded.service_patterns, behind = true,
    -- A first run on a clock that was ahead must not silence the alerts of all the time in between.
    first_run_at = least(machines.first_run_at, $5::int8)
)
-- Services cache a machine's settings with its projects, so new settings must raise those projects' versions.
update projects set version = version + 1
where (select service_patterns from was) is distinct from $4::text
  and id in (select id from projects where machine = $1::text order by id for update)`;

export function hostHandlers({ database, signals, presence, committer }: Hosting): Handlers<"hello" | "caughtUp"> {
  const eachOpenProject = (machine: string, change: (draft: Draft, project: Project) => void) =>
    Effect.gen(function* () {
      const rows = yield* database.query<{ id: ProjectId }>(
        "select id from projects where machine = $1::text and (edge_at is not null or behind)",
        [machine],
      );
      const submit = ({ id }: { id: ProjectId }) =>
        committer.submit((draft) => {
          const project = draft.project(id);
          if (project) change(draft, project);
          return undefined;
        });
      yield* Effect.forEach(rows, submit, { concurrency: "unbounded", discard: true });
    });

  return {
    hello: (hello, session) =>
      Effect.gen(function* () {
        const machine = yield* machineOf(session, hello.machine);
        const now = yield* Clock.currentTimeMillis;
        const firstRunAt = now - Math.max(0, hello.now - hello.startedAt);
        const settings = [
          machine,
          firstRunAt,
          JSON.stringify(hello.folders),
          JSON.stringify(hello.servicePatterns),
          now,
        ];
        session.host = machine;
        yield* presence.arrive(session, machine, (sql) =>
          Effect.andThen(sql.query(HELLO, settings), nameChannels(sql, machine, hello.channels)),
        );
        if (hello.servicePatterns.length === 0) return { machine };
        yield* eachOpenProject(machine, (draft, project) => {
          record(draft, project, freeServices(project.state, draft.optionsOf(machine)));
          wakeAgents(draft, project);
        });
        return { machine };
      }),

    caughtUp: ({ machine: asked, now: senderNow, folders }, session) =>
      Effect.gen(function* () {
        const sweeping = new Set<ProjectId>();
        session.sweeping = sweeping;
        const machine = yield* machineOf(session, asked);
        const now = yield* Clock.currentTimeMillis;
        yield* committer.flush;
        yield* signals.moving(
          BOARD,
          CLAIMS,
        )((sql) =>
          sql.query("update machines set behind = false, folders = coalesce($2::text, folders) where name = $1::text", [
            machine,
            folders ? JSON.stringify(folders) : null,
          ]),
        );
        // A hook's append that still saw the machine behind has left its project behind too.
        yield* committer.flush;
        yield* eachOpenProject(machine, (draft, project) => {
          if (sweeping.has(project.id)) return;
          catchUp(draft, project.id, [], { now, senderNow });
          wakeAgents(draft, project);
        });
        return {};
      }),
  };
}
