import { equal, ok } from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { agentIdOf, type Event } from "@wakeline/wire";
import type { RelaySocket } from "@wakeline/wire/relay/socket";
import { MACHINE } from "../product/wakeline.ts";
import { range } from "../run/measure.ts";
import type { Design } from "./designs.ts";

/** An agent that never starts reads as failed this long after it was made. */
const STARTING_EDGE_MS = 5 * 60_000 + 1;

export interface Load {
  readonly reads: number;
  /** To make the agents in. The reads begin when it is over. */
  readonly setUpMs: number;
  /** From then to the first edge, and from that to the last. */
  readonly leadMs: number;
  readonly spreadMs: number;
}

/**
 * Makes the socket a host that never claims alerts. A claim wakes at an edge and writes it down, so the rows would
 * move for every design, and only because of `wakeIn`.
 */
export async function beSilentHost(socket: RelaySocket): Promise<void> {
  const now = Date.now();
  await socket.call("hello", { now, startedAt: now, folders: [], servicePatterns: [], channels: [] });
  await socket.call("caughtUp", { now: Date.now() });
}

/** An agent of its own project, dated so that its starting grace ends at about this moment. */
async function agentFailingAt(socket: RelaySocket, wanted: number) {
  const key = randomUUID();
  const events: Event[] = [
    { type: "agent", agent: key, key: "agent", at: wanted - STARTING_EDGE_MS, program: "bench" },
  ];
  const source = { id: key, to: { offset: 1, fingerprint: key, state: "{}" } };
  await socket.call("append", { now: Date.now(), project: { path: `/srv/${key}` }, source, events });
  const agent = agentIdOf(key, MACHINE);
  const { cursor, status, agent: summary } = await socket.call("transcriptNow", { agent });
  equal(status, "starting", "An edge passed before its read was held: the machine is too busy.");
  return { agent, cursor, edge: summary.startedAt + STARTING_EDGE_MS };
}

/** How late each held read is answered after its own edge, and the queries that run meanwhile. */
export async function lateness(service: { socket: RelaySocket; queries: () => number }, design: Design, load: Load) {
  const { socket, queries } = service;
  const start = Date.now() + load.setUpMs;
  const wanted = (index: number) => start + load.leadMs + Math.round((index * load.spreadMs) / load.reads);
  const agents = await Promise.all(range(load.reads).map((index) => agentFailingAt(socket, wanted(index))));
  await sleep(Math.max(0, start - Date.now()));
  ok(Date.now() < wanted(0), "Making the agents took past the first edge: the machine is too busy.");

  const before = queries();
  const late = await Promise.all(
    agents.map(async ({ edge, ...read }) => {
      const { status } = await design(socket, read);
      const ms = Date.now() - edge;
      equal(status, "failed");
      ok(ms >= 0, `A read was answered ${-ms} ms before its edge.`);
      return ms;
    }),
  );
  return { late, queries: queries() - before };
}
