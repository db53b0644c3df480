import { freshDatabase } from "../product/postgres.ts";
import { httpTo, serve, socketTo } from "../product/wakeline.ts";
import { type Figure, faster, ratioAtLeast } from "../run/figure.ts";
import { inTurn, percentile } from "../run/measure.ts";
import type { Run, Suite } from "../run/run.ts";
import { ourClient } from "./our-side.ts";
import { startPeer } from "./peer-side.ts";
import type { Connect } from "./side.ts";
import { catchUp, clientsOf, deliveries, makeStream, type Stream, throughput } from "./works.ts";

interface Side {
  readonly connect: Connect;
  /** A long stream, written at the first call. */
  readonly history: () => Promise<Stream>;
}

type Work = Pick<Figure, "work" | "unit" | "target"> & { readonly measure: (side: Side) => Promise<number> };

const MACHINE = "writer";
const historyLength = (run: Run) => run.size(100_000, 5000);

function worksOf(run: Run): Work[] {
  const entries = `${historyLength(run).toLocaleString("en-US")} entries`;
  const readers = run.size(1000, 200);
  const delivery = async (connect: Connect, count: number, appends: number, stream?: Stream) => {
    const writer = connect();
    return deliveries(writer, clientsOf(connect, count), stream ?? (await makeStream(writer)), appends);
  };
  return [
    {
      work: "Append to 1 held reader, p50",
      unit: "ms",
      target: faster(1),
      measure: async ({ connect }) => percentile(await delivery(connect, 1, run.size(1000, 80)), 50),
    },
    {
      work: `Catching up on ${entries}`,
      unit: "ms",
      target: faster(2),
      async measure({ connect, history }) {
        const [client, stream] = [connect(), await history()];
        return percentile((await inTurn(run.size(4, 2), () => catchUp(client, stream))).slice(1), 50);
      },
    },
    {
      work: `Append to 1 held reader after ${entries}, p50`,
      unit: "ms",
      target: faster(20),
      measure: async ({ connect, history }) =>
        percentile(await delivery(connect, 1, run.size(200, 32), await history()), 50),
    },
    {
      work: `Append to ${readers.toLocaleString("en-US")} held readers, p99`,
      unit: "ms",
      target: faster(8),
      measure: async ({ connect }) => percentile(await delivery(connect, readers, run.size(20, 4)), 99),
    },
    {
      work: "64 writers, 1 event each time",
      unit: "events/s",
      target: ratioAtLeast(4),
      measure: ({ connect }) => throughput(connect, { writers: 64, appends: run.size(200, 16), events: 1 }),
    },
    {
      work: "64 writers, 100 events each time",
      unit: "events/s",
      target: ratioAtLeast(1),
      measure: ({ connect }) => throughput(connect, { writers: 64, appends: run.size(16, 1), events: 100 }),
    },
  ];
}

/** Measures every work on one server. It has the machine to itself, since a store goes on working after its answers. */
async function measureAll(run: Run, works: readonly Work[], name: string, connect: Connect): Promise<number[]> {
  let stream: Promise<Stream> | undefined;
  const history = () => {
    stream ??= makeStream(connect(), historyLength(run));
    return stream;
  };
  const values = [];
  for (const { work, measure } of works) {
    const fail = (error: Error) => Promise.reject(new Error(`${work} (${name}): ${error.message}`));
    values.push(await run.scoped(() => measure({ connect, history }).catch(fail)));
  }
  return values;
}

export const relaySuite =
  (engine: "postgres" | "pglite"): Suite =>
  async (run) => {
    const works = worksOf(run).filter(({ work }) => work.includes(run.options.only ?? ""));
    const ours = (transport: "socket" | "HTTP") =>
      run.scoped(async () => {
        const service = await serve(run, "service", {
          databaseUrl: engine === "postgres" ? await freshDatabase(run) : undefined,
        });
        const address = await service.addressFor(MACHINE);
        const call = () => (transport === "socket" ? socketTo(run, address).call : httpTo(run, address));
        return measureAll(run, works, transport, () => ourClient(call(), MACHINE));
      });
    const peer = await run.scoped(async () => measureAll(run, works, "the peer", await startPeer(run)));
    const sides = { socket: await ours("socket"), HTTP: await ours("HTTP") };
    for (const [index, { work, unit, target }] of works.entries()) {
      for (const [transport, values] of Object.entries(sides)) {
        run.report({
          work: `${work} (${transport})`,
          value: values[index] ?? Number.NaN,
          unit,
          beside: { name: "Durable Streams", value: peer[index] ?? Number.NaN },
          target: engine === "postgres" ? target : undefined,
        });
      }
    }
  };
