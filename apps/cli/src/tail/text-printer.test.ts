import { call, cause, end, placed, prompt, reply, thinking, woken } from "@wakeline/view/testing/entries";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { jsonPrinter } from "./json-printer.ts";
import { makePen } from "./pen.ts";
import { textPrinter } from "./text-printer.ts";

function printer({ full = false, width = undefined, thinking = false } = {}) {
  const pen = makePen({ colors: picocolors.createColors(false), full, width: () => width });
  const print = textPrinter({ pen, look: "call", thinking });
  return (entries, page = {}) => print({ entries, status: "working", more: false, ...page });
}
const answered = (entry, output, fields = {}) => ({
  ...entry,
  revision: entry.revision + 100,
  result: { output, at: 1, ...fields },
});

describe("text", () => {
  it("prints a call when it starts, and only its result when that arrives", () => {
    const print = printer();
    const [first, second] = placed([call("npm test"), call("ls")]);
    expect(print([first])).toBe("\n  $ npm test\n");
    expect(print([second])).toBe("  $ ls\n");
    expect(print([answered(second, "a.ts")])).toBe("    │ a.ts\n");
    expect(print([answered(first, "1 failed", { failed: true, exitCode: 1 })])).toBe(
      "  ↳ $ npm test\n    │ 1 failed\n    ✗ exit 1\n",
    );
  });

  it("prints only the new part of an output that grows", () => {
    const print = printer();
    const started = answered(placed([call("make")])[0], "one\n");
    print([started]);
    expect(print([answered(started, "one\ntwo\n")])).toBe("    │ two\n");
  });

  it("weighs background ends, and prints nothing again when the dots clear", () => {
    const by = (status, weight, summary) => cause("shell", status, weight, { origin: "job", summary });
    const print = printer();
    const entries = placed([
      call("job"),
      end(),
      ...woken(by("interim", "silent"), reply("Still going")),
      ...woken(by("completed", "result", "Tests passed"), reply(".")),
      ...woken(by("failed", "failure", "Build failed"), reply("Sorry")),
      prompt("Thanks"),
    ]);
    const text = entries.map((entry) => print([entry])).join("");
    expect(text.replace(/ \d{4}-.*/, "")).toMatchInlineSnapshot(`
      "
        $ job

      ✓ Worked for 4 s

        ↳ $ job
          ● Tests passed
        ✗ Build failed

        Sorry

      ❯ You
        Thanks
      "
    `);
  });

  it("shows the start of a long output, and all of it with --full", () => {
    const entries = [answered(placed([call("seq 9")])[0], "1\n2\n3\n4\n5\n6\n7\n8\n9\n")];
    expect(printer()(entries)).toContain("│ 4\n    │ … 5 more lines\n");
    expect(printer({ full: true })(entries)).toContain("│ 8\n    │ 9\n");
  });

  it("shows thinking only when asked", () => {
    const entries = placed([thinking("Perhaps")]);
    expect([printer()(entries), printer({ thinking: true })(entries)]).toEqual(["", "\n∴ Perhaps\n"]);
  });

  it("wraps to the terminal, wide characters included", () => {
    const lines = printer({ width: 30 })(placed([reply(`${"你好".repeat(30)} ${"word ".repeat(20)}`)])).split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(30);
  });

  it("says once that the agent waits for input", () => {
    const print = printer();
    expect([1, 2].map(() => print([], { status: "needs-input" }))).toEqual(["\n? Waiting for your input\n", ""]);
  });
});

it("lets no control character through, from any field, as text or as JSON", () => {
  const text = "a\x1b[2J\x1b]0;b\x07\x9b1m\r\u202ec";
  const diffs = [{ path: text, movedTo: text, patch: text, added: 1, removed: 0 }];
  const input = [{ name: text, value: `${text}d` }];
  const entries = placed([
    { ...prompt(text, "agent"), sender: text },
    reply(text),
    thinking(text),
    call("k", { action: "other", tool: text, summary: text, input, diffs, worker: text, result: { output: text } }),
    { kind: "plan", text, steps: [{ text, status: "done" }] },
    { kind: "note", note: "error", text, detail: text },
    { kind: "notice", cause: cause("shell", "failed", "failure", { summary: text }), report: text },
    { ...end("failed"), error: text },
  ]);
  const json = jsonPrinter({ changes: true })({ entries });
  const printed = printer()(entries) + printer({ full: true, thinking: true })(entries) + json;
  expect(printed).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(json.trimEnd().split("\n").map(JSON.parse)).toEqual(entries);
});

it("prints a changed entry as JSON again only while following, and never one from before its first page", () => {
  const [older, first, second] = placed([call("a"), call("b"), call("c")]);
  const places = (changes) => {
    const print = jsonPrinter({ changes });
    const text = print({ entries: [first] }) + print({ entries: [answered(older, ""), answered(first, ""), second] });
    return text.match(/(?<="place":)\d+/g);
  };
  expect([places(false), places(true)]).toEqual([
    ["20", "30"],
    ["20", "20", "30"],
  ]);
});
