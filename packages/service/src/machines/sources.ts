import * as Effect from "effect/Effect";
import type { Sql } from "../database/database.ts";
import { type Handlers, machineOf } from "../relay/session.ts";

interface SourceRow {
  readonly id: string;
  readonly offset: number;
  readonly fingerprint: string;
  readonly stamp: string | null;
  readonly project: string | null;
  readonly forgotten: boolean;
  readonly state: string;
}

const markOf = ({ offset, fingerprint, stamp }: SourceRow) => ({
  offset,
  fingerprint,
  ...(stamp !== null && { stamp }),
});

export const sourceHandlers = (sql: Sql): Handlers<"sourcesNow" | "positionNow"> => ({
  sourcesNow: (input, session) =>
    Effect.gen(function* () {
      const rows = yield* sql.query<SourceRow>(
        `select id, "offset", fingerprint, stamp, project, forgotten from sources where machine = $1::text`,
        [yield* machineOf(session, input.machine)],
      );
      const sources = rows.map((row) => ({
        id: row.id,
        ...markOf(row),
        ...(row.project !== null && { project: row.project }),
        ...(row.forgotten && { forgotten: true as const }),
      }));
      return { sources };
    }),
  positionNow: (input, session) =>
    Effect.gen(function* () {
      const [row] = yield* sql.query<SourceRow>("select * from sources where machine = $1::text and id = $2::text", [
        yield* machineOf(session, input.machine),
        input.source,
      ]);
      return row ? { position: { ...markOf(row), state: JSON.parse(row.state) as string } } : {};
    }),
});
