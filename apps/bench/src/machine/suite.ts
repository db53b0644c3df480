import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Corpus, corpusOf, floorOf, sizeOf } from "../corpus/corpus.ts";
import { countedDatabase } from "../product/postgres.ts";
import { serve, startHost, wakeline } from "../product/wakeline.ts";
import { atMost, ratioAtMost } from "../run/figure.ts";
import { inTurn, medianMs, percentile } from "../run/measure.ts";
import { idleOf, idleTimes, memoryOf, startNode } from "../run/processes.ts";
import type { Run, Suite } from "../run/run.ts";
import { boardShows, checkImport, imported, indexed } from "./import.ts";

/** Starts `up` on an empty data folder, and lets it import the corpus. */
export async function firstStart(run: Run, corpus: Corpus) {
  const server = await serve(run, "up", { args: corpus.args });
  const [boardMs, importedAt] = await Promise.all([
    boardShows(server, corpus.todaysProjects),
    imported(server, corpus),
  ]);
  const { peakMb } = memoryOf(server.pid);
  return { server, boardMs, importMs: importedAt - server.startedAt, peakMb, ...(await checkImport(server, corpus)) };
}

export function replayMs(run: Run, corpus: Corpus): Promise<number> {
  const home = run.folder("replay");
  return medianMs(
    run.size(3, 1),
    () => wakeline(run, home, ["replay", "--json", ...corpus.args]).output(),
    (output) => equal(JSON.parse(output).finishes.length, corpus.finishes),
  );
}

export const replaySuite: Suite = async (run) => {
  const corpus = corpusOf(run);
  const beside = await floorOf(run, corpus);
  const value = await replayMs(run, corpus);
  run.report({ work: `\`replay\` of ${sizeOf(corpus)}`, value, unit: "ms", beside, target: ratioAtMost(2) });
};

export const machineSuite: Suite = async (run) => {
  const corpus = corpusOf(run);
  const floor = await floorOf(run, corpus);
  const { server, boardMs, importMs, peakMb, storeMb } = await firstStart(run, corpus);
  const { home } = server;
  await indexed(server);
  run.report(
    { work: "First start to a board with today's projects", value: boardMs, unit: "ms", target: atMost(4000) },
    {
      work: `The whole import, ${sizeOf(corpus)}`,
      value: importMs,
      unit: "ms",
      beside: floor,
      target: ratioAtMost(15),
    },
    { work: "Peak memory of the import", value: peakMb, unit: "MB" },
    {
      work: "Size of the store",
      value: storeMb,
      unit: "MB",
      beside: { name: "the logs", value: corpus.bytes / 2 ** 20 },
    },
  );

  const status = await medianMs(
    run.size(11, 3),
    () => wakeline(run, home, ["status", "--all", "--json"]).output(),
    (output) => equal(JSON.parse(output).projects.length, corpus.projects.length),
  );
  const plainStatus = await medianMs(
    run.size(11, 3),
    () => wakeline(run, home, ["status"]).output(),
    (output) =>
      equal(
        corpus.todaysProjects.some((path) => output.includes(path.replace(/.*\//, ""))),
        true,
      ),
  );
  const bareNode = await medianMs(
    5,
    () => startNode(run, { args: ["--print", "1"], home }).output(),
    (output) => equal(output, "1\n"),
  );
  const beside = { name: "bare Node", value: bareNode };
  run.report(
    { work: "`status`, start to exit", value: plainStatus, unit: "ms", beside, target: atMost(200) },
    { work: "`status --all --json`, start to exit", value: status, unit: "ms", beside },
  );

  const idle = await idleOf(run, server.pid);
  run.report(
    { work: "Idle after the import, CPU", value: idle.cpu, unit: "% CPU", target: atMost(0.05) },
    { work: "Idle after the import, memory", value: idle.mb, unit: "MB", target: atMost(350) },
  );
  await server.stop();

  const restarts = await inTurn(run.size(5, 1), () =>
    run.scoped(async () => boardShows(await serve(run, "up", { home, args: corpus.args }), corpus.projects)),
  );
  run.report({ work: "Restart to a live board", value: percentile(restarts, 50), unit: "ms", target: atMost(800) });
};

/** A host and its service apart, on Postgres, with nothing to do. */
export const idleSuite: Suite = async (run) => {
  const corpus = corpusOf(run);
  const { databaseUrl, queries } = await countedDatabase(run);
  const service = await serve(run, "service", { databaseUrl });
  const host = await startHost(run, service, "laptop", corpus.args);
  await imported(service, corpus, "laptop");
  await checkImport(service, corpus);
  await indexed(service);

  const { settleMs, windowMs } = idleTimes(run);
  const counting = async () => {
    await sleep(settleMs);
    const before = queries();
    await sleep(windowMs);
    return queries() - before;
  };
  const [ofHost, ofService, count] = await Promise.all([idleOf(run, host.pid), idleOf(run, service.pid), counting()]);
  run.report(
    { work: "A host alone, CPU", value: ofHost.cpu, unit: "% CPU", target: atMost(0.05) },
    { work: "A host alone, memory", value: ofHost.mb, unit: "MB", target: atMost(120) },
    { work: "Its service on Postgres, CPU", value: ofService.cpu, unit: "% CPU" },
    { work: "Its service on Postgres, memory", value: ofService.mb, unit: "MB" },
    { work: `Queries in ${windowMs / 1000} idle seconds`, value: count, unit: "queries" },
  );
};
