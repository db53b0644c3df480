import "./usage.css";
import { totalTokens } from "@wakeline/view";
import type { Tokens } from "@wakeline/wire";
import { useState } from "react";
import { compact, whole } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { useAnswer } from "../link/use-answer.ts";
import { SubjectFilters, subjectOf } from "../search/filters.tsx";
import { Choice, isOneOf } from "../shell/choice.tsx";
import { Notice } from "../shell/notice.tsx";
import { setQuery, useQuery } from "../shell/query.ts";
import { useTitle } from "../shell/tab.tsx";
import { BarChart } from "./bar-chart.tsx";
import { chartOf, sumTokens, TOKEN_KINDS } from "./totals.ts";
import { UsageTable } from "./usage-table.tsx";

const DAYS = { week: 7, month: 30, quarter: 90, all: undefined };
const MEASURES = ["total", ...TOKEN_KINDS] as const;

function midnight(daysAgo: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
}

const localDay = (date: Date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);

const amountOf = (tokens: Tokens, measure: (typeof MEASURES)[number]) =>
  measure === "total" ? totalTokens(tokens) : tokens[measure];

export function UsagePage() {
  const text = useText();
  const query = useQuery();
  const [askedRange, askedGroup] = [query.get("range"), query.get("by")];
  const range = isOneOf(DAYS, askedRange) ? askedRange : "month";
  const group = isOneOf(text.groups, askedGroup) ? askedGroup : "project";
  const [measure, setMeasure] = useState<(typeof MEASURES)[number]>("total");
  useTitle(text.pages.usage);

  const days = DAYS[range];
  const since = days === undefined ? undefined : midnight(days - 1);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const filter = { ...subjectOf(query), since: since?.getTime(), timeZone };
  const daily = useAnswer("usage", { ...filter, by: ["day", "model"] });
  const grouped = useAnswer("usage", { ...filter, by: [group] });
  const problem = daily.problem ?? grouped.problem;

  const rows = daily.output?.rows ?? [];
  const sum = sumTokens(rows);
  const ends = since ? [localDay(since), localDay(midnight(0))] : [];
  const charted = [...ends, ...rows.flatMap((row) => row.day ?? [])].sort();
  const [first = "", last = ""] = [charted[0], charted.at(-1)];

  return (
    <div className="page usage">
      <header className="page-head">
        <h1>{text.pages.usage}</h1>
        <div className="filters">
          <SubjectFilters query={query} />
          <Choice
            label={text.usage.range}
            value={range}
            options={text.usage.ranges}
            onChange={(to) => setQuery({ range: to })}
          />
        </div>
      </header>
      {problem && <Notice title={text.failed}>{problem.message}</Notice>}
      {daily.output && rows.length === 0 && (
        <Notice title={text.usage.none}>
          {range !== "all" && (
            <button type="button" className="button" onClick={() => setQuery({ range: "all" })}>
              {text.usage.ranges.all}
            </button>
          )}
        </Notice>
      )}
      {rows.length > 0 && (
        <>
          <section className="sheet" aria-busy={daily.pending}>
            <div className="measures" role="radiogroup" aria-label={text.usage.measure}>
              {MEASURES.map((each) => (
                <label key={each} title={whole(text, amountOf(sum, each))}>
                  <input type="radio" name="measure" checked={each === measure} onChange={() => setMeasure(each)} />
                  {text.tokens[each]}
                  <b>{compact(text, amountOf(sum, each))}</b>
                </label>
              ))}
            </div>
            <BarChart chart={chartOf(rows, { first, last, measure: (tokens) => amountOf(tokens, measure) })} />
          </section>
          <Choice label={text.usage.groupBy} value={group} options={text.groups} onChange={(by) => setQuery({ by })} />
          <section className="sheet" aria-busy={grouped.pending}>
            <UsageTable heading={text.groups[group]} rows={grouped.output?.rows ?? []} />
          </section>
        </>
      )}
    </div>
  );
}
