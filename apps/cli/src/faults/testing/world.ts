import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { HELD_BY_SHELLS } from "@wakeline/rules";
import type { Alert } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { expect, type TestContext } from "vitest";
import { Chance } from "./chance.ts";
import { Daemon } from "./daemon.ts";
import { Project } from "./project.ts";
import { startProxy } from "./proxy.ts";
import { Reader } from "./reader.ts";
import { type Address, cleanImport, through, transcriptOf, transcriptsOf } from "./stored.ts";
import { until } from "./until.ts";

export const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);

/**
 * Every scripted job completes. Logs alone cannot show that where a clock was set: the jump reads as an abandoned turn,
 * whose jobs end with no summary.
 */
const withJobsCompleted = (transcripts: object): Record<string, object> =>
  JSON.parse(JSON.stringify(transcripts), (key, job) =>
    key === "job" && job.status !== "completed"
      ? expect.objectContaining({ kind: job.kind, status: "completed" })
      : job,
  );

/** The processes, agents and readers of one run, and what must be true of them at its end. */
export class World {
  readonly chance: Chance;
  readonly daemons: Daemon[] = [];
  readonly projects: Project[] = [];
  readonly readers: Reader[] = [];
  /** While set, the webhook answers with an error. */
  webhookIsDown = false;
  readonly #wrongAlerts: string[] = [];
  readonly #stop = new AbortController();
  readonly #working: Promise<void>[] = [];
  readonly #cleanUps: (() => unknown)[] = [];

  constructor(chance: Chance) {
    this.chance = chance;
    setMaxListeners(0, this.#stop.signal);
  }

  atEnd = (cleanUp: () => unknown) => void this.#cleanUps.unshift(cleanUp);

  async end(): Promise<void> {
    this.#stop.abort();
    await Promise.all(this.#working);
    for (const cleanUp of this.#cleanUps.splice(0)) await cleanUp();
  }

  daemon(name: string): Daemon {
    const daemon = new Daemon(name);
    this.daemons.push(daemon);
    this.atEnd(() => daemon.remove());
    return daemon;
  }

  async proxy(target: () => number | undefined) {
    const proxy = await startProxy(target);
    this.atEnd(proxy.close);
    return proxy;
  }

  read(address: Address): void {
    const reader = new Reader(address);
    this.readers.push(reader);
    this.atEnd(reader.stop);
  }

  /** The flags that send a host's alerts here. */
  async webhook(): Promise<string[]> {
    const receiver = await startReceiver((response, count) => {
      if (!this.webhookIsDown) this.#alerted(JSON.parse(receiver.requests[count - 1]?.body ?? ""));
      response.writeHead(this.webhookIsDown ? 503 : 200).end();
    });
    this.atEnd(receiver.close);
    return ["--notify-url", receiver.url];
  }

  #alerted(alert: Alert): void {
    // A clock that is set forward makes a shell look half an hour old.
    if (alert.kind === "stalled" && alert.durationMs >= HELD_BY_SHELLS) return;
    const project = this.projects.find(({ path }) => path === alert.project.path);
    project?.alerts.add(alert.id);
    if (!project || alert.kind !== "finished" || project.alerts.size > project.rounds) {
      this.#wrongAlerts.push(`after ${project?.rounds} rounds: ${JSON.stringify(alert)}`);
    }
  }

  /** Starts two projects of each agent on the host. */
  work(host: Daemon): void {
    for (const [index, program] of (["claude", "codex", "claude", "codex"] as const).entries()) {
      const project = new Project(host, program, this.chance.fork(`${host.name} ${index}`));
      this.projects.push(project);
      this.#working.push(project.work(this.#stop.signal));
    }
  }

  /** Returns once the store has the host's logs as they were a moment ago. */
  keepingUp(host: Daemon, address: Address): Promise<void> {
    return until(`${host.name} keeps up`, async () => {
      const written = sum(this.projects.filter((project) => project.host === host).map(({ bytes }) => bytes));
      await sleep(500);
      const { sources } = await through(address, (relay) => relay.call("sourcesNow", { machine: host.name }));
      expect(sum(sources.map(({ offset }) => offset))).toBeGreaterThanOrEqual(written);
    });
  }

  /** Lets the open rounds end, and checks the alerts, the store at this address and every reader. */
  async verify(address: Address) {
    this.#stop.abort();
    await Promise.all(this.#working);
    const clean = withJobsCompleted(await cleanImport([...new Set(this.projects.map(({ host }) => host))]));
    expect(Object.keys(clean).length).toBeGreaterThanOrEqual(this.projects.length);
    const board = () => through(address, (relay) => relay.call("boardNow", {}));
    const each = <Value>(value: (project: Project) => Value) =>
      Object.fromEntries(this.projects.map((project) => [`${project.host.name}:${project.path}`, value(project)]));

    await until("every transcript equals a clean import", async () => {
      const stored = await through(address, transcriptsOf);
      expect(Object.keys(stored).sort()).toEqual(Object.keys(clean).sort());
      for (const [id, transcript] of Object.entries(clean)) expect(stored[id], id).toEqual(transcript);
    });
    await until("every round has finished once and has its alert", async () => {
      const { projects: cards } = await board();
      const found = each(({ path, alerts }) => {
        const card = cards.find((card) => card.path === path);
        return { status: card?.status, rounds: card?.lastRound?.number, alerts: alerts.size };
      });
      expect(found).toEqual(each(({ rounds }) => ({ status: "finished", rounds, alerts: rounds })));
    });
    expect(this.#wrongAlerts).toEqual([]);

    await until("every reader has converged", async () => {
      const { projects: cards } = await board();
      for (const reader of this.readers) {
        expect(reader.faults).toEqual([]);
        expect(reader.cards).toEqual(new Map(cards.map((card) => [card.id, card])));
        expect(reader.transcripts.size).toBeGreaterThanOrEqual(this.projects.length);
        const followed = [...reader.transcripts];
        const stored = await through(address, (relay) =>
          Effect.forEach(followed, ([agent]) => transcriptOf(relay, { agent })),
        );
        for (const [index, [agent, { entries, status }]] of followed.entries()) {
          expect({ agent, status, entries: [...entries.values()] }).toEqual({
            agent,
            status: "finished",
            entries: stored[index]?.entries,
          });
        }
      }
    });
    expect(this.daemons.flatMap(({ crashes }) => crashes)).toEqual([]);
    return { agents: Object.keys(clean).length, rounds: sum(this.projects.map(({ rounds }) => rounds)) };
  }
}

/** A world that ends with the test. After a failure it prints what its processes said. */
export function worldFor(test: TestContext, seed: string): World {
  const world = new World(new Chance(seed));
  test.onTestFinished(() => world.end());
  test.onTestFailed(() => {
    for (const { name, said } of world.daemons) console.log(`${name} said:\n${said.slice(-5000)}`);
  });
  return world;
}
