import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { httpClient } from "../run/http.ts";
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
    return {
      create: (stream) => send({ method: "PUT", path: `/${stream}` }),
      append: (stream, body) => send({ method: "POST", path: `/${stream}`, body }),
      // It keeps 100 files open. With more streams it may close one under an append, and answer that with 404.
      discard: (stream) => send({ method: "DELETE", path: `/${stream}` }),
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
