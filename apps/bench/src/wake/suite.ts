import { countedDatabase } from "../product/postgres.ts";
import { serve, socketTo } from "../product/wakeline.ts";
import { atMost } from "../run/figure.ts";
import { percentile } from "../run/measure.ts";
import type { Suite } from "../run/run.ts";
import { onRowsAlone, polling, withWakeIn } from "./designs.ts";
import { beSilentHost, lateness } from "./edges.ts";

export const wakeSuite: Suite = async (run) => {
  const { databaseUrl, queries } = await countedDatabase(run);
  const service = { socket: socketTo(run, await serve(run, "service", { databaseUrl })), queries };
  await beSilentHost(service.socket);
  const load = run.size(
    { reads: 1000, setUpMs: 3000, leadMs: 5000, spreadMs: 10_000 },
    { reads: 200, setUpMs: 1000, leadMs: 2000, spreadMs: 2000 },
  );
  await lateness(service, withWakeIn, { reads: 100, setUpMs: 1000, leadMs: 2000, spreadMs: 200 });
  const ours = await lateness(service, withWakeIn, load);
  const work = `${load.reads.toLocaleString("en-US")} held reads`;

  // Waking on rows alone lasts a whole hold, which is too long for a quick run.
  const baselines = { "reading every 500 ms": polling, ...(!run.options.quick && { "rows alone": onRowsAlone }) };
  for (const [name, design] of Object.entries(baselines)) {
    const theirs = await lateness(service, design, load);
    for (const percent of [50, 99]) {
      run.report({
        work: `${work}: edge to answer, p${percent}`,
        value: percentile(ours.late, percent),
        unit: "ms",
        beside: { name, value: percentile(theirs.late, percent) },
        target: percent === 99 ? atMost(10) : undefined,
      });
    }
    run.report({
      work: `${work}: queries`,
      value: ours.queries,
      unit: "queries",
      beside: { name, value: theirs.queries },
    });
  }
};
