import { join } from "node:path";
import { ClaudeLog } from "@wakeline/agents/claude/testing/log";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { Machine } from "../testing/cli.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 90_000 });

const machine = new Machine();
const save = (log) => machine.append(join(machine.claudeDir, log.path), log.take());
const entriesOf = ({ stdout }) => stdout.trimEnd().split("\n").map(JSON.parse);

const long = new ClaudeLog({ session: "long", cwd: "/work/long", at: Date.now() - 600_000 }).prompt("Count");
for (let count = 1; count <= 300; count++) {
  long.call(`c${count}`, "Bash", { command: `echo ${count}` }).result(`c${count}`, "x".repeat(1000));
}
const first = new ClaudeLog({ session: "first", cwd: "/work/shop", at: Date.now() - 60_000 }).prompt("Fix the cart");

beforeAll(async () => {
  save(long.reply("Counted").end());
  save(first);
  await machine.serve(["up"]);
  for (const agent of ["long", "first"]) {
    await vi.waitFor(async () => expect((await machine.run(["tail", agent, "--no-follow"])).code).toBe(0), 30_000);
  }
});
afterAll(() => machine.remove());

it("prints the newest page, or with --all every entry exactly once", async () => {
  const all = entriesOf(await machine.run(["tail", "/work/long", "--all", "--no-follow", "--json"]));
  const newest = entriesOf(await machine.run(["tail", "/work/long", "--no-follow", "--json"]));
  expect(all.map(({ kind }) => kind)).toEqual(["prompt", ...Array(300).fill("call"), "reply", "end"]);
  expect(newest).toEqual(all.slice(-200));
});

it("follows a call and its result, moves on to a newer agent, and stops cleanly", async () => {
  const tail = machine.start(["tail", "/work/shop"]);
  await tail.says(/You.*\n {2}Fix the cart/);
  save(first.call("t", "Bash", { command: "npm test" }));
  await tail.says(/\$ npm test/);
  save(first.result("t", "\x1b[32m3 passed\x1b[0m").reply("Fixed").end());
  save(new ClaudeLog({ session: "second", cwd: "/work/shop", at: Date.now() }).prompt("Add tax").reply("Added").end());
  await tail.says(/Added/);
  const { code, stdout } = await tail.stop("SIGINT");
  expect(stdout.match(/npm test|3 passed|Fixed|second@|Added/g)).toEqual([
    "npm test",
    "3 passed",
    "Fixed",
    "second@",
    "Added",
  ]);
  expect([code, stdout.includes("\x1b")]).toEqual([0, false]);
});

it("colours only when asked to, and never under NO_COLOR", async () => {
  const isColoured = async (env) =>
    (await machine.run(["tail", "first", "--no-follow"], { env })).stdout.includes("\x1b");
  expect([await isColoured({ FORCE_COLOR: "1" }), await isColoured({ FORCE_COLOR: "1", NO_COLOR: "1" })]).toEqual([
    true,
    false,
  ]);
});

it.each([
  ["tail", "--all", "--json"],
  ["export", "--format=json"],
])("%s ends quietly when its reader has gone", async (name, ...flags) => {
  const { child, ended } = machine.start([name, "long", ...flags]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

it("says in one line that nothing matches", async () => {
  expect(await machine.run(["tail", "nobody"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*"nobody".*\n$/),
  });
});
