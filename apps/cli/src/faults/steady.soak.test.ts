import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { deployApart, deployTogether } from "./testing/deployments.ts";
import { residentMiB } from "./testing/memory.ts";
import { sum, worldFor } from "./testing/world.ts";

const MINUTES = Number(process.env.WAKELINE_SOAK_MINUTES ?? 20);
const SAMPLES_A_QUARTER = 15;
const MIB = 1024 * 1024;

const sizeMiB = (folder) =>
  sum(
    readdirSync(folder, { recursive: true }).map(
      (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0,
    ),
  ) / MIB;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The first quarter is for warming up. Memory in the last must be as it was in the second. */
async function soak(world, pgdata, address) {
  const quarters = [];
  while (quarters.length < 4) {
    const samples = [];
    while (samples.length < SAMPLES_A_QUARTER) {
      await sleep((MINUTES * 60_000) / 4 / SAMPLES_A_QUARTER);
      samples.push(world.daemons.map(({ pid }) => residentMiB(pid)));
    }
    quarters.push({
      ...Object.fromEntries(world.daemons.map(({ name }, index) => [name, median(samples.map((all) => all[index]))])),
      logs: sum(world.projects.map(({ bytes }) => bytes)) / MIB,
      tables: sizeMiB(join(pgdata, "base")),
      wal: sizeMiB(join(pgdata, "pg_wal")),
    });
    console.log(JSON.stringify(quarters.at(-1), (_, value) => (typeof value === "number" ? +value.toFixed(1) : value)));
  }
  console.log(await world.verify(address));

  const [, second, , last] = quarters;
  for (const { name } of world.daemons) expect(last[name], `the memory of ${name}`).toBeLessThan(second[name] * 1.1);
  // Tables grow in steps between vacuums, so a quarter is too short to judge them by.
  expect(last.tables - second.tables, "the tables' growth").toBeLessThan(last.logs - second.logs);
  expect(last.wal, "the write-ahead log").toBeLessThan(100);
}

describe.concurrent("a soak", { timeout: (MINUTES + 15) * 60_000 }, () => {
  for (const [store, deploy, pgdata] of [
    ["PostgreSQL", deployApart, "postgres/data"],
    ["PGlite", deployTogether, "data/pgdata"],
  ]) {
    it(`keeps memory flat on ${store}, and the store in step with its content`, async (test) => {
      const world = worldFor(test, `soak ${store}`);
      const { disk, address } = await deploy(world, { small: false });
      await soak(world, join(disk.path, pgdata), address);
    });
  }
});
