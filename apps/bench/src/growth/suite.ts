import { setTimeout as sleep } from "node:timers/promises";
import { corpusOf } from "../corpus/corpus.ts";
import { follow } from "../live/follower.ts";
import { LiveLog } from "../live/live-log.ts";
import { boardShows } from "../machine/import.ts";
import { firstStart, replayMs } from "../machine/suite.ts";
import { freshDatabase } from "../product/postgres.ts";
import { MACHINE, serve, socketTo, startHost } from "../product/wakeline.ts";
import { ourClient } from "../relay/our-side.ts";
import { deliveries, makeStream } from "../relay/works.ts";
import { type Figure, ratioAtMost } from "../run/figure.ts";
import { inTurn, percentile, range } from "../run/measure.ts";
import { cpuPercentDuring, memoryOf } from "../run/processes.ts";
import type { Run, Suite } from "../run/run.ts";

const TIMES = 10;
const READS_A_SOCKET = 100;
/** A busy agent writes a line about this often. */
const LINE_EVERY_MS = 100;

type Measured = Pick<Figure, "work" | "value" | "unit">;

const onPostgres = async (run: Run) => serve(run, "service", { databaseUrl: await freshDatabase(run) });

async function ofLogs(run: Run, megabytes: number): Promise<Measured[]> {
  const corpus = corpusOf(run, megabytes / 500);
  const replay = await replayMs(run, corpus);
  const { server, boardMs, importMs, peakMb, storeMb } = await firstStart(run, corpus);
  await server.stop();
  const again = await serve(run, "up", { home: server.home, args: corpus.args });
  return [
    { work: "restart to a live board", value: await boardShows(again, corpus.projects), unit: "ms" },
    { work: "first start to today's projects", value: boardMs, unit: "ms" },
    { work: "the whole import", value: importMs, unit: "ms" },
    { work: "peak memory of the import", value: peakMb, unit: "MB" },
    { work: "size of the store", value: storeMb, unit: "MB" },
    { work: "`replay`", value: replay, unit: "ms" },
  ];
}

/** All reads on one transcript, and then each on a transcript of its own that gets an append at the same moment. */
async function ofHeldReads(run: Run, reads: number): Promise<Measured[]> {
  const service = await onPostgres(run);
  const connect = () => ourClient(socketTo(run, service).call, MACHINE);
  const writer = connect();
  const readers = range(Math.ceil(reads / READS_A_SOCKET))
    .flatMap(() => Array<typeof writer>(READS_A_SOCKET).fill(connect()))
    .slice(0, reads);
  const shared = await deliveries(writer, readers, await makeStream(writer), 4);
  const apart = await Promise.all(readers.map(async (client) => ({ client, stream: await makeStream(client) })));
  const own = await Promise.all(apart.map(({ client, stream }) => deliveries(client, [client], stream, 4)));
  return [
    { work: "one append to all, p99", value: percentile(shared, 99), unit: "ms" },
    { work: "an append to each at once, p99", value: percentile(own.flat(), 99), unit: "ms" },
    { work: "the service's peak memory", value: memoryOf(service.pid).peakMb, unit: "MB" },
  ];
}

/** Real host processes, each with one busy agent that is followed through the service. */
async function ofHosts(run: Run, hosts: number): Promise<Measured[]> {
  const service = await onPostgres(run);
  const agents = await inTurn(hosts, async (index) => {
    const [machine, logs] = [`host-${index}`, run.folder("logs")];
    const log = new LiveLog(logs, 30);
    await startHost(run, service, machine, ["--claude-dir", logs]);
    return follow(service.call, log, machine);
  });
  const times: number[] = [];
  const write = (lines: number) =>
    Promise.all(
      agents.map(async (line, index) => {
        await sleep((index * LINE_EVERY_MS) / hosts);
        await inTurn(lines, async () => times.push((await Promise.all([line(), sleep(LINE_EVERY_MS)]))[0]));
      }),
    );
  await write(10);
  times.length = 0;
  const cpu = await cpuPercentDuring(service.pid, () => write(run.size(100, 10)));
  return [
    { work: "line to follower, p50", value: percentile(times, 50), unit: "ms" },
    { work: "line to follower, p99", value: percentile(times, 99), unit: "ms" },
    { work: "the service's CPU", value: cpu, unit: "% CPU" },
    { work: "the service's memory", value: memoryOf(service.pid).mb, unit: "MB" },
  ];
}

export const growthSuite: Suite = async (run) => {
  const scale = run.options.scale / run.size(1, TIMES);
  const kinds = [
    { of: "MB of logs", base: 500, measure: ofLogs },
    { of: "held reads", base: 1000, measure: ofHeldReads },
    { of: "hosts", base: 10, measure: ofHosts },
  ];
  for (const { of, base, measure } of kinds.filter(({ of }) => of.includes(run.options.only ?? ""))) {
    const size = Math.ceil(base * scale);
    const small = await run.scoped(() => measure(run, size));
    const large = await run.scoped(() => measure(run, size * TIMES));
    for (const [index, figure] of large.entries()) {
      run.report({
        ...figure,
        work: `${(size * TIMES).toLocaleString("en-US")} ${of}: ${figure.work}`,
        beside: { name: "a tenth", value: small[index]?.value ?? Number.NaN },
        target: ratioAtMost(TIMES),
      });
    }
  }
};
