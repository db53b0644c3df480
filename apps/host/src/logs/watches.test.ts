import { rmSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { eventually, makeRig } from "./testing/rig.ts";

const NFS = 0x6969;
const system = vi.hoisted(() => ({ watchesLeft: 0, silent: false, disk: 0xef53 }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const watch = (path, options, listener) => {
    if (system.watchesLeft-- <= 0) throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
    return fs.watch(path, options, system.silent ? () => {} : listener);
  };
  return { ...fs, watch, statfsSync: () => ({ type: system.disk }) };
});

test.each([
  ["has no watches", { watchesLeft: 0, silent: false }, 1],
  ["runs out of watches", { watchesLeft: 4, silent: false }, 1],
  ["reports no changes", { watchesLeft: Number.POSITIVE_INFINITY, silent: true, disk: NFS }, 0],
])("where the system %s, logs are still found, followed and missed", async (_, state, warnings) => {
  Object.assign(system, state);
  const rig = await makeRig();
  await rig.start();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await eventually(() => rig.texts("s1"), 1000).toEqual(["Hi"]);
  log.reply("Looking", "tool_use").flush();
  await eventually(() => rig.texts("s1"), 1000).toEqual(["Hi", "Looking"]);
  rmSync(log.file);
  await eventually(rig.status, 1000).toBe("interrupted");
  expect(rig.warnings).toEqual(Array(warnings).fill(expect.stringContaining("run out of file watches")));
});

test("on a network disk, silent watches put no scan off", async () => {
  Object.assign(system, { watchesLeft: Number.POSITIVE_INFINITY, silent: true, disk: NFS });
  const rig = await makeRig();
  await rig.start();
  rig.claude().prompt("Hi").flush();
  rig.skip(30_000);
  await eventually(() => rig.texts("s1"), 0).toEqual(["Hi"]);
});
