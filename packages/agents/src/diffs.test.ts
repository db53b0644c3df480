import { expect, it } from "vitest";
import { diffOfTexts } from "./diffs.ts";

it("shows a change with its context, whatever the line ends", () => {
  const diff = diffOfTexts("a.ts", "update", "a\r\nb\r\n", "a\nc");
  expect(diff).toEqual({ path: "a.ts", change: "update", patch: "@@ -1,2 +1,2 @@\n a\n-b\n+c", added: 1, removed: 1 });
});

it("shows a new file as added lines, and an empty one as none", () => {
  expect(diffOfTexts("a", "add", "", "++x\n")).toMatchObject({ patch: "@@ -0,0 +1,1 @@\n+++x", added: 1, removed: 0 });
  expect(diffOfTexts("a", "add", "", "")).toMatchObject({ patch: "", added: 0 });
});

it("gives up comparing texts that differ too much, and loses no line", () => {
  const text = (mark) => Array.from({ length: 4000 }, (_, line) => (line % 2 ? "same" : `${mark}${line}`)).join("\n");
  expect(diffOfTexts("a", "update", text("a"), text("b"))).toMatchObject({ added: 4000, removed: 4000 });
});
