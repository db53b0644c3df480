import { closeSync, openSync } from "node:fs";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { tempFolder, write } from "../logs/testing/folder.ts";
import { eventually, makeRig } from "../logs/testing/rig.ts";
import { parseLsof, rolloutWriters } from "./rollout-writers.ts";
import { startProcess } from "./testing/child.ts";

async function holder(name, file, flags) {
  const fd = openSync(file, flags);
  return await startProcess(name, [fd]).finally(() => closeSync(fd));
}

describe.runIf(process.platform === "linux")("on Linux", () => {
  async function atWork() {
    const rig = await makeRig();
    await rig.start();
    const log = rig.codex();
    const codex = await holder("codex", log.file, "a");
    log.prompt("Hi");
    await eventually(() => rig.events("process")).toMatchObject([{ state: "alive" }]);
    return { rig, log, codex };
  }

  test("a turn is interrupted when its rollout's writer dies, also across a restart of the host", async () => {
    const { rig, codex } = await atWork();
    await rig.start();
    await eventually(() => rig.events("process")).toHaveLength(2);
    await codex.kill();
    await eventually(async () => (await rig.card()).lastRound?.reason).toBe("process-gone");
  });

  test("a writer that finishes and exits has finished", async () => {
    const { rig, log, codex } = await atWork();
    log.finish("Done");
    await codex.kill();
    await eventually(rig.alerts).toEqual(["finished"]);
  });

  test("only a Codex process that writes counts as a writer", async () => {
    const folder = tempFolder();
    const [written, read, edited] = ["written", "read", "edited"].map((name) => write(`${folder}/${name}.jsonl`, ""));
    const codex = await holder("codex", written, "a");
    await holder("codex", read, "r");
    await holder("editor", edited, "a");
    const writers = await Effect.runPromise(rolloutWriters);
    expect(["written", "read", "edited"].map((name) => writers.get(`${name}.jsonl`)?.pid)).toEqual([
      codex.pid,
      undefined,
      undefined,
    ]);
  });
});

test("lsof's output gives the files that are open for writing", () => {
  const output =
    "p7\nfcwd\na \nn/work\nf9\naw\nn/logs/a b.jsonl\nf10\nar\nn/logs/c.jsonl\np8\nf3\nau\nn/logs/d.jsonl\n";
  expect([...parseLsof(output)]).toEqual([
    ["a b.jsonl", { pid: 7 }],
    ["d.jsonl", { pid: 8 }],
  ]);
});
