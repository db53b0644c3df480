import { closeSync, openSync, statSync, writeSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { eventually, makeRig } from "./testing/rig.ts";

// Plays macOS, where a folder's watch says nothing of a file that is written and kept open.
const system = vi.hoisted(() => {
  const platform = process.platform;
  Object.defineProperty(process, "platform", { value: "darwin" });
  return { platform, watched: new Map() };
});
afterAll(() => void Object.defineProperty(process, "platform", { value: system.platform }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const watch = (path, { recursive }, listener) => {
    fs.statSync(path);
    system.watched.set(path, { recursive, listener });
    return { on() {}, close: () => system.watched.delete(path) };
  };
  return { ...fs, watch };
});

test("an active log has a watch of its own, which tells of appends by a writer that keeps it open", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.start();
  const recursive = [...system.watched].flatMap(([path, { recursive }]) => (recursive ? path : []));
  expect(recursive).toContain(`${rig.claudeDir}/projects`);

  const fd = openSync(log.file, "a");
  writeSync(fd, log.reply("Done").end().take());
  system.watched.get(log.file).listener("change", null);
  await eventually(() => rig.appends().findLast(({ source }) => source).source.to.offset, 0).toBe(
    statSync(log.file).size,
  );
  closeSync(fd);
  expect(await rig.texts("s1")).toEqual(["Hi", "Done"]);
});
