import { counted, formatDuration } from "@wakeline/view/text/amounts";
import { oneLine } from "@wakeline/view/text/controls";
import { colors } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";
import type { Comparison } from "./compare.ts";
import type { Report } from "./report.ts";

const LISTED = 15;

const REASONS: Record<string, string> = {
  interrupt: "interrupted",
  error: "API error",
  "job-stopped": "a job was stopped",
  abandoned: "turn abandoned",
  expired: "no end within 12 h",
};

const section = (heading: string, rows: string[][], right?: number[]) =>
  rows.length === 0 ? [] : ["", colors.bold(heading), ...table(rows, { right }).map((line) => `  ${line}`)];

export function reportLines({ projects, rounds, finishes, heldBack, expired, ...lists }: Report): string[] {
  const { count, medianMs, p90Ms } = heldBack;
  const byHowLong = count > 0 ? `, by ${formatDuration(medianMs)} (median) and ${formatDuration(p90Ms)} (p90)` : "";
  const { unfinished, longestHolds, open } = lists;
  return [
    colors.bold(`${counted(rounds, "round")} in ${counted(projects, "project")}`),
    ...table(
      [
        [`  ${finishes.length}`, "finished"],
        [`  ${count}`, `of them held back past the parent's turn end${byHowLong}`],
        [`  ${unfinished.length - expired}`, "interrupted or failed"],
        [`  ${expired}`, "hit the 12 h fallback"],
      ],
      { right: [0] },
    ),
    ...section(
      "Held longest (a server or watcher here needs a service pattern)",
      longestHolds.map(({ longestMs, jobs, kind, command }) => [
        formatDuration(longestMs),
        `${jobs}×`,
        kind,
        oneLine(command, 80),
      ]),
      [0, 1],
    ),
    ...section(
      unfinished.length > LISTED ? `Did not finish (the last ${LISTED}; --json has all)` : "Did not finish",
      unfinished
        .slice(-LISTED)
        .map(({ startedAt, project, outcome, reason = outcome }) => [
          startedAt,
          REASONS[reason] ?? reason,
          oneLine(project),
        ]),
    ),
    ...section(
      "Still at work",
      open.map(({ project, waitsOn }) => [oneLine(project), oneLine(waitsOn.join(", "), 80)]),
    ),
  ];
}

export function comparisonLines({ same, added, removed }: Comparison): string[] {
  const changes = [
    ...removed.map((moment) => ({ ...moment, mark: colors.red("-") })),
    ...added.map((moment) => ({ ...moment, mark: colors.green("+") })),
  ];
  changes.sort((a, b) => a.project.localeCompare(b.project) || a.at.localeCompare(b.at));
  return [
    "",
    colors.bold(`Against the earlier report: ${same} the same, ${added.length} new, ${removed.length} gone`),
    ...changes.map(({ mark, at, project }) => `  ${mark} ${oneLine(at)}  ${oneLine(project)}`),
  ];
}
