import { renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readLogs } from "./read-logs.ts";
import { append, write } from "./testing/folder.ts";
import { eventually, makeRig } from "./testing/rig.ts";

const paths = async (rig) => (await rig.cards()).map(({ path }) => path).sort();

test("projects come from the records, whatever the log folder is called", async () => {
  const rig = await makeRig();
  // The first two share a log folder, as do the next two.
  const folders = ["/work/my-shop", "/work/my shop", "/work/док", "/work/店舗名", "C:\\Users\\dev\\shop"];
  const logs = folders.map((cwd, n) => rig.claude({ cwd, session: `s${n}` }));
  for (const log of logs) log.prompt("Hi").flush();
  expect(dirname(logs[0].file)).toBe(dirname(logs[1].file));
  await rig.start();
  expect(await paths(rig)).toEqual(folders.toSorted());
});

test("agents anywhere in a checkout, and their workers anywhere at all, are one project", async () => {
  const rig = await makeRig();
  const top = join(rig.home, "shop");
  write(join(top, ".git/config"), '[remote "origin"]\nurl = https://me:hunter2@example.com/acme/shop.git\n');
  const log = rig.claude({ cwd: join(top, "web") });
  log.prompt("Hi").worker("a1", "Look").flush();
  const worker = rig.claude({ cwd: "/elsewhere", agentId: "a1" }).prompt("Look");
  write(join(dirname(log.file), "s1/subagents/agent-a1.jsonl"), worker.text());
  const thread = rig.codex({ cwd: top });
  thread.prompt("Hi");
  rig.codex({ cwd: "/elsewhere", seed: 1, meta: { parent_thread_id: thread.id } }).prompt("Look");
  await rig.start();
  expect(new Set(rig.appends().map(({ project }) => project.path))).toEqual(new Set([top]));
  expect(await rig.cards()).toMatchObject([{ repository: "example.com/acme/shop", agentCount: 2 }]);
});

test("a log that has not named its folder yet waits until it does", async () => {
  const rig = await makeRig();
  await rig.start();
  const log = rig.claude({ entrypoint: "sdk-cli" });
  log.queue("enqueue", "Hi").queue("dequeue").flush();
  await rig.catchUp();
  expect(rig.appends()).toEqual([]);
  log.prompt("Hi").flush();
  await rig.catchUp();
  expect(await paths(rig)).toEqual(["/work/shop"]);
});

function secretAndPublic(rig) {
  const log = rig.claude({ cwd: "/work/secret/api", session: "secret" });
  log.prompt("secret").worker("a1", "secret").title("secret").flush();
  const worker = rig.claude({ cwd: "/work/open", session: "secret", agentId: "a1" }).prompt("secret");
  write(join(dirname(log.file), "secret/subagents/agent-a1.jsonl"), worker.text());
  const thread = rig.codex({ cwd: "/work/secret" });
  thread.prompt("secret");
  thread.title("secret");
  const child = rig.codex({ cwd: "/work/open", seed: 1, meta: { parent_thread_id: thread.id } });
  child.prompt("secret");
  child.title("secret");
  append(join(rig.codexDir, "session_index.jsonl"), `{"id":"${thread.id}","thread_name":"secret\n`);
  const open = rig.codex({ cwd: "/work/open", seed: 2 });
  open.prompt("Hi");
  open.title("Greeting");
  return thread;
}

test.each(["before", "after"])("nothing of an excluded folder written %s the start leaves the host", async (when) => {
  const rig = await makeRig();
  const exclude = ["/work/sec*"];
  if (when === "after") await rig.start({ exclude });
  const thread = secretAndPublic(rig);
  if (when === "before") await rig.start({ exclude });
  await eventually(async () => (await rig.cards()).flatMap(({ agents }) => agents)).toMatchObject([
    { title: "Greeting" },
  ]);
  thread.title("secret again");
  await rig.start({ exclude });
  expect(JSON.stringify(rig.calls)).not.toMatch(new RegExp(`secret|${thread.id}`));
});

test("with exclusions, a title that comes before its log waits for it", async () => {
  const rig = await makeRig();
  const thread = rig.codex();
  thread.prompt("Hi");
  thread.title("Early");
  renameSync(thread.file, `${thread.file}.away`);
  await rig.start({ exclude: ["/work/secret"] });
  expect(rig.events("title")).toEqual([]);
  renameSync(`${thread.file}.away`, thread.file);
  await eventually(async () => (await rig.card())?.agents[0].title).toBe("Early");
});

test("a folder excluded later sends no more", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.start();
  await rig.stop();
  log.reply("Hello").flush();
  await rig.start({ exclude: ["/work/shop"] });
  expect(await rig.texts("s1")).toEqual(["Hi"]);
});

test("readLogs gives the events that the host sends, titles files apart", async () => {
  const rig = await makeRig();
  secretAndPublic(rig);
  rig.claude().prompt("Hi").reply("Hello").end().flush();
  const exclude = ["/work/secret"];
  await rig.start({ exclude });
  const byProject = (batches) => batches.map(({ project, events }) => [project.path, events]).sort();
  const read = [...readLogs({ folders: rig.calls[0].folders, exclude })];
  expect(read).toHaveLength(2);
  expect(byProject(read)).toEqual(byProject(rig.appends().filter(({ source }) => source?.id.match(/:(?!titles)/))));
});
