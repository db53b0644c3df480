import { ok } from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { WebSocket } from "ws";
import type { LiveLog } from "../live/live-log.ts";
import { httpClient } from "../run/http.ts";
import { until } from "../run/measure.ts";
import { installPeer } from "../run/peers.ts";
import { startNode } from "../run/processes.ts";
import type { Run } from "../run/run.ts";

const PEER = { name: "@cloudcli-ai/cloudcli", version: "1.37.3", built: ["better-sqlite3", "node-pty"] };
const NOTICED_WITHIN_MS = 60_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts CloudCLI on the logs in a home, and makes the account that it asks for at its first start. */
export async function startCloudCli(run: Run, home: string) {
  const entry = join(installPeer(run, PEER), "dist-server/server/index.js");
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = startNode(run, { args: [entry], home, env: { HOST: "127.0.0.1", SERVER_PORT: String(port) } });
  const anonymous = httpClient(run, url);
  const register = () =>
    anonymous<{ token: string }>({
      method: "POST",
      path: "/api/auth/register",
      body: { username: "bench", password: randomUUID() },
    }).catch((error) => (error.code === "ECONNREFUSED" ? undefined : Promise.reject(error)));
  const ended = child.output().then(() => Promise.reject(new Error("CloudCLI ended by itself.")));
  const { token } = (await Promise.race([until("CloudCLI", register), ended])).body;
  // A new connection each time: it closes idle ones at about the pace of its notices.
  const get = async <Body>(path: string) => (await httpClient(run, url, token)<Body>({ method: "GET", path })).body;

  return {
    pid: child.pid,

    /** The time from its start until it lists these projects. */
    async lists(projects: readonly string[]): Promise<number> {
      await until("CloudCLI's projects", async () => {
        const listed = (await get<{ path: string }[]>("/api/projects")).map(({ path }) => path);
        return projects.every((path) => listed.includes(path));
      });
      return performance.now() - child.startedAt;
    },

    /** Appends a line and follows as its page does: a notice on its socket, and then the newest messages. */
    async line(log: LiveLog): Promise<number> {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/ws?token=${token}`);
      run.defer(() => socket.terminate());
      await once(socket, "open");
      const { reply, at } = log.say();
      for await (const [data] of on(socket, "message", { signal: AbortSignal.timeout(NOTICED_WITHIN_MS) })) {
        const { kind, sessionId, providerSessionId } = JSON.parse(String(data));
        if (kind !== "session_upserted" || providerSessionId !== log.writer.session) continue;
        const messages = await get(`/api/providers/sessions/${sessionId}/messages?limit=20`);
        ok(JSON.stringify(messages).includes(JSON.stringify(reply)), "CloudCLI's messages lack the line.");
        break;
      }
      return performance.now() - at;
    },
  };
}
