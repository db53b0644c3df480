import { ClaudeLog, noticeText } from "@wakeline/agents/claude/testing/log";
import { readLines } from "@wakeline/agents/codex/testing/rollout";
import { CodexWriter } from "@wakeline/agents/writers/codex";
import { Tape } from "@wakeline/agents/writers/tape";
import { ProjectReplay } from "@wakeline/rules";
import { describe, expect, it } from "vitest";

// Log lines through the readers and the rule, in combinations that neither sees alone.

const T0 = Date.UTC(2026, 0, 1);
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const INTERIM = { summary: "Agent is waiting on its own background work" };

/** Each alert as its kind and its whole minute, and how each round ended. */
function play(...logs) {
  const replay = new ProjectReplay();
  for (const log of logs) replay.add(Array.isArray(log) ? log : log.events());
  const { alerts, rounds } = replay.play(T0 + 48 * 60 * MINUTE);
  return [
    ...alerts.map(({ kind, at }) => `${kind} ${Math.floor((at - T0) / MINUTE)}`),
    ...rounds.flatMap(({ reason }) => reason ?? []),
  ];
}

/** Moves a log or a tape to a minute of the story. */
const at = (minute, log) => Object.assign(log, { at: T0 + minute * MINUTE });
const workerLog = (agentId, options = {}) => new ClaudeLog({ agentId, at: T0 + SECOND, ...options }).prompt("Work");
const absorb = (log, text) =>
  log
    .queue("remove", text)
    .record("attachment", { attachment: { type: "queued_command", commandMode: "task-notification", prompt: text } });

describe("Claude Code", () => {
  it("follows a worker's end into the session after /clear", () => {
    const before = new ClaudeLog().prompt("Go").worker("w", "Work").reply("Started").end();
    const after = at(1, new ClaudeLog({ session: "s2" })).user("<command-name>/clear</command-name>");
    const worker = at(5, workerLog("w")).reply("Done");
    at(5, after).wait(SECOND).notice("w");
    expect(play(before, worker, at(6, after).reply("It is done").end())).toEqual(["finished 6"]);
  });

  it("does not pause a worker again when a busy parent takes in its old interim notice", () => {
    const interim = noticeText("w", { call: "call-w", ...INTERIM });
    const main = new ClaudeLog().prompt("Go").worker("w", "Work").call("c", "Bash", { command: "make" });
    const worker = workerLog("w").shell("b", "npm test").reply("Waiting");
    at(1, main).queue("enqueue", interim);
    at(2, worker).user(noticeText("b", { call: "call-b" }));
    absorb(at(3, main).result("c", "ok"), interim).reply("It is still going").end();
    at(8, worker).reply("Done");
    at(8, main).wait(SECOND).notice("w", { call: "" }).reply("Done").end();
    expect(play(main, worker)).toEqual(["finished 8"]);
  });

  it("does not end a worker's new work with the notice of its last, which names no call", () => {
    const ended = noticeText("w");
    const main = new ClaudeLog().prompt("Go").worker("w", "Work");
    const worker = workerLog("w").reply("Done");
    at(1, main).queue("enqueue", ended).call("m", "SendMessage", { to: "w" });
    absorb(main.result("m", "Resumed", { resumedAgentId: "w" }), ended)
      .reply("Sent")
      .end();
    at(1, worker).wait(250).prompt("More");
    at(4, worker).reply("Done again");
    at(4, main).wait(SECOND).notice("w", { call: "m" }).reply("Done").end();
    expect(play(main, worker)).toEqual(["finished 4"]);
  });

  it("waits through interim stops at two depths", () => {
    const main = new ClaudeLog().prompt("Go").worker("a", "Outer").reply("Started").end();
    const outer = workerLog("a").worker("b", "Inner").reply("Waiting");
    const inner = workerLog("b", { at: T0 + 2 * SECOND });
    inner.shell("s", "make").reply("Waiting");
    at(1, main).notice("a", INTERIM).reply(".").end();
    at(2, outer).user(noticeText("b", { call: "call-b", ...INTERIM }));
    outer.reply("Still waiting");
    at(3, inner).user(noticeText("s", { call: "call-s" }));
    at(4, inner).reply("Made");
    at(4, outer).wait(SECOND).user(noticeText("b"));
    at(5, outer).reply("Done");
    at(5, main).wait(SECOND).notice("a", { call: "" }).reply("Done").end();
    expect(play(main, outer, inner.events({ parentAgentId: "a" }))).toEqual(["finished 5"]);
  });

  it("lets Esc end a foreground worker whose own log just stops", () => {
    const main = new ClaudeLog().prompt("Go").call("c", "Agent", { prompt: "Work" });
    const worker = workerLog("w").call("r", "Read", {});
    at(1, main).result("c", "[Request interrupted by user for tool use]", undefined, true).interrupt();
    at(2, main).prompt("Something else").reply("Done").end();
    expect(play(main, worker)).toEqual(["finished 2", "interrupt"]);
  });

  it("ends a workflow's workers with it", () => {
    const main = new ClaudeLog().prompt("Go").call("c", "Workflow", {});
    main.result("c", "Launched", { status: "async_launched", taskId: "f" }).reply("Started").end();
    const worker = workerLog("w").call("r", "Read", {});
    at(3, main).notice("f", { call: "c", status: "failed" }).reply("It failed").end();
    expect(play(main, worker)).toEqual(["finished 3"]);
  });

  it("gives up a worker that was killed with its session, once that is resumed", () => {
    const main = new ClaudeLog().prompt("Go").call("c", "Agent", { prompt: "Work" });
    const worker = workerLog("w").call("r", "Read", {});
    at(30, main).prompt("Carry on").reply("Done").end();
    expect(play(main, worker)).toEqual(["finished 30"]);
  });

  it("finishes once for a session and its fork from mid-turn", () => {
    const begin = (log) => log.prompt("Go").shell("b", "npm test");
    const source = begin(new ClaudeLog()).reply("Started").end();
    const fork = at(1, begin(new ClaudeLog({ session: "s2" }))).prompt("Try another way");
    at(2, source).notice("b").reply("Passed").end();
    expect(play(source, at(3, fork).reply("Tried").end())).toEqual(["finished 3"]);
  });

  it("tells of a failure once, though a fork has copied it", () => {
    const begin = (session) => new ClaudeLog({ session }).prompt("Go").apiError("Overloaded");
    const fork = at(1, begin("s2")).prompt("Again").reply("Done").end();
    expect(play(begin("s1"), fork)).toEqual(["failed 0", "finished 1", "error"]);
  });

  it("waits for a Stop hook of a headless run, once it has seen one", () => {
    const log = new ClaudeLog({ entrypoint: "sdk-cli" }).prompt("One").reply("Done").system("stop_hook_summary");
    at(1, log).prompt("Two").reply("Done").wait(3000).user("Stop hook feedback:\nTests fail", { isMeta: true });
    at(2, log.system("stop_hook_summary")).reply("Fixed").wait(3000).system("stop_hook_summary");
    expect(play(log)).toEqual(["finished 0", "finished 2"]);
  });

  it.each([
    ["a hook stops it", { type: "hook_stopped_continuation" }, ["finished 2"]],
    ["it runs out of turns", { type: "max_turns_reached" }, ["interrupt"]],
  ])("ends a headless turn with no last words when %s", (_, attachment, told) => {
    const log = new ClaudeLog({ entrypoint: "sdk-cli" }).prompt("Go").call("c", "Read", {}).result("c", "ok");
    expect(play(log.record("attachment", { attachment }))).toEqual(told);
  });

  it("waits for a queued slash command that is a prompt, and not for a local one", () => {
    const log = new ClaudeLog().prompt("Go").queue("enqueue", "/model").queue("enqueue", "/review 12");
    log.reply("Done").queue("dequeue").end().wait(5000);
    log.user("<command-message>review</command-message><command-name>/review</command-name>");
    expect(play(at(1, log).reply("Reviewed").end())).toEqual(["finished 1"]);
  });

  it("takes an old removal for the typed prompt, past an older notice", () => {
    const log = new ClaudeLog({ version: "2.1.39", entrypoint: null }).user("Go").shell("b", "make");
    log.queue("enqueue", noticeText("b")).queue("enqueue", "Also this").queue("remove");
    at(1, log).reply("Done", null).end().wait(800).user(noticeText("b"));
    expect(play(at(2, log).reply("Made", null).end())).toEqual(["finished 2"]);
  });

  it("waits for the wake-up that replaced another", () => {
    const wake = (log, id, minute) =>
      log.call(id, "ScheduleWakeup", { prompt: "Check" }).result(id, "Set", { scheduledFor: T0 + minute * MINUTE });
    const log = wake(wake(new ClaudeLog().prompt("Go"), "a", 2), "b", 9);
    at(9, log.reply("Later").end()).system("scheduled_task_fire").user("Check", { isMeta: true });
    expect(play(at(10, log).reply("Checked").end())).toEqual(["finished 10"]);
  });

  it("waits through a monitor's ticks for its expiry", () => {
    const event = (text) => ({ call: "", status: "", extra: `<event>${text}</event>` });
    const log = new ClaudeLog().prompt("Go").call("c", "Monitor", { command: "./poll" });
    log.result("c", "Started", { taskId: "m" }).reply("Watching").end();
    at(1, log).notice("m", event("<status>completed</status>")).reply(".").end();
    expect(play(at(5, log).notice("m", event("[Monitor expired]")).reply("Over").end())).toEqual(["finished 5"]);
  });

  it("keeps two rounds apart that are a second from each other", () => {
    const log = new ClaudeLog().prompt("One").reply("Done").end().wait(SECOND).prompt("Two").reply("Done").end();
    expect(play(log)).toEqual(["finished 0", "finished 0"]);
  });
});

describe("Codex", () => {
  function begin() {
    const files = new Map();
    const sink = ({ path, text }) => files.set(path, [...(files.get(path) ?? []), text]);
    const tape = new Tape({ at: T0, sink });
    const root = new CodexWriter(tape, { cwd: "/work/shop" });
    const told = (...more) => play(...[...files].map(([path, lines]) => readLines(lines, path).events), ...more);
    const followUp = (child, start = () => {}) => {
      const call = root.call("followup_task", { target: "audit", message: "More" }, "collaboration");
      start();
      root.activity("interacted", child, call);
      root.output(call, "");
    };
    const goal = (status) => root.event("thread_goal_updated", { goal: { objective: "Ship", status, createdAt: 1 } });
    return { tape, root, told, followUp, goal };
  }

  it("waits for a Claude Code session of the same project", () => {
    const { root, told } = begin();
    root.prompt("Go");
    root.finish("Done");
    expect(told(at(2, new ClaudeLog().prompt("Go")).reply("Done").end())).toEqual(["finished 2"]);
  });

  it("waits for a child that starts its follow-up before its parent hears of the first end", () => {
    const { tape, root, told, followUp } = begin();
    root.prompt("Go");
    const child = root.spawn("audit", "Audit");
    followUp(child);
    root.finish("Delegated");
    at(1, tape);
    child.finish("First");
    child.startTurn();
    root.activity("completed", child);
    at(4, tape);
    child.finish("Second");
    expect(told()).toEqual(["finished 4"]);
  });

  it("does not end a follow-up with a turn that the child took by itself", () => {
    const { tape, root, told, followUp } = begin();
    root.prompt("Go");
    const child = root.spawn("audit", "Audit");
    root.receive(child, "First");
    child.startTurn();
    child.finish("Woken by mail");
    followUp(child, () => child.startTurn());
    root.finish("Delegated");
    at(4, tape);
    child.finish("Second");
    expect(told()).toEqual(["finished 4"]);
  });

  it("gives up a child that was killed with its root, once that is resumed", () => {
    const { tape, root, told } = begin();
    root.prompt("Go");
    root.spawn("audit", "Audit");
    at(30, tape);
    root.startTurn();
    root.prompt("Carry on");
    root.finish("Done");
    expect(told()).toEqual(["finished 30"]);
  });

  it("finishes a goal once, after it was interrupted, paused and resumed", () => {
    const { tape, root, told, goal } = begin();
    goal("active");
    root.startTurn();
    root.interrupt();
    goal("paused");
    at(1, tape);
    goal("active");
    for (const minute of [2, 3]) {
      root.startTurn();
      at(minute, tape);
      root.finish("A step");
    }
    expect(told()).toEqual(["finished 3", "interrupt"]);
  });
});
