import { type AgentId, type ProjectId, RelayError, type UsageRequest, type UsageRow } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Sql } from "../database/database.ts";
import { isWithin, withinParameters } from "./family.ts";

/** Every time zone's midnight falls on a quarter of an hour. Days are named here: databases differ in the zones they know. */
const QUARTER_MS = 900_000;

const TOTALS = `
with totals as (
  select case when $5::boolean then at / ${QUARTER_MS} end as quarter,
    case when $6::boolean or $7::boolean then agent end as number,
    case when $8::boolean then model end as model,
    count(*) as responses, sum(input_tokens) as input, sum(output_tokens) as output,
    sum(cache_read_tokens) as "cacheRead", sum(cache_write_tokens) as "cacheWrite"
  from usage where ${isWithin("agent")} and at between $3::bigint and $4::bigint
  group by 1, 2, 3
)
select totals.*, a.id as agent, a.title, p.id as project, p.machine, p.path
from totals left join agents a on a.number = totals.number left join projects p on p.id = a.project`;

type Total = UsageRow["tokens"] & {
  readonly quarter: number;
  readonly model: string;
  readonly responses: number;
  readonly agent: AgentId;
  readonly title: string;
  readonly project: ProjectId;
  readonly machine: string;
  readonly path: string;
};

/** Names the day of each quarter of an hour. */
const daysIn = (timeZone: string) =>
  Effect.try({
    try: () => {
      // Swedish dates are written YYYY-MM-DD.
      const format = new Intl.DateTimeFormat("sv", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
      const days = new Map<number, string>();
      return (quarter: number) => {
        const day = days.getOrInsertComputed(quarter, () => format.format(quarter * QUARTER_MS));
        return day;
      };
    },
    catch: () => new RelayError({ reason: "invalid", message: `"${timeZone}" is not an IANA time zone.` }),
  });

const sizeOf = ({ tokens }: UsageRow) => tokens.input + tokens.output + tokens.cacheRead + tokens.cacheWrite;

/** Rows by day, and the largest first within one. */
export const usage = (sql: Sql, request: UsageRequest) =>
  Effect.gen(function* () {
    const dayOf = yield* daysIn(request.timeZone ?? "UTC");
    const by = new Set(request.by);
    const totals = yield* sql.query<Total>(TOTALS, [
      ...withinParameters(request),
      request.since ?? 0,
      request.until ?? Number.MAX_SAFE_INTEGER,
      ...(["day", "project", "agent", "model"] as const).map((field) => by.has(field)),
    ]);
    const rows = new Map<string, UsageRow>();
    for (const total of totals) {
      const group = {
        ...(by.has("day") && { day: dayOf(total.quarter) }),
        ...(by.has("project") && { project: { id: total.project, machine: total.machine, path: total.path } }),
        ...(by.has("agent") && { agent: { id: total.agent, title: total.title } }),
        ...(by.has("model") && { model: total.model }),
      };
      const key = [group.day, group.project?.id, group.agent?.id, group.model].join("\n");
      const row = rows.get(key);
      const sum = (field: keyof UsageRow["tokens"]) => total[field] + (row?.tokens[field] ?? 0);
      rows.set(key, {
        ...group,
        responses: total.responses + (row?.responses ?? 0),
        tokens: {
          input: sum("input"),
          output: sum("output"),
          cacheRead: sum("cacheRead"),
          cacheWrite: sum("cacheWrite"),
        },
      });
    }
    return {
      rows: [...rows.values()].sort((a, b) => (a.day ?? "").localeCompare(b.day ?? "") || sizeOf(b) - sizeOf(a)),
    };
  });
