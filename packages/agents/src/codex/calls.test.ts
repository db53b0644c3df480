import { describe, expect, it } from "vitest";
import { commandText } from "./commands.ts";
import { stepsOf } from "./script.ts";
import { only, rollout } from "./testing/rollout.ts";

/** Each call with its last result, as a reader ends up seeing it. */
const shown = (events) =>
  only(events, "call").map((call) => ({
    ...call,
    result: only(events, "result").findLast((result) => result.call === call.key),
  }));
const exec = (command) => `text(await tools.exec_command({cmd: ${JSON.stringify(command)}}));`;
const chunk = (state, output) => `Chunk ID: a1\nWall time: 1.0 seconds\nProcess ${state}\nOutput:\n${output}`;

describe("code mode", () => {
  it("shows a command while it runs, and then its output once", () => {
    const { log, events } = rollout();
    const end = log.start("npm test");
    expect(shown(events())).toMatchObject([{ action: "command", summary: "npm test", result: undefined }]);
    end("1 failed\n", 1);
    expect(only(events(), "call", "result")).toMatchObject([
      { type: "call" },
      { output: "1 failed\n", exitCode: 1, failed: true },
    ]);
  });

  it("shows a patch as a diff, which gets its line numbers when it is applied", () => {
    const { log, events } = rollout();
    log.edit("a.ts", 7, [" keep", "-old", "+new"]);
    expect(shown(events())).toMatchObject([
      {
        action: "edit",
        summary: "a.ts",
        diffs: [{ added: 1, removed: 1 }],
        result: { diffs: [{ path: "/work/api/a.ts", patch: "@@ -7,2 +7,2 @@\n keep\n-old\n+new" }] },
      },
    ]);
  });

  it("matches commands that end in another order", () => {
    const { log, events } = rollout();
    const call = log.script(
      'await Promise.all([tools.exec_command({cmd: "slow"}), tools.exec_command({cmd: "fast"})]);',
    );
    log.commandEnd("fast", "F");
    log.commandEnd("slow", "S");
    log.scriptOutput(call, ["S F"]);
    expect(shown(events()).map(({ summary, result }) => [summary, result.output])).toEqual([
      ["slow", "S"],
      ["fast", "F"],
    ]);
  });

  it("shows computed commands from their end records, without their output twice", () => {
    const { log, events } = rollout();
    const call = log.script('for (const cmd of ["a", "b"]) text(await tools.exec_command({cmd}));');
    log.commandEnd("a", "A");
    log.commandEnd("b", "B");
    log.scriptOutput(call, ["A", "B"]);
    expect(shown(events()).map(({ tool, result }) => [tool, result.output])).toEqual([
      ["exec", ""],
      ["exec_command", "A"],
      ["exec_command", "B"],
    ]);
  });

  it("takes results from what the script printed where a log has no end records", () => {
    const { log, events } = rollout({ history_mode: undefined });
    log.scriptOutput(log.script(exec("a") + exec("b")), [
      { exit_code: 0, output: "A" },
      { exit_code: 2, output: "B" },
    ]);
    expect(shown(events())).toMatchObject([{ result: { output: "A" } }, { result: { output: "B", exitCode: 2 } }]);
  });

  it("puts a script's error on the call that it stopped at", () => {
    const { log, events } = rollout();
    const call = log.script(exec("a") + exec("b"));
    log.commandEnd("a", "A");
    log.scriptOutput(call, ["A", "Script error:\nnot allowed"], "failed");
    expect(shown(events())).toMatchObject([
      { result: { output: "A" } },
      { result: { output: "Script error:\nnot allowed", failed: true } },
    ]);
  });

  it("lists a command left running, and ends it from a record in a later turn", () => {
    const { log, events } = rollout();
    log.prompt("Serve");
    const session = log.serve("npm run dev", "ready\n");
    log.finish("Up");
    log.prompt("Stop");
    log.commandEnd("npm run dev", "ready\nbye\n", 143, session);
    const [call, ...others] = shown(events());
    expect([call.result.output, others]).toEqual(["ready\nbye\n", []]);
    expect(only(events(), "jobStarted", "jobEnded")).toMatchObject([
      { call: call.key, kind: "shell", command: "npm run dev", untracked: true },
      { job: call.key, status: "killed" },
    ]);
  });

  it("gives a command that outlives an interrupt its own output", () => {
    const { log, events } = rollout();
    log.prompt("Test");
    log.response("custom_tool_call_output", {
      call_id: log.script(exec("slow")),
      output: "aborted by user after 2.1s",
    });
    log.interrupt();
    expect(shown(events())).toMatchObject([{ result: { failed: true } }]);
    log.prompt("Never mind");
    log.commandEnd("slow", "done");
    expect(shown(events())).toMatchObject([{ result: { output: "done", failed: undefined } }]);
  });

  it("follows a script that yields through the wait for it", () => {
    const { log, events } = rollout({ history_mode: undefined });
    log.scriptOutput(log.script(exec("migrate")), [], "running with cell ID 4");
    log.scriptOutput(log.call("wait", { cell_id: "4" }), [{ exit_code: 0, output: "migrated" }]);
    expect(shown(events())).toMatchObject([{ summary: "migrate", result: { output: "migrated" } }]);
    expect(only(events(), "jobStarted", "jobEnded")).toMatchObject([{ untracked: true }, { status: "completed" }]);
  });

  it("matches an MCP call to its record", () => {
    const { log, events } = rollout();
    const call = log.script('text(await tools.mcp__my_docs__find({query: "retry"}));');
    const result = {
      content: [
        { type: "text", text: "No index" },
        { type: "image", data: "AAAA", mimeType: "image/gif" },
      ],
      isError: true,
    };
    log.item("McpToolCall", { server: "my-docs", tool: "find", arguments: { query: "retry" }, result });
    log.scriptOutput(call, [result]);
    expect(shown(events())).toMatchObject([
      { summary: "retry", result: { output: "No index", failed: true, images: [{ mediaType: "image/gif" }] } },
    ]);
  });
});

describe("reading a script", () => {
  it.each([
    ["const patch = `a\\nb`; await tools.apply_patch(patch)", [{ tool: "apply_patch", input: "a\nb" }]],
    ["await tools.x({ a: [1, true], 'b c': null })", [{ tool: "x", input: { a: [1, true], "b c": null } }]],
    ["// tools.x()\ntext('tools.y()')", []],
    ["if (bad) await tools.x({}); list.map(() => tools.y({}))", []],
    ["await tools.x({", []],
  ])("%j", (source, steps) => {
    expect(stepsOf(source)).toEqual(steps);
  });

  it("refuses a script whose names would multiply its text", () => {
    expect(stepsOf(`const a = "${"x".repeat(1000)}"; tools.x([${"a,".repeat(100)}])`)).toEqual([]);
  });
});

describe("direct tools", () => {
  it.each([
    ["a chunk", chunk("exited with code 2", "no\n")],
    ["JSON", '{"output":"no\\n","metadata":{"exit_code":2}}'],
    ["a header", "Exit code: 2\nWall time: 0.1 seconds\nOutput:\nno\n"],
  ])("takes a command's output out of %s", (_, output) => {
    const { log, events } = rollout();
    log.output(log.call("shell", { command: ["zsh", "-lc", "make"] }), output);
    expect(shown(events())).toMatchObject([{ summary: "make", result: { output: "no\n", exitCode: 2, failed: true } }]);
  });

  it("quotes the words of a command that has no shell", () => {
    expect(commandText(["git", "commit", "-m", "it's done"])).toBe("git commit -m 'it'\\''s done'");
  });

  it("ends a session at the poll that sees it exit", () => {
    const { log, events } = rollout({ history_mode: undefined });
    log.output(log.call("exec_command", { cmd: "make" }), chunk("running with session ID 7", ""));
    log.output(log.call("write_stdin", { session_id: 7, chars: "" }), chunk("exited with code 1", "broken"));
    expect(shown(events())[1]).toMatchObject({ summary: "Wait for make", result: { output: "broken" } });
    expect(only(events(), "jobStarted", "jobEnded")).toMatchObject([{ command: "make" }, { status: "failed" }]);
  });

  it("shows a patch that was handed to the shell as an edit", () => {
    const { log, events } = rollout();
    const patch =
      "*** Begin Patch\n*** Add File: a\n+1\n*** Update File: b\n*** Move to: c\n@@\n-2\n*** Delete File: d\n*** End Patch";
    log.call("shell", { command: ["bash", "-lc", `apply_patch <<'EOF'\n${patch}\nEOF\n`] });
    expect(shown(events())[0].diffs).toMatchObject([
      { path: "a", change: "add", patch: "@@ -0,0 +1,1 @@\n+1" },
      { path: "b", movedTo: "c", removed: 1 },
      { path: "d", change: "delete" },
    ]);
  });

  it("shows a plan with no call", () => {
    const { log, events } = rollout();
    log.plan([
      ["completed", "A"],
      ["in_progress", "B"],
      ["pending", "C"],
    ]);
    expect(only(events(), "plan", "call", "result")).toMatchObject([
      { steps: [{ status: "done" }, { status: "active" }, { status: "pending" }] },
    ]);
  });

  it("needs input until a question is answered", () => {
    const { log, events } = rollout();
    const call = log.ask("Which?", ["This", "That"]);
    log.output(call, { answers: { choice: { answers: ["That"] } } });
    expect(only(events(), "call", "inputNeeded", "result")).toMatchObject([
      { action: "question", summary: "Which?", input: [{ name: "Which?", value: "This\nThat" }] },
      { need: "question", call },
      { call, output: "That" },
    ]);
  });

  it("shows a web search once, with or without its event", () => {
    const { log, events } = rollout();
    log.event("web_search_end", { call_id: "ws_1", query: "zstd" });
    log.response("web_search_call", { action: { type: "search", query: "zstd" } });
    log.response("web_search_call", { action: { type: "open_page", url: "https://example.com" } });
    expect(shown(events())).toMatchObject([
      { action: "search", summary: "zstd" },
      { action: "fetch", summary: "https://example.com" },
    ]);
  });

  it("gives a viewed image to its call, and not to the person", () => {
    const { log, events } = rollout();
    log.output(log.call("view_image", { path: "a.png" }), "attached local image path");
    log.response("message", {
      role: "user",
      content: [{ type: "input_image", image_url: "data:image/png;base64,AAAA" }],
    });
    expect(shown(events())).toMatchObject([{ action: "read", result: { images: [{ data: "AAAA" }] } }]);
    expect(only(events(), "prompt")).toEqual([]);
  });
});
