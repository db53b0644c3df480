import { utimesSync } from "node:fs";
import { agentIdOf } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { expect, test } from "vitest";
import { GROWING_MS } from "./follower.ts";
import { eventually, failure, makeRig } from "./testing/rig.ts";

const HOUR = 3_600_000;

function finishedLog(rig, session, { cwd, hoursAgo }) {
  const at = rig.now() - hoursAgo * HOUR;
  const log = rig.claude({ session, cwd, at });
  utimesSync(log.prompt(session).reply("Done").end().flush(), new Date(at), new Date(at));
  return log;
}

const sentOrder = (rig) =>
  rig.calls.flatMap(({ name, events }) => (name === "caughtUp" ? name : (events?.[0]?.agent ?? [])));

test("each project's last day comes first, newest project first, and history after caughtUp", async () => {
  const rig = await makeRig();
  finishedLog(rig, "a-new", { cwd: "/a", hoursAgo: 1 });
  finishedLog(rig, "a-day", { cwd: "/a", hoursAgo: 24 });
  finishedLog(rig, "a-old", { cwd: "/a", hoursAgo: 500 });
  finishedLog(rig, "b-new", { cwd: "/b", hoursAgo: 10 });
  finishedLog(rig, "b-old", { cwd: "/b", hoursAgo: 35 });
  await rig.start();
  expect(sentOrder(rig)).toEqual(["a-new", "a-day", "b-new", "caughtUp", "b-old", "a-old"]);
  const { files, totalFiles, bytes, totalBytes } = rig.progress.at(-1);
  expect([files, totalFiles, bytes]).toEqual([5, 5, totalBytes]);
  expect(rig.progress[0]).toEqual({ files: 0, totalFiles, bytes: 0, totalBytes });
  expect(await rig.cards()).toMatchObject([{ status: "finished" }, { status: "finished" }]);
  expect(await rig.alerts()).toEqual([]);
});

test("workers go before their parent, and only the sweep's last append is not behind", async () => {
  const rig = await makeRig();
  const root = rig.codex();
  root.prompt("Hi");
  const child = root.spawn("child", "Look");
  const grandchild = child.spawn("grandchild", "Look");
  await rig.start();
  expect(rig.appends().map(({ events, behind }) => [events[0].agent, behind])).toEqual([
    [grandchild.id, true],
    [child.id, true],
    [root.id, undefined],
  ]);
});

test("a `caughtUp` that has to be tried again goes after the lines written meanwhile", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  let failures = 0;
  rig.intercept = (name, input, send) => {
    if (name === "caughtUp" && failures++ === 0) log.reply("Meanwhile", "tool_use").flush();
    else if (name !== "append" || failures === 0 || !input.source || failures++ > 3) return send;
    return failure("unavailable");
  };
  await rig.start();
  expect(sentOrder(rig)).toEqual([log.session, log.session, "caughtUp"]);
});

test("a sweep ends even if its last log fails", async () => {
  const rig = await makeRig();
  await rig.start();
  const root = rig.codex();
  rig.intercept = (_, { source }) => (source?.id?.endsWith(root.id) ? Effect.fail(failure("internal")) : null);
  root.prompt("Hi");
  root.spawn("child", "Look");
  await rig.catchUp();
  expect(rig.appends().map(({ behind }) => behind)).toEqual([true, undefined]);
});

test("a finish that happened while the host was off alerts once, and work that went on does not", async () => {
  const rig = await makeRig();
  await rig.start();
  const one = rig.claude();
  one.prompt("Hi").flush();
  await rig.catchUp();
  await rig.stop();
  const other = rig.claude({ session: "s2", at: one.at });
  other.prompt("Meanwhile").flush();
  one.reply("Done").end().flush();
  rig.skip(60_000);
  await rig.start();
  expect(await rig.alerts()).toEqual([]);
  await rig.stop();
  other.wait(60_000).reply("Done").end().flush();
  rig.skip(60_000);
  await rig.start();
  expect(await rig.alerts()).toEqual(["finished"]);
});

test("a live line goes ahead of history that the service has not taken yet", async () => {
  const rig = await makeRig();
  finishedLog(rig, "new", { cwd: "/a", hoursAgo: 0 });
  for (let n = 0; n < 100; n++) finishedLog(rig, `old${n}`, { cwd: "/a", hoursAgo: 100 + n });
  const gate = Latch.makeUnsafe();
  let held = 0;
  rig.intercept = (_, { source }, send) => (source?.id.includes("old") && ++held ? gate.whenOpen(send) : null);
  await rig.launch();
  await eventually(() => held).toBeGreaterThan(1);
  rig.claude({ session: "live", cwd: "/b" }).prompt("Now").flush();
  await eventually(() => rig.texts("live")).toEqual(["Now"]);
  expect(held).toBeLessThan(100);
  gate.openUnsafe();
  await rig.run(rig.host.imported);
  expect(await rig.texts("old99")).toEqual(["old99", "Done"]);
});

test("a live line says behind while another log of its project is unsent", async () => {
  const rig = await makeRig();
  await rig.start();
  const gate = Latch.makeUnsafe();
  rig.intercept = (_, { source }, send) => (source?.id.includes("slow") ? gate.whenOpen(send) : null);
  rig.claude({ session: "slow" }).prompt("Working").flush();
  rig.claude().prompt("Hi").reply("Done").end().flush();
  await eventually(() => rig.texts("s1")).toEqual(["Hi", "Done"]);
  expect(await rig.alerts()).toEqual([]);
  gate.openUnsafe();
  await rig.catchUp();
  expect(rig.appends().at(-1).behind).toBeUndefined();
  expect(await rig.status()).toBe("working");
});

test("after a lost link, what was written meanwhile is sent before caughtUp is said again", async () => {
  const rig = await makeRig();
  await rig.start();
  let refused = 0;
  rig.intercept = () => ++refused && Effect.fail(failure("unavailable"));
  rig.claude().prompt("Hi").reply("Hello").end().flush();
  await eventually(() => refused).toBeGreaterThan(2);
  rig.calls.length = 0;
  await rig.reconnect();
  await eventually(() => sentOrder(rig)).toEqual(["s1", "caughtUp"]);
  expect(await rig.alerts()).toEqual(["finished"]);
  expect(rig.warnings).toEqual([]);
});

test("a link that came back while nothing was written still hears caughtUp", async () => {
  const rig = await makeRig();
  await rig.start();
  await rig.reconnect();
  await eventually(() => sentOrder(rig)).toEqual(["caughtUp", "caughtUp"]);
});

test("a position that another sender moved is fetched, and reading goes on from it", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("One").flush();
  await rig.start();
  // The service takes this append, but the host hears that it did not.
  rig.intercept = (name, _, send) => {
    rig.intercept = undefined;
    return name === "append" ? Effect.andThen(send, Effect.fail(failure("position-moved"))) : null;
  };
  log.reply("Two").flush();
  await rig.catchUp();
  log.reply("Three").flush();
  await rig.catchUp();
  expect(rig.events("reply").map(({ text }) => text)).toEqual(["Two", "Three"]);
});

test("a log that the service calls forgotten is not offered again", async () => {
  const rig = await makeRig();
  await rig.start();
  let offers = 0;
  rig.intercept = (_, { source }) => source && ++offers && Effect.fail(failure("forgotten"));
  const log = rig.claude();
  for (const text of ["One", "Two"]) {
    log.prompt(text).flush();
    await rig.catchUp();
  }
  expect(offers).toBe(1);
  expect(rig.warnings).toEqual([]);
});

test.each(["running", "restarted"])("a forgotten log that grows is not offered by a %s host", async (mode) => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.start();
  await rig.call("forget", { agent: agentIdOf("s1", rig.machine), confirm: true });
  const offered = [];
  rig.intercept = (name) => void offered.push(name);
  log.reply("More").flush();
  await (mode === "running" ? rig.catchUp() : rig.start());
  expect(rig.warnings).toEqual([]);
  expect(offered).not.toContain("append");
});

test("one project's backlog holds back its own finish, and no other project's alert", async () => {
  const rig = await makeRig();
  await rig.start();
  const slow = rig.claude({ cwd: "/slow" });
  slow.prompt("Hi").reply("Done").end().flush();
  rig.claude({ session: "s2", cwd: "/quick" }).prompt("Hi").reply("Done").end().flush();
  const stuck = Latch.makeUnsafe();
  rig.intercept = (_, { events }, send) => (events?.some(({ text }) => text === "More") ? stuck.whenOpen(send) : null);
  rig
    .claude({ session: "s3", cwd: "/slow", at: slow.at - 1000 })
    .prompt("More")
    .flush();
  await rig.run(rig.host.checkIn);
  await eventually(() => rig.alerts()).toEqual(["finished"]);
  stuck.openUnsafe();
  await rig.catchUp();
  expect(await rig.alerts()).toEqual(["finished"]);
  expect((await rig.cards()).find(({ path }) => path === "/slow").status).toBe("working");
});

test("a project whose news is stuck is marked as behind before a claim", async () => {
  const rig = await makeRig();
  await rig.start();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.catchUp();
  const stuck = Latch.makeUnsafe();
  rig.intercept = (_, { source }, send) => (source ? stuck.whenOpen(send) : null);
  log.reply("Done").end().flush();
  await rig.run(rig.host.checkIn);
  expect(await rig.card()).toMatchObject({ status: "working", catchingUp: true });
  stuck.openUnsafe();
  await rig.catchUp();
  expect(await rig.alerts()).toEqual(["finished"]);
});

test("a log's position is at hand while it grows, and is fetched again after a rest", async () => {
  const rig = await makeRig();
  await rig.start();
  const fetches = () => rig.calls.filter(({ name }) => name === "positionNow").length;
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.catchUp();
  log.reply("One", "tool_use").flush();
  await rig.catchUp();
  expect(fetches()).toBe(0);

  await eventually(async () => {
    log.reply("More", "tool_use").flush();
    await rig.catchUp();
    return fetches();
  }, GROWING_MS).toBeGreaterThan(0);
  expect(new Set(await rig.texts(log.session))).toEqual(new Set(["Hi", "One", "More"]));
});
