import { useState } from "react";
import { calendarDay, calendarMonth, compact } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import type { Chart } from "./totals.ts";

const GRID_LINES = [1, 0.75, 0.5, 0.25, 0];
const DATE_LABELS = 5;

/** The legend gives the figures of the bar under the pointer. The table below gives all of them to a screen reader. */
export function BarChart({ chart: { unit, models, bars, top } }: { chart: Chart }) {
  const text = useText();
  const [pointedAt, setPointedAt] = useState<number>();
  const pointed = bars.find((bar) => bar.at === pointedAt);
  const dateOf = (at: number) => (unit === "day" ? calendarDay : calendarMonth)(text, at);
  const every = Math.ceil(bars.length / DATE_LABELS);
  const figure = (series: number) =>
    (pointed ? [pointed] : bars).reduce((sum, bar) => sum + (bar.parts[series] ?? 0), 0);
  return (
    <figure className="chart">
      <div className="plot" role="img" aria-label={text.usage.chart[unit]}>
        <div className="grid-lines">
          {GRID_LINES.map((share) => (
            <span key={share} data-label={compact(text, top * share)} />
          ))}
        </div>
        <div className="bars" onPointerLeave={() => setPointedAt(undefined)}>
          {bars.map(({ at, parts }, index) => (
            <div
              key={at}
              className="bar"
              data-label={index % every === Math.floor(every / 2) ? dateOf(at) : undefined}
              onPointerEnter={() => setPointedAt(at)}
            >
              {[...parts.entries()].map(
                ([series, part]) =>
                  part > 0 && <span key={series} data-series={series} style={{ height: `${(100 * part) / top}%` }} />,
              )}
            </div>
          ))}
        </div>
      </div>
      <figcaption>
        <b className="legend-title">{pointed ? dateOf(pointed.at) : text.usage.chart[unit]}</b>
        {models.map((model, series) => (
          <span key={model ?? ""} className="legend-item">
            <i data-series={series} />
            {model ?? text.usage.others}
            <em>{compact(text, figure(series))}</em>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
