import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";
import { SCENES } from "./scenes/all.ts";
import { scriptOf } from "./script.ts";

it("has a past before the demo begins, and ends within a minute", () => {
  const now = Date.UTC(2027, 0, 2);
  const script = scriptOf(SCENES, "/demo", now);
  const live = script.live(now, 1);
  expect(script.past.at(-1)?.at).toBeLessThan(now);
  expect(live.at(0)?.at).toBeGreaterThanOrEqual(now);
  expect(live.at(-1)?.at).toBeLessThan(now + 60_000);
});

describe("wakeline demo", { timeout: 120_000 }, () => {
  const machine = new Machine();
  let demo: ReturnType<Machine["start"]>;
  let dataDir: string;
  let cards: Record<string, { path: string; repository: string }>;

  beforeAll(async () => {
    demo = machine.start(["demo", "--no-open", "--speed", "100"], { env: { TMPDIR: machine.home } });
    dataDir = await demo.says(/(?<=--data-dir ).+(?=\n)/);
    await demo.says(/The script has ended/);
    for (const name of ["storefront-search", "tile-server", "infrastructure", "mobile-app"]) {
      await machine.run(["wait", `${dirname(dataDir)}/home/dev/projects/${name}`, "--data-dir", dataDir]);
    }
    const { projects } = await machine.json(["status", "--data-dir", dataDir]);
    cards = Object.fromEntries(projects.map((card) => [card.name, card]));
  }, 120_000);
  afterAll(() => machine.remove());

  it("leaves every card state on the board at once", () => {
    const work = (...kinds) => kinds.map((kind) => expect.objectContaining({ kind }));
    expect(cards).toMatchObject({
      "billing-api": { status: "needs-input" },
      storefront: {
        status: "working",
        waitsOn: expect.arrayContaining(work("worker", "shell", "queue")),
        services: [{ label: "pnpm dev" }],
      },
      "event-ingest": { status: "working", waitsOn: work("worker", "worker") },
      infrastructure: { status: "failed" },
      "mobile-app": { status: "interrupted" },
      "storefront-search": { status: "finished", unseen: true, repository: cards.storefront.repository },
      handbook: { status: "finished", unseen: false },
    });
  });

  it("shows every weight of a background end", async () => {
    const args = ["tail", cards["storefront-search"].path, "--data-dir", dataDir, "--all", "--no-follow", "--json"];
    const entries = (await machine.run(args)).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const weights = entries.filter(({ kind }) => kind === "turn").map(({ cause }) => cause.weight);
    expect(new Set(weights)).toEqual(new Set(["silent", "result", "failure"]));
  });

  it("leaves nothing behind", async () => {
    expect(await demo.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
    expect([dirname(dataDir), machine.dataDir].filter((path) => existsSync(path))).toEqual([]);
  });

  it.each(["0", "fast"])("refuses a speed of %s", async (speed) => {
    expect(await machine.run(["demo", "--speed", speed])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--speed"),
    });
  });
});
