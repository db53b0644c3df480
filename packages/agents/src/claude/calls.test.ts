import { describe, expect, it } from "vitest";
import { ClaudeLog } from "./testing/log.ts";
import { only, story } from "./testing/story.ts";

const busy = () => new ClaudeLog().prompt("Go");

describe("calls", () => {
  it("name a path inside the working folder from there", () => {
    const log = new ClaudeLog({ cwd: "/work/shop" }).prompt("Go");
    log.call("a", "Edit", { file_path: "/work/shop/src/a.ts" }).call("b", "Read", { file_path: "/work/shopping/b.ts" });
    log.call("c", "Grep", { pattern: "todo", path: "/work/shop/src" }).call("d", "Bash", { command: "/work/shop/run" });
    const summaries = only(log.events(), "call").map(({ summary }) => summary);
    expect(summaries).toEqual(["src/a.ts", "/work/shopping/b.ts", "todo in src", "/work/shop/run"]);
  });

  it.each([
    ["Bash", { command: "npm test &&\n  npm run lint" }, "command", "npm test && npm run lint"],
    ["Read", { file_path: "/a.ts", offset: 10, limit: 5 }, "read", "/a.ts:10-14"],
    ["Grep", { pattern: "todo", path: "src" }, "search", "todo in src"],
    ["Agent", { description: "Review", prompt: "Review it all" }, "worker", "Review"],
    ["Workflow", { script: "export const meta = { name: 'audit' }" }, "worker", "audit"],
    ["mcp__docs__find", { limit: 3, query: "effects" }, "other", "effects"],
    ["constructor", { depth: 2, deep: true }, "other", "depth: 2, deep: true"],
  ])("sum up %s in a line", (tool, input, action, summary) => {
    expect(only(busy().call("c", tool, input).events(), "call")).toMatchObject([{ key: "c", tool, action, summary }]);
  });

  it("get their output, images and exit code, without the harness's reminders", () => {
    const image = { type: "image", source: { media_type: "image/png", data: "AAAA" } };
    const log = busy().result("a", "Exit code 2\nboom", "Error", true);
    log.result("b", [{ type: "text", text: "1\tx\n\n<system-reminder>\nCareful\n</system-reminder>\n" }, image]);
    expect(only(log.events(), "result")).toMatchObject([
      { call: "a", failed: true, exitCode: 2 },
      { call: "b", output: "1\tx", images: [{ data: "AAAA" }] },
    ]);
  });

  it("show an edit as asked, and then as made", () => {
    const log = busy().call("c", "Edit", { file_path: "/a.ts", old_string: "a\nb", new_string: "a\nc" });
    const hunk = { oldStart: 7, oldLines: 1, newStart: 7, newLines: 1, lines: ["-b", "+c"] };
    log.result("c", "Updated", { filePath: "/a.ts", structuredPatch: [hunk] });
    expect(only(log.events(), "call", "result").map(({ diffs }) => diffs?.[0].patch)).toEqual([
      "@@ -1,2 +1,2 @@\n a\n-b\n+c",
      "@@ -7,1 +7,1 @@\n-b\n+c",
    ]);
  });

  it("wait for the person at a question or a plan", () => {
    const log = busy().call("q", "AskUserQuestion", { questions: [{ question: "Which?" }] });
    const events = log.call("p", "ExitPlanMode", { plan: "# Steps" }).events();
    expect(only(events, "inputNeeded").map(({ call }) => call)).toEqual(["q", "p"]);
    expect(JSON.stringify(events).match(/# Steps/g)).toHaveLength(1);
  });

  it("are drawn as the list when they only update it", () => {
    const log = busy().call("t", "TodoWrite", { todos: [{ content: "A", status: "in_progress" }] });
    log.result("t", "Modified");
    for (const id of ["1", "2"]) log.call(id, "TaskCreate", { subject: `T${id}` }).result(id, `Task #${id} created`);
    const events = log.call("u", "TaskUpdate", { taskId: "1", status: "completed" }).result("u", "Updated").events();
    expect(only(events, "result").map(({ call }) => call)).toEqual(["1", "2"]);
    expect(only(events, "plan").map(({ steps }) => steps?.map((step) => `${step.text} ${step.status}`))).toEqual([
      ["A active"],
      ["T1 done", "T2 pending"],
    ]);
  });

  it("report a list update that failed", () => {
    const log = busy().call("t", "TodoWrite", { todos: [] }).result("t", "Invalid", "Error", true);
    expect(story(log.events()).at(-1)).toBe("note error TodoWrite failed");
  });
});
