import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { write } from "../logs/testing/folder.ts";
import { eventually, makeRig } from "../logs/testing/rig.ts";
import { STEADY_IDLE_MS } from "./claude.ts";
import { ownPidDomain, statOf } from "./liveness.ts";
import { startProcess } from "./testing/child.ts";

const filesRead = vi.hoisted(() => []);
vi.mock("node:fs", async (original) => {
  const fs = await original();
  // A container often has no machine id.
  const readFileSync = (path, options) =>
    filesRead.push(path) && path === "/etc/machine-id" ? "0123abcd\n" : fs.readFileSync(path, options);
  return { ...fs, readFileSync };
});

async function claudeProcess(rig, fields = {}) {
  const { pid, kill } = await startProcess("claude");
  const file = join(rig.claudeDir, "sessions", `${pid}.json`);
  const entry = { pid, sessionId: "s1", procStart: statOf(pid)?.start, pidDomain: ownPidDomain(), entrypoint: "cli" };
  const set = (change) => write(file, JSON.stringify(Object.assign(entry, { updatedAt: rig.now() }, change)));
  set({ status: "busy", ...fields });
  return { file, kill, set };
}

async function atWork(fields = {}) {
  const rig = await makeRig();
  await rig.start();
  const claude = await claudeProcess(rig, fields);
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.catchUp();
  return { rig, claude, log };
}

const states = (rig) => rig.events("process").flatMap(({ agent, state }) => (agent === "witness" ? [] : state));

/** Returns once the host has been through the registry twice more, with this much time in between. */
async function looked(rig, ms = 2 * STEADY_IDLE_MS) {
  rig.claude({ session: "witness", cwd: "/witness" }).prompt("Hi").flush();
  const witness = await claudeProcess(rig, { sessionId: "witness", status: "waiting", waitingFor: "input needed" });
  const heard = (type) => eventually(() => rig.events(type).some(({ agent }) => agent === "witness"), 0).toBe(true);
  await heard("inputNeeded");
  rig.skip(ms);
  witness.set({ status: "busy" });
  await heard("inputGiven");
}

test("a permission prompt needs input until it is answered, and alerts once across a restart", async () => {
  const { rig, claude } = await atWork();
  await eventually(() => states(rig)).toEqual(["alive"]);
  claude.set({ status: "waiting", waitingFor: "permission prompt" });
  await eventually(rig.status, 0).toBe("needs-input");
  await rig.start();
  await eventually(() => rig.events("inputNeeded")).toMatchObject([{ need: "permission" }, { need: "permission" }]);
  expect(await rig.alerts()).toEqual(["needs-input"]);
  claude.set({ status: "busy" });
  await eventually(rig.status).toBe("working");
});

test("a dialog that the person opened needs nothing, and no key file is read", async () => {
  const { rig, claude } = await atWork();
  const key = write(claude.file.replace(".json", ".abc123.key"), "secret");
  claude.set({ status: "waiting", waitingFor: "dialog open" });
  await looked(rig);
  expect(rig.events("inputNeeded").map(({ agent }) => agent)).toEqual(["witness"]);
  expect(filesRead).toContain(claude.file);
  expect(filesRead).not.toContain(key);
});

test("a steadily idle session has been interrupted, though its log says nothing", async () => {
  const { rig, claude } = await atWork();
  claude.set({ status: "idle" });
  await eventually(rig.status).toBe("interrupted");
  const idle = rig.events("process").find(({ state }) => state === "idle");
  expect(idle.at - rig.events("prompt")[0].at).toBeGreaterThanOrEqual(STEADY_IDLE_MS);
});

test("a turn that is open while only shells run has been interrupted, and the shells go on", async () => {
  const { rig, claude, log } = await atWork();
  log.shell("b1", "npm run dev").reply("Started").end().flush();
  claude.set({ status: "shell" });
  await looked(rig);
  expect(rig.events("turnEnded")).toMatchObject([{ outcome: "finished" }]);
  log.prompt("More").flush();
  await eventually(() => rig.events("turnEnded")).toMatchObject([{ outcome: "finished" }, { outcome: "interrupted" }]);
  expect(states(rig)).not.toContain("idle");
});

test("idle says nothing of a headless run", async () => {
  const { rig } = await atWork({ entrypoint: "sdk-cli", status: "idle" });
  await looked(rig);
  expect(states(rig)).toEqual(["alive"]);
});

test("a killed process is gone for every session that it had", async () => {
  const { rig, claude, log } = await atWork();
  log.shell("b1", "npm test").reply("Started").end().flush();
  await eventually(() => states(rig)).toContain("alive");
  claude.set({ sessionId: "s2" });
  rig.claude({ session: "s2" }).prompt("After clear").flush();
  await eventually(() => rig.events("process").at(-1).agent).toBe("s2");
  await claude.kill();
  await eventually(rig.status).toBe("interrupted");
  const gone = rig.events("process").filter(({ state }) => state === "gone");
  expect(gone.map(({ agent }) => agent)).toEqual(["s1", "s2"]);
});

test("a process that finishes and exits at once has finished", async () => {
  const { rig, claude, log } = await atWork();
  await eventually(() => states(rig)).toEqual(["alive"]);
  log.reply("Done").end().flush();
  rmSync(claude.file);
  await claude.kill();
  await eventually(() => states(rig)).toContain("gone");
  expect(await rig.alerts()).toEqual(["finished"]);
});

test.skipIf(process.platform === "win32")("a process killed while no host ran is gone", async () => {
  const { rig, claude } = await atWork();
  await rig.stop();
  await claude.kill();
  await rig.start();
  await eventually(rig.status).toBe("interrupted");
});

test.runIf(process.platform === "linux")("a later process with the same pid is not the agent", async () => {
  const { rig, claude } = await atWork();
  await rig.stop();
  claude.set({ procStart: "1" });
  await rig.start();
  await eventually(rig.status).toBe("interrupted");
});

test("a session resumed in a new process is not gone with the old one", async () => {
  const { rig, claude } = await atWork();
  await rig.stop();
  await claude.kill();
  await claudeProcess(rig);
  await rig.start();
  await looked(rig);
  expect(states(rig)).not.toContain("gone");
});

test.each(["linux:ffff:pid:[1]", undefined])(
  "a pid that is not found proves nothing in domain %s",
  async (pidDomain) => {
    const rig = await makeRig();
    rig.claude().prompt("Hi").flush();
    const claude = await claudeProcess(rig, { pidDomain, status: "idle" });
    await claude.kill();
    await rig.start();
    await looked(rig);
    expect(states(rig)).toEqual(["unknown"]);
  },
);

test("an entry that is removed under a running process ends nothing until the process does", async () => {
  const { rig, claude } = await atWork();
  await eventually(() => states(rig)).toEqual(["alive"]);
  rmSync(claude.file);
  await looked(rig);
  expect(states(rig)).toEqual(["alive"]);
  await claude.kill();
  await eventually(() => states(rig)).toEqual(["alive", "gone"]);
});
