import { eventSchema, MAX_READER_STATE_CHARS } from "@wakeline/wire";
import * as Schema from "effect/Schema";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { claudeReader } from "./reader.ts";
import { claudeStreamReader } from "./stream.ts";
import { ClaudeLog, readLines } from "./testing/log.ts";
import { only, story } from "./testing/story.ts";

const validate = Schema.decodeUnknownSync(eventSchema);

function busyLog() {
  const log = new ClaudeLog()
    .title("Work")
    .queue("enqueue", "Go")
    .prompt("Go")
    .shell("b1", "make")
    .worker("a1", "Audit");
  log.call("e", "Edit", { file_path: "/a", old_string: "a", new_string: "b" });
  log.result("e", "Ok", { filePath: "/a", structuredPatch: [{ oldStart: 1, lines: ["-a", "+b"] }] });
  log.call("w", "ScheduleWakeup", { prompt: "Check" }).result("w", "", { scheduledFor: log.at });
  log.call("t", "TodoWrite", { todos: [{ content: "A", status: "pending" }] }).result("t", "Ok");
  log.call("k", "Task", { prompt: "Do" }).user("Do", { isSidechain: true, parentUuid: null }).result("k", "Did");
  log.reply("Done").end().notice("b1").apiError("Down").user("<bash-input>ls</bash-input>");
  return log.user("<bash-stdout>a</bash-stdout>").queue("remove").interrupt();
}

const STREAM = [
  { type: "system", subtype: "init", session_id: "s1", cwd: "/w" },
  { type: "system", subtype: "task_started", task_id: "a1", tool_use_id: "c", task_type: "local_agent", prompt: "Do" },
  { type: "assistant", parent_tool_use_id: "c", message: { id: "m", content: "Did", usage: { input_tokens: 1 } } },
  { type: "stream_event", event: { type: "message_start", message: { id: "m", model: "x" } } },
  { type: "stream_event", event: { type: "message_delta", usage: { output_tokens: 4 } } },
  { type: "control_request", request: { subtype: "can_use_tool", tool_use_id: "c", agent_id: "a1" } },
  { type: "system", subtype: "task_notification", task_id: "a1", status: "failed", summary: "No" },
  { type: "result", is_error: true, errors: ["No"] },
].map((record) => JSON.stringify(record));

const ODD = [
  "",
  "\0",
  "\ud800",
  "x".repeat(5000),
  "__proto__",
  "+275760-09-13T00:00:00Z",
  -1,
  0.5,
  1e300,
  null,
  [],
  {},
];

/** The line with one value, at any depth, replaced. */
function replaced(line, place, odd) {
  let values = 0;
  JSON.parse(line, (_, value) => {
    values++;
    return value;
  });
  let index = 0;
  return JSON.stringify(JSON.parse(line, (_, value) => (index++ === place % values ? odd : value)));
}

const mutated = (lines) =>
  fc.tuple(
    ...lines.map((line) =>
      fc.oneof(
        { weight: 4, arbitrary: fc.constant(line) },
        {
          weight: 4,
          arbitrary: fc.tuple(fc.nat(999), fc.constantFrom(...ODD)).map(([at, odd]) => replaced(line, at, odd)),
        },
        { weight: 1, arbitrary: fc.nat(line.length).map((at) => line.slice(0, at) + lines[at % lines.length]) },
      ),
    ),
  );

describe("whatever a line holds", () => {
  const log = busyLog();

  it("a log's events fit the wire, and a restart after any line changes none", async () => {
    const property = fc.property(mutated(log.lines), (lines) => {
      const state = claudeReader.start(claudeReader.identify(log.path));
      const events = lines.flatMap((line) => claudeReader.read(state, line).events);
      for (const event of events) validate(event);
      expect(JSON.stringify(readLines(log.path, lines).events)).toBe(JSON.stringify(events));
      expect(JSON.stringify(events)).not.toContain("unexpected form");
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("a stream's events fit the wire", async () => {
    const property = fc.property(mutated(STREAM), (lines) => {
      const state = claudeStreamReader.start();
      for (const line of lines) for (const event of claudeStreamReader.read(state, line, 1000).events) validate(event);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("the state stays under its limit", () => {
    const heavy = new ClaudeLog({ version: "2.1.39" }).prompt("Go");
    const text = "\u0001".repeat(10_000);
    for (let index = 0; index < 60; index++) {
      heavy.call(`t${index}`, "TaskCreate", { subject: text }).result(`t${index}`, `Task #${index} created`);
    }
    for (let index = 0; index < 8; index++) heavy.call(`c${index}`, "Bash", { command: text }).queue("enqueue", text);
    heavy.user(`<bash-input>${text}</bash-input>`);
    expect(JSON.stringify(readLines(heavy.path, heavy.lines).state).length).toBeLessThan(MAX_READER_STATE_CHARS);
  });
});

describe("a request copy", () => {
  const copy = JSON.stringify({ type: "api-request-blob", message: { content: '{"parentUuid":null}' } });

  it("gives nothing, and does not hide a record that follows it on a torn line", () => {
    const { path, lines } = new ClaudeLog().prompt("Go").reply("Done");
    const { events } = readLines(path, [lines[0], copy, copy.slice(0, 40) + lines[1]]);
    expect(only(events, "note")).toHaveLength(1);
    expect(story(events).at(-1)).toBe("reply Done");
  });

  it("is not taken for the record that it is nested in", () => {
    const log = new ClaudeLog().prompt("Go").call("c", "Custom", { type: "progress", step: 1 });
    expect(only(log.events(), "call")).toHaveLength(1);
  });
});
