import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Event } from "@wakeline/wire";
import { httpClient } from "../run/http.ts";
import { until } from "../run/measure.ts";
import { installPeer } from "../run/peers.ts";
import { startNode } from "../run/processes.ts";
import type { Run } from "../run/run.ts";
import type { Connect } from "./side.ts";

const PEER = { name: "@durable-streams/server", version: "0.3.7" };
const OFFSET = "stream-next-offset";

/** Durable Streams' own server, file-backed: it syncs each append before it answers. */
export async function startPeer(run: Run): Promise<Connect> {
  const entry = pathToFileURL(join(installPeer(run, PEER), "dist/index.js"));
  const script = `
    const { DurableStreamTestServer } = await import(process.argv[1]);
    console.log(await new DurableStreamTestServer({ host: "127.0.0.1", port: 0, dataDir: "streams" }).start());`;
  const args = ["--input-type=module", "--eval", script, entry.href];
  const url = await startNode(run, { args, home: run.folder("peer") }).address();

  return () => {
    const send = httpClient(run, url);
    // Under load it sometimes answers 404 for a stream that it has just made, and may have stored the events even so.
    const unlessLost = (error: { status?: number }) => (error.status === 404 ? undefined : Promise.reject(error));
    async function append(stream: string, body: readonly Event[]) {
      if (await send({ method: "POST", path: `/${stream}`, body }).catch(unlessLost)) return;
      const read = () => send<Event[]>({ method: "GET", path: `/${stream}?offset=-1` }).catch(unlessLost);
      const stored = await until("the peer to find a stream", read, { everyMs: 1, withinMs: 5000 });
      if (stored.body.at(-1)?.key !== body.at(-1)?.key) await send({ method: "POST", path: `/${stream}`, body });
    }
    return {
      create: (stream) => send({ method: "PUT", path: `/${stream}` }),
      append,
      end: async (stream) => String((await send({ method: "HEAD", path: `/${stream}` })).headers[OFFSET]),
      async read(stream, { cursor = "-1", held }) {
        const path = `/${stream}?offset=${cursor}${held ? "&live=long-poll" : ""}`;
        const { headers, body } = await send<{ text: string }[] | null>({ method: "GET", path });
        const texts = (body ?? []).map(({ text }) => text);
        return { texts, cursor: String(headers[OFFSET]), more: !headers["stream-up-to-date"] };
      },
    };
  };
}
