import { describe, expect, it } from "vitest";
import { claudeStreamReader } from "./stream.ts";
import { ClaudeLog } from "./testing/log.ts";
import { only, story } from "./testing/story.ts";

const system = (subtype, fields = {}) => ({ type: "system", subtype, ...fields });
const init = system("init", { cwd: "/work/shop", claude_code_version: "2.1.358" });
const says = (block, by = null) => ({ type: "assistant", message: { content: [block] }, parent_tool_use_id: by });
const reply = (text, by = null) => says({ type: "text", text }, by);
const call = (id, name, input, by = null) => says({ type: "tool_use", id, name, input }, by);
const answer = (id) => ({
  type: "user",
  message: { content: [{ type: "tool_result", tool_use_id: id, content: "" }] },
});
const started = (job, type, fields = {}) =>
  system("task_started", { task_id: job, tool_use_id: `call-${job}`, task_type: type, ...fields });
const ended = (job, status = "completed") => system("task_notification", { task_id: job, status });
const result = (fields = {}) => ({ type: "result", subtype: "success", ...fields });
const woken = result({ origin: { kind: "task-notification" } });

function read(...records) {
  const state = claudeStreamReader.start();
  return records.flatMap((record, index) => {
    const line = JSON.stringify({ ...record, session_id: "s1", uuid: `s1-${index}` });
    return claudeStreamReader.read(state, line, 1000 + index).events;
  });
}

const facts = (events) =>
  story(only(events, "turnStarted", "turnEnded", "turnClosing", "jobStarted", "jobEnded", "noticeQueued", "notice"));

describe("a stream", () => {
  it("gives a turn from init to result, with the keys that the log has", () => {
    const partial = { type: "stream_event", event: { type: "content_block_delta", delta: { text: "Do" } } };
    const events = read(init, reply("Done"), partial, result());
    expect(events[0]).toMatchObject({ type: "agent", agent: "s1", cwd: "/work/shop", headless: true, at: 1000 });
    expect(story(events)).toEqual(["turnStarted prompt", "reply Done", "draft Do", "turnEnded finished"]);
    const [logged] = only(new ClaudeLog().prompt("Go").reply("Done").events(), "reply");
    expect(only(events, "reply")[0].key).toBe(logged.key);
  });

  it.each([
    [{ is_error: true, result: "API Error: 500" }, "turnEnded failed API Error: 500"],
    [{ subtype: "error_during_execution", terminal_reason: "aborted_tools" }, "turnEnded interrupted"],
    [{ subtype: "error_max_turns" }, "turnEnded failed error_max_turns"],
  ])("ends a turn with %o", (fields, end) => expect(facts(read(init, result(fields))).at(-1)).toBe(end));

  it("keeps a job's end queued until its turn", () => {
    const launch = [call("call-b1", "Bash", { command: "make" }), started("b1", "local_bash"), answer("call-b1")];
    expect(facts(read(init, ...launch, ended("b1"), result(), init, woken, woken))).toEqual([
      "turnStarted prompt",
      "jobStarted shell b1",
      "noticeQueued b1 completed",
      "turnEnded finished",
      "turnStarted notice",
      "notice b1 completed",
      "turnEnded finished",
    ]);
  });

  it("ends a turn whose result is kept back when the next one begins", () => {
    const events = read(
      init,
      started("b1", "local_bash"),
      reply("Started"),
      ended("b1"),
      init,
      reply("Done"),
      result(),
      woken,
    );
    expect(facts(events).slice(2)).toEqual([
      ...["noticeQueued b1 completed", "turnEnded finished"],
      ...["turnStarted notice", "notice b1 completed", "turnEnded finished"],
    ]);
  });

  it("hands an end to the running turn with its next tool result", () => {
    const events = read(init, started("b1", "local_bash"), ended("b1"), answer("other"), result());
    expect(facts(events).slice(-2)).toEqual(["notice b1 completed", "turnEnded finished"]);
  });

  it("makes no job of a slow foreground command", () => {
    expect(facts(read(init, started("b1", "local_bash", { is_backgrounded: false }), ended("b1")))).toHaveLength(1);
  });

  it("takes a turn beside a monitor for its tick, unless the result says that it was prompted", () => {
    const launch = [call("call-b1", "Monitor", { command: "deploy" }), started("b1", "local_bash"), result()];
    expect(facts(read(init, ...launch, init, woken, init, result())).slice(3)).toEqual([
      ...["turnStarted notice", "notice b1 tick", "turnEnded finished"],
      ...["turnStarted notice", "notice b1 tick", "turnStarted prompt", "turnEnded finished"],
    ]);
  });

  it("gives a worker its own messages, and leaves no gap after its interim stop", () => {
    const worker = started("a1", "local_agent", { prompt: "Build" });
    const shell = [call("call-b1", "Bash", { command: "make" }, "call-a1"), started("b1", "local_bash")];
    const events = read(
      init,
      worker,
      result(),
      ...shell,
      reply("Waiting", "call-a1"),
      ended("a1"),
      ended("b1"),
      worker,
    );
    expect(facts(events.filter(({ agent }) => agent === "s1"))).toContain("noticeQueued a1 interim");
    expect(story(events.filter(({ agent }) => agent === "s1.a1"))).toEqual([
      "turnStarted parent",
      "prompt agent Build",
      "call Bash make",
      "jobStarted shell b1",
      "reply Waiting",
      "turnEnded finished",
      "noticeQueued b1 completed",
      "turnStarted notice",
      "notice b1 completed",
    ]);
  });

  it("shows a message as the person's only if it is a repeat of their prompt", () => {
    const user = (content, fields = {}) => ({ type: "user", message: { content }, ...fields });
    const events = read(init, user("Go", { isReplay: true }), user("A skill's text"));
    expect(story(only(events, "prompt"))).toEqual(["prompt person Go"]);
  });

  it("takes a later turn for a prompt's where no init opens it", () => {
    expect(facts(read(init, result(), reply("Again"), result())).slice(2)).toEqual([
      "turnStarted other",
      "turnStarted prompt",
      "turnEnded finished",
    ]);
  });

  it("waits for input at a permission request", () => {
    const request = { type: "control_request", request: { subtype: "can_use_tool", tool_use_id: "c" } };
    expect(read(init, request).at(-1)).toMatchObject({ type: "inputNeeded", need: "permission", call: "c" });
  });
});
