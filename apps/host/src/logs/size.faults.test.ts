import { statSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { append } from "./testing/folder.ts";
import { eventually, makeRig } from "./testing/rig.ts";

const MIB = 2 ** 20;
const TASK = "Go on. ".repeat(100).trim();
const TIMEOUT_MS = 600_000;

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
function heldBytes() {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test("a log of over 2 GiB and 30,000 rounds is read in bounded memory, and then followed", {
  timeout: TIMEOUT_MS,
}, async () => {
  const rig = await makeRig({ records: false });
  const log = rig.claude({ at: rig.now() - 30 * 86_400_000 });
  log.prompt("Begin").end().flush();
  const bulk = `${JSON.stringify({ type: "progress", data: "x".repeat(16_000) })}\n`.repeat(4);
  let replies = 0;
  while (statSync(log.file).size < 2100 * MIB) {
    log.at += 60_000;
    log.prompt(TASK).reply(`Reply ${replies++}`).end();
    append(log.file, bulk + log.take());
  }

  const before = heldBytes();
  let most = before;
  let reports = 0;
  await rig.start({
    onProgress: () => {
      if (++reports % 200 === 0) most = Math.max(most, heldBytes());
    },
  });
  expect(reports).toBeGreaterThan(2000);
  expect(most - before).toBeLessThan(32 * MIB);

  expect((await rig.card()).lastRound.number).toBe(replies + 1);

  log.at = rig.now() + 1000;
  rig.skip(2000);
  log.prompt("Live").reply("Done").end().flush();
  await rig.catchUp();
  const rounds = Array.from({ length: replies }, (_, n) => [TASK, `Reply ${n}`]);
  expect(await rig.texts("s1")).toEqual(["Begin", ...rounds.flat(), "Live", "Done"]);
  expect(await rig.alerts()).toEqual(["finished"]);
});

test("20,000 logs are imported once, and any of them is then followed", { timeout: TIMEOUT_MS }, async () => {
  const rig = await makeRig();
  const logs = Array.from({ length: 20_000 }, (_, n) =>
    rig.claude({ session: `s${n}`, cwd: `/work/p${n % 200}`, at: rig.now() - 60_000 * (n + 1) }),
  );
  for (const log of logs) log.prompt("Hi").reply("Hello").end().flush();
  await rig.start();
  expect((await rig.cards()).reduce((sum, { agentCount }) => sum + agentCount, 0)).toBe(20_000);

  rig.calls.length = 0;
  await rig.start();
  expect(rig.appends()).toEqual([]);
  logs[12_345].prompt("Again").flush();
  await eventually(() => rig.texts("s12345")).toEqual(["Hi", "Hello", "Again"]);
  expect([rig.warnings, await rig.alerts()]).toEqual([[], []]);
});
