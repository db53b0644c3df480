import { closeSync, openSync, readFileSync, renameSync, rmSync, truncateSync, utimesSync, writeSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { zstdCompressSync } from "node:zlib";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { append, write } from "./testing/folder.ts";
import { eventually, makeRig } from "./testing/rig.ts";

// Permissions do not stop root, so the refusal is played.
const disk = vi.hoisted(() => ({ opened: [], forbidden: new Set() }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const openSync = (path, flags) => {
    if (disk.forbidden.has(path)) throw Object.assign(new Error("EACCES"), { code: "EACCES" });
    disk.opened.push(path);
    return fs.openSync(path, flags);
  };
  const statSync = (path, options) => {
    if (disk.forbidden.has(path.replace(/\/[^/]*$/, ""))) throw Object.assign(new Error("EACCES"), { code: "EACCES" });
    return fs.statSync(path, options);
  };
  return { ...fs, openSync, statSync };
});
beforeEach(() => disk.forbidden.clear());

const DAY = 86_400_000;
const stamps = async (rig) => (await rig.call("sourcesNow")).sources.map(({ stamp }) => stamp);

describe.each(["running", "stopped"])("with the host %s", (mode) => {
  /** Returns once the service has heard of the change. */
  async function change(rig, act) {
    const before = await stamps(rig);
    if (mode === "stopped") await rig.stop();
    act();
    if (mode === "stopped") await rig.start();
    await eventually(() => stamps(rig)).not.toEqual(before);
    await rig.catchUp();
  }

  async function finishedThread(options = {}) {
    const rig = await makeRig();
    await rig.start();
    const log = rig.codex(options);
    log.prompt("Hi");
    log.run("ls", "file\n".repeat(2000));
    log.finish("Hello");
    await rig.catchUp();
    expect(await rig.alerts()).toEqual(["finished"]);
    return { rig, log };
  }

  test.each([
    ["deleted", (file) => rmSync(file)],
    ["deleted with its folder", (file) => rmSync(dirname(file), { recursive: true })],
    ["emptied", (file) => truncateSync(file)],
    ["cut", (file) => truncateSync(file, readFileSync(file).indexOf("\n") + 20)],
  ])("a log %s in mid-turn interrupts the round and keeps its transcript", async (_, lose) => {
    const rig = await makeRig();
    await rig.start();
    const log = rig.claude();
    log.prompt("Hi").reply("Looking", "tool_use").flush();
    await rig.catchUp();
    await change(rig, () => lose(log.file));
    expect((await rig.card()).lastRound).toMatchObject({ outcome: "interrupted", reason: "history-lost" });
    await rig.start();
    expect(rig.events("historyLost")).toHaveLength(1);
    expect(await rig.texts("s1")).toEqual(["Hi", "Looking"]);
    expect(await rig.alerts()).toEqual([]);
  });

  test("a finished log that is deleted stays finished", async () => {
    const { rig, log } = await finishedThread();
    await change(rig, () => rmSync(log.file));
    expect(await rig.status()).toBe("finished");
    expect(await rig.alerts()).toEqual(["finished"]);
  });

  test.each([
    ["replaced", (file, text) => renameSync(write(`${file}.new`, text), file)],
    ["rewritten in place", write],
  ])("a log %s is read again, and only its news shows", async (_, rewrite) => {
    const rig = await makeRig();
    await rig.start();
    const log = rig.claude();
    log.prompt("Hi").reply("Hello").end().flush();
    await rig.catchUp();
    expect(await rig.alerts()).toEqual(["finished"]);
    log.at = rig.now();
    await change(rig, () => rewrite(log.file, `{"type":"mode"}\n${log.prompt("More").text()}`));
    expect(await rig.texts("s1")).toEqual(["Hi", "Hello", "More"]);
    expect(await rig.status()).toBe("working");
    expect(await rig.alerts()).toEqual(["finished"]);
  });

  test("a log whose last record was swapped for one as long is noticed", async () => {
    const rig = await makeRig();
    const log = rig.claude();
    log.prompt("x".repeat(10_000)).reply("One").flush();
    await rig.start();
    const swapped = log.text().replace("One", "Two").replaceAll("s1-1", "s1-7");
    await change(rig, () => renameSync(write(`${log.file}.new`, swapped), log.file));
    expect((await rig.texts("s1")).slice(1)).toEqual(["One", "Two"]);
  });

  test("a thread that is archived, compressed, restored and resumed goes on where it was", async () => {
    const { rig, log } = await finishedThread();
    const archived = join(rig.codexDir, "archived_sessions", basename(log.file));
    const content = readFileSync(log.file);
    rig.calls.length = 0;
    write(archived, "");
    renameSync(log.file, archived);
    await change(rig, () => {
      write(`${archived}.zst`, zstdCompressSync(content));
      rmSync(archived);
    });
    await change(rig, () => {
      renameSync(write(`${log.file}.tmp`, content), log.file);
      rmSync(`${archived}.zst`);
    });
    expect(rig.appends().flatMap(({ events }) => events)).toEqual([]);
    log.clock.at = rig.now();
    await change(rig, () => log.prompt("More"));
    expect(await rig.texts(log.id)).toEqual(["Hi", "Hello", "More"]);
    expect(await rig.alerts()).toEqual(["finished"]);
  });

  test("a project folder that is renamed loses no history", async () => {
    const rig = await makeRig();
    const log = rig.claude();
    log.prompt("Hi").flush();
    utimesSync(log.file, new Date(rig.now()), new Date(rig.now()));
    await rig.start();
    await change(rig, () => renameSync(dirname(log.file), `${dirname(log.file)}-new`));
    await eventually(() => stamps(rig)).toContain("gone");
    expect(await rig.texts("s1")).toEqual(["Hi"]);
    expect(await rig.status()).toBe("working");
  });

  test("a thread that a migration rewrites under other keys shows nothing twice", async () => {
    const { rig, log } = await finishedThread({ meta: { history_mode: "legacy" } });
    const before = await rig.entries(log.id);
    const migrated = readFileSync(log.file, "utf8").replaceAll("call_", "call_m").replace("legacy", "paginated");
    log.clock.at = rig.now();
    await change(rig, () => write(log.file, migrated));
    expect(await rig.entries(log.id)).toEqual(before);
    await change(rig, () => log.prompt("More"));
    expect(await rig.texts(log.id)).toEqual(["Hi", "Hello", "More"]);
    expect(await rig.alerts()).toEqual(["finished"]);
  });
});

test("a thread first seen compressed is read whole", async () => {
  const rig = await makeRig();
  const log = rig.codex();
  log.prompt("Привет");
  log.finish("Hello");
  write(`${log.file}.zst`, zstdCompressSync(readFileSync(log.file)));
  rmSync(log.file);
  await rig.start();
  expect(await rig.texts(log.id)).toEqual(["Привет", "Hello"]);
});

test("a thread resumed in an old date folder, by a writer that keeps it open, is followed", async () => {
  const rig = await makeRig();
  const log = rig.codex({ at: rig.now() - 90 * DAY });
  log.prompt("Old");
  log.finish("Done");
  const old = readFileSync(log.file);
  log.clock.at = rig.now();
  log.prompt("New");
  const resumed = readFileSync(log.file).subarray(old.length);
  write(log.file, old);
  utimesSync(log.file, new Date(rig.now() - 90 * DAY), new Date(rig.now() - 90 * DAY));
  await rig.start();
  const fd = openSync(log.file, "a");
  writeSync(fd, resumed);
  await eventually(() => rig.texts(log.id)).toEqual(["Old", "Done", "New"]);
  expect(await rig.alerts()).toEqual([]);
  closeSync(fd);
});

test("a rewound thread's second file follows its first", async () => {
  const rig = await makeRig();
  const first = rig.codex();
  first.prompt("One");
  first.finish("Done");
  const second = rig.codex({
    at: first.clock.at + 1000,
    meta: { id: first.id, history_base: { thread_id: first.id } },
  });
  second.prompt("Edited");
  renameSync(second.file, second.file.replace(second.id, `${first.id}_${second.id}`));
  await rig.start();
  expect(await rig.texts(first.id)).toEqual(["One", "Done", "Edited"]);
});

test("a fork shows the copied conversation and does not alert for it", async () => {
  const rig = await makeRig();
  await rig.start();
  const log = rig.claude();
  rig.skip(1000);
  log.prompt("Hi").reply("Hello").end().flush();
  await rig.catchUp();
  expect(await rig.alerts()).toEqual(["finished"]);
  const fork = rig.claude({ session: "s2" });
  write(fork.file, log.text().replaceAll('"sessionId":"s1"', '"sessionId":"s2"'));
  await rig.catchUp();
  expect(await rig.texts("s2")).toEqual(["Hi", "Hello"]);
  expect(await rig.alerts()).toEqual(["finished"]);
});

test("a job started before /clear ends in the new log", async () => {
  const rig = await makeRig();
  await rig.start();
  const log = rig.claude();
  log.prompt("Test").shell("b1", "npm test").reply("Started").end().flush();
  await rig.catchUp();
  expect(await rig.alerts()).toEqual([]);
  rig.claude({ session: "s2" }).notice("b1").reply("Passed").end().flush();
  await rig.catchUp();
  expect(await rig.alerts()).toEqual(["finished"]);
});

test("a config folder that appears later, or is made anew, is followed and shown as found", async () => {
  const rig = await makeRig();
  rmSync(rig.claudeDir, { recursive: true });
  await rig.start();
  const found = async () =>
    (await rig.call("boardNow")).machines.find(({ name }) => name === rig.machine).folders[0].found;
  expect(await found()).toBe(false);
  rig.claude().prompt("Hi").flush();
  await eventually(() => rig.texts("s1")).toEqual(["Hi"]);
  await eventually(found).toBe(true);
  rmSync(rig.claudeDir, { recursive: true });
  const log = rig.claude({ session: "s2" });
  log.prompt("Anew").flush();
  await eventually(() => rig.texts("s2")).toEqual(["Anew"]);
  log.reply("Still").flush();
  await eventually(() => rig.texts("s2"), 0).toEqual(["Anew", "Still"]);
  expect(await rig.alerts()).toEqual([]);
});

test("an unreadable log is reported once, holds nothing back, and is read when it can be", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  disk.forbidden.add(log.prompt("Hidden").flush());
  rig.claude({ session: "s2" }).prompt("Open").flush();
  await rig.start();
  expect(await rig.status()).toBe("working");
  append(log.file, log.reply("Too").take());
  await rig.catchUp();
  expect(rig.warnings).toEqual([`Cannot follow ${log.file}: permission denied. It will be tried again.`]);
  disk.forbidden.clear();
  await eventually(() => rig.texts("s1")).toEqual(["Hidden", "Too"]);
});

test("a folder that cannot be entered is not taken for deleted, and its round still finishes", async () => {
  const rig = await makeRig();
  await rig.start();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.catchUp();
  disk.forbidden.add(dirname(log.file));
  await rig.start();
  expect(await rig.status()).toBe("working");
  log.reply("Done").end().flush();
  disk.forbidden.clear();
  await eventually(() => rig.texts("s1"), 5000).toEqual(["Hi", "Done"]);
  expect(await rig.alerts()).toEqual(["finished"]);
});

test("a restart opens no log that is unchanged, and sends nothing", async () => {
  const rig = await makeRig();
  rig.claude().prompt("Hi").reply("Hello").end().flush();
  const log = rig.codex();
  log.prompt("Hi");
  log.finish("Hello");
  log.title("Greeting");
  await rig.start();
  expect(disk.opened).toContain(log.file);
  disk.opened.length = 0;
  rig.calls.length = 0;
  await rig.start();
  expect(disk.opened.filter((path) => path.startsWith(rig.home))).toEqual([]);
  expect(rig.appends()).toEqual([]);
});
