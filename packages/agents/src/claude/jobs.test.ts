import { describe, expect, it } from "vitest";
import { ClaudeLog, noticeText, readLines } from "./testing/log.ts";
import { only, story } from "./testing/story.ts";

const busy = (options = {}) => new ClaudeLog(options).prompt("Go");
const jobs = (log) => story(only(log.events(), "jobStarted", "jobEnded"));

describe("launches", () => {
  it("follow their result, with the command as written", () => {
    const events = busy().shell("b1", "cd web &&\nnpm run dev").events();
    expect(events.slice(-2)).toMatchObject([
      { type: "result" },
      { type: "jobStarted", job: "b1", call: "call-b1", kind: "shell", command: "cd web &&\nnpm run dev" },
    ]);
  });

  it.each([
    ["Bash", "Command running in background with ID: b1. Output is", "shell b1"],
    ["Bash", "Command did not complete within its 2s timeout and was moved to the background (ID: b1).", "shell b1"],
    ["Monitor", "Monitor started (task b1, expires in 1m)", "monitor b1"],
    ["Agent", "Async agent launched successfully.\nagentId: a1 (internal)", "worker a1"],
    ["Workflow", "Workflow launched in background. Task ID: w1\n", "workflow w1"],
    ["SendMessage", '{"resumedAgentId":"a1"}', "worker a1"],
  ])("are read from the text of a %s result that has no other form", (tool, text, job) => {
    expect(jobs(busy().call("c", tool, {}).result("c", text))).toEqual([`jobStarted ${job}`]);
  });

  it("are not read from a command's own output, from a file, or from a failed call", () => {
    const text = "Command running in background with ID: b1.";
    const log = busy()
      .call("a", "Bash", {})
      .result("a", text, { stdout: text })
      .call("b", "Read", {})
      .result("b", text);
    expect(jobs(log.call("c", "Bash", { run_in_background: true }).result("c", text, "Error", true))).toEqual([]);
  });

  it("leave persistent monitors and recurring schedules untracked", () => {
    const log = busy().call("m", "Monitor", {}).result("m", "", { taskId: "b1", persistent: true });
    log.call("c", "CronCreate", { prompt: "Poll" }).result("c", "", { id: "k1", recurring: true });
    log.system("scheduled_task_fire", { taskId: "k1" });
    expect(only(log.events(), "jobStarted").map(({ untracked }) => untracked)).toEqual([true, true]);
    expect(jobs(log.call("d", "CronDelete", { id: "k1" }).result("d", "")).slice(2)).toEqual(["jobEnded k1 stopped"]);
  });
});

describe("receipts", () => {
  it("are queued, and then start one turn between them", () => {
    expect(story(busy().end().notice("b1").notice("b2", { status: "failed" }).events()).slice(3)).toEqual([
      "noticeQueued b1 completed Done",
      "turnStarted notice",
      "notice b1 completed Done",
      "noticeQueued b2 failed Done",
      "notice b2 failed Done",
    ]);
  });

  it("start no turn when written only to the transcript", () => {
    const log = new ClaudeLog().user(noticeText("b1", { status: "stopped" }), { queueTranscriptOnly: true });
    expect(story(log.events())).toEqual(["notice b1 stopped Done"]);
  });

  it.each([
    [{ summary: "Agent is waiting on its own background work" }, "interim"],
    [{ extra: "<note>The result may be interim.</note>" }, "interim"],
    [{ status: "failed", extra: "<note>The result may be interim.</note>" }, "failed"],
    [{ extra: "<result>It may be interim</result>" }, "completed"],
    [{ status: "", extra: "<event><status>failed</status></event>" }, "tick"],
    [{ status: "", extra: "<event>[Monitor expired after 7s]</event>" }, "completed"],
    [{ status: "evaporated" }, "completed"],
  ])("read %o as %s", (options, status) => {
    expect(only(busy().notice("b1", options).events(), "noticeQueued", "notice")).toMatchObject([
      { status },
      { status },
    ]);
  });

  it("come from stop calls and from polls that find an end", () => {
    const log = busy().call("a", "KillBash", { shell_id: "bash_1" }).result("a", "Killed");
    log.call("b", "BashOutput", { bash_id: "bash_2" }).result("b", "<status>running</status>");
    log.call("c", "TaskOutput", { task_id: "b3" }).result("c", "", { task: { status: "failed" } });
    log.call("d", "TaskStop", { task_id: "b4" }).result("d", "No such task", "Error", true);
    expect(jobs(log)).toEqual(["jobEnded bash_1 stopped", "jobEnded b3 failed"]);
  });

  it("end a wake-up that is replaced, and one that fires", () => {
    const log = busy();
    const scheduledFor = log.at + 600_000;
    for (const id of ["w1", "w2"]) log.call(id, "ScheduleWakeup", { prompt: "Check" }).result(id, "", { scheduledFor });
    log.end().wait(600_000).queue("enqueue", "Check").system("scheduled_task_fire", { taskId: "x" });
    log.user("Check", { isMeta: true });
    expect(jobs(log).slice(0, 3)).toEqual(["jobStarted wakeup w1", "jobEnded w1 stopped", "jobStarted wakeup w2"]);
    expect(story(log.events()).slice(-4)).toEqual([
      "promptQueued schedule Check",
      "jobEnded w2 completed",
      "turnStarted schedule",
      "prompt schedule Check",
    ]);
  });
});

describe("workers", () => {
  it("have a parent, a call and a title from their companion, and end at their last text", () => {
    const log = new ClaudeLog({ agentId: "a2" }).prompt("Audit").reply("Fine");
    const events = log.events({ parentAgentId: "a1", toolUseId: "c", description: "Audit docs" });
    expect(events[0]).toMatchObject({ type: "agent", agent: "s1.a2", parent: "s1.a1", job: "a2", call: "c" });
    expect(story(events)).toEqual([
      "title agent Audit docs",
      "turnStarted parent",
      "prompt agent Audit",
      "reply Fine",
      "turnEnded finished",
    ]);
  });

  it("start again at a message, without its wrapping", () => {
    const text = "The coordinator sent a message while you were working:\nFix it";
    const log = new ClaudeLog({ agentId: "a1" }).user(text, { isMeta: true, origin: { kind: "coordinator" } });
    expect(story(log.events())).toEqual(["turnStarted parent", "prompt agent Fix it"]);
  });

  it("end at a structured answer", () => {
    const log = busy({ agentId: "a1" }).call("c", "StructuredOutput", { ok: true }).result("c", "Accepted");
    expect(story(log.events()).at(-1)).toBe("turnEnded finished");
  });

  it("in the foreground are linked and ended by their result", () => {
    const details = { status: "completed", agentId: "a1", content: [{ type: "text", text: "Fine" }] };
    const log = busy().call("c", "Agent", { description: "Audit" }).result("c", "Fine\nagentId: a1", details);
    expect(log.events().slice(-3)).toMatchObject([
      { type: "result", output: "Fine" },
      { type: "jobStarted", job: "a1", worker: "s1.a1", description: "Audit" },
      { type: "jobEnded", job: "a1", call: "c", status: "completed" },
    ]);
  });

  it("of version 2.0 lie beside their session, and its warm-ups are none", () => {
    const read = (text) => {
      const { lines } = new ClaudeLog({ agentId: "a1", version: "2.0.69" }).prompt(text).reply("Ok");
      return readLines("projects/-w/agent-a1.jsonl", lines).events;
    };
    const [launch] = only(busy({ version: "2.0.69" }).worker("a1", "Audit").events(), "jobStarted");
    expect(read("Audit")[0]).toMatchObject({ type: "agent", agent: launch.worker, parent: "s1", job: "a1" });
    expect(read("Warmup")).toMatchObject([
      { type: "agent", observed: true },
      { type: "usage", agent: "s1" },
    ]);
  });

  it("are acknowledged in words for the model, which are no output", () => {
    const log = busy().worker("a1", "Audit").shell("b1", "make").call("c", "Bash", { command: "cat log" });
    const quoted = "Command running in background with ID: b9.";
    const results = only(log.result("c", quoted, { stdout: quoted }).events(), "result");
    expect(results.map(({ output }) => output)).toEqual(["", "", quoted]);
  });

  it("of version 1.0 are told apart in their parent's log, and paired with their calls", () => {
    const side = (uuid, parentUuid) => ({ isSidechain: true, uuid, parentUuid });
    const log = busy({ version: "1.0.98" });
    for (const name of ["A", "B"]) log.call(`call-${name}`, "Task", { description: name, prompt: `Do ${name}` });
    log.user("Do B", side("b", null)).user("Do A", side("a", null));
    log.assistant({ type: "text", text: "Did B" }, null, {}, side("b2", "b"));
    log.assistant({ type: "text", text: "Did A" }, null, {}, side("a2", "a"));
    const { events, state } = readLines(log.path, log.result("call-A", "Did A").result("call-B", "Did B").lines);
    const [b, a] = only(events, "jobStarted");
    expect([a.call, b.call, a.agent]).toEqual(["call-A", "call-B", "s1"]);
    expect(only(events, "reply").map(({ agent }) => agent)).toEqual([b.worker, a.worker]);
    expect(only(events, "jobEnded").map(({ job }) => job)).toEqual([a.job, b.job]);
    expect(state.own.sidechains).toBeUndefined();
  });
});
