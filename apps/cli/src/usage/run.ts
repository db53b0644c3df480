import { oneLine, totalTokens } from "@wakeline/view";
import type { UsageRequest, UsageRow } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { connect } from "../connect/connect.ts";
import { type FilterFlags, filtersOf } from "../search/filters.ts";
import type { Given } from "../settings/definitions.ts";
import { colors, print, printJson, warn } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";

type Field = UsageRequest["by"][number];

interface Flags {
  readonly by: readonly Field[];
  readonly filters: FilterFlags;
  readonly timeZone: string | undefined;
  readonly json: boolean;
  readonly connection: Given;
}

/** Codex's ids begin with the time, so their first eight characters often agree. */
const ID_CHARS = 13;
/** A Claude Code worker's id begins with its session's. */
const shortId = (id: string) => id.slice(0, ID_CHARS) + (/^[\da-f-]{36}\./.test(id) ? " (worker)" : "");
const FIGURES = ["Responses", "Input", "Output", "Cache read", "Cache write", "Total"];

function totalOf(rows: readonly UsageRow[]): UsageRow {
  const sum = (of: (row: UsageRow) => number) => rows.reduce((total, row) => total + of(row), 0);
  return {
    responses: sum((row) => row.responses),
    tokens: {
      input: sum((row) => row.tokens.input),
      output: sum((row) => row.tokens.output),
      cacheRead: sum((row) => row.tokens.cacheRead),
      cacheWrite: sum((row) => row.tokens.cacheWrite),
    },
  };
}

const figuresOf = ({ responses, tokens }: UsageRow): string[] =>
  [responses, tokens.input, tokens.output, tokens.cacheRead, tokens.cacheWrite, totalTokens(tokens)].map((count) =>
    count.toLocaleString("en"),
  );

function usageTable(rows: readonly UsageRow[], by: readonly Field[]): string[] {
  const severalMachines = new Set(rows.map(({ project }) => project?.machine)).size > 1;
  const labels: Record<Field, (row: UsageRow) => string | undefined> = {
    day: ({ day }) => day,
    project: ({ project }) => project && (severalMachines ? `${project.machine}:${project.path}` : project.path),
    agent: ({ agent }) => agent && `${shortId(agent.id)} ${oneLine(agent.title, 40) || "Untitled"}`,
    model: ({ model }) => model,
  };
  const lines = table(
    [
      [...by.map((field) => field.charAt(0).toUpperCase() + field.slice(1)), ...FIGURES],
      ...rows.map((row) => [...by.map((field) => oneLine(labels[field](row) ?? "")), ...figuresOf(row)]),
      [...by.map((_, column) => (column === 0 ? "Total" : "")), ...figuresOf(totalOf(rows))],
    ],
    { right: FIGURES.map((_, column) => by.length + column) },
  );
  return lines.map((line, at) => (at === 0 ? colors.dim(line) : at === lines.length - 1 ? colors.bold(line) : line));
}

export const run = (flags: Flags) =>
  Effect.gen(function* () {
    const connection = yield* connect(flags.connection);
    const by = flags.by.length > 0 ? [...new Set(flags.by)] : (["day"] as const);
    const timeZone = flags.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
    const filters = yield* filtersOf(connection, flags.filters);
    const { rows } = yield* connection.relay.call("usage", { by, timeZone, ...filters });
    if (flags.json) return yield* printJson({ rows, total: totalOf(rows) });
    yield* rows.length === 0 ? warn("No usage is recorded there.") : print(usageTable(rows, by).join("\n"));
  });
