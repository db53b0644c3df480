import * as fc from "fast-check";
import { expect, it } from "vitest";
import { oneLine, stripControls, terminalJson } from "./controls.ts";

it.each([
  ["colours", "\x1b[1;31mred\x1b[0m", "red"],
  ["a window title", "a\x1b]0;title\x07b", "ab"],
  ["a link", "\x1b]8;;https://example.com\x1b\\text\x1b]8;;\x1b\\", "text"],
  ["an unended string, keeping the text", "a\x1b]0;b\nc", "a0;b\nc"],
  ["8-bit controls", "a\x9b2Jb\x85", "ab"],
  ["backspaces, bells and NUL", "a\b\x07\0b\x7f", "ab"],
  ["bidi overrides", "a\u202eb\u2066c", "abc"],
  ["carriage returns", "a\r\nb\rc", "a\nb\nc"],
  ["nothing from plain text", "\t你好 👩‍💻 [0m\n", "\t你好 👩‍💻 [0m\n"],
])("strips %s", (_, text, plain) => expect(stripControls(text)).toBe(plain));

it("lets no control through as text or as JSON, and loses nothing in JSON", async () => {
  const unit = fc.constantFrom(..."\x1b\x1b[]\\Pm0;\x07\x9b\x9d\x9c\x7f\r\n\u202ea");
  const property = fc.property(fc.string({ unit }), (text) => {
    expect(stripControls(text) + terminalJson(text)).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    expect(JSON.parse(terminalJson(text))).toBe(text);
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

it("cuts a line between characters", () => {
  expect(oneLine(" a\n b ")).toBe("a b");
  expect(oneLine("😀😀😀", 3)).toBe("😀😀😀");
  expect(oneLine("😀😀😀😀", 3)).toBe("😀😀…");
});
