import { corpusOf, sizeOf } from "../corpus/corpus.ts";
import { imported } from "../machine/import.ts";
import { serve } from "../product/wakeline.ts";
import { atMost, type Figure } from "../run/figure.ts";
import { inTurn, percentile } from "../run/measure.ts";
import type { Suite } from "../run/run.ts";
import { follow } from "./follower.ts";
import { LiveLog } from "./live-log.ts";

const figuresOf = (when: string, times: readonly number[], limits: { 50: number; 99: number }): Figure[] =>
  ([50, 99] as const).map((percent) => ({
    work: `Line to follower ${when}, p${percent}`,
    value: percentile(times, percent),
    unit: "ms",
    target: atMost(limits[percent]),
  }));

export const latencySuite: Suite = async (run) => {
  const [lines, warmUps] = run.size([500, 50], [100, 20]);
  await run.scoped(async () => {
    const logs = run.folder("logs");
    const { call } = await serve(run, "up", { args: ["--claude-dir", logs] });
    for (const entries of [30, 10_000]) {
      const times = await inTurn(warmUps + lines, await follow(call, new LiveLog(logs, entries)));
      run.report(
        ...figuresOf(`at ${entries.toLocaleString("en-US")} entries`, times.slice(warmUps), { 50: 5, 99: 20 }),
      );
    }
  });

  const corpus = corpusOf(run);
  const logs = run.folder("logs");
  const log = new LiveLog(logs, 30);
  const server = await serve(run, "up", { args: [...corpus.args, "--claude-dir", logs] });
  let importing = true;
  const sample = async () => {
    const line = await follow(server.call, log);
    const times = [];
    while (importing) times.push(await line());
    return times;
  };
  const done = imported(server, corpus).finally(() => {
    importing = false;
  });
  const [times] = await Promise.all([sample(), done]);
  run.report(
    ...figuresOf(`during the import of ${sizeOf(corpus)} (${times.length} lines)`, times, { 50: 100, 99: 100 }),
  );
};
