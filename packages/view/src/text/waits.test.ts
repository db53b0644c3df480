import { expect, it } from "vitest";
import { formatWaitPart, waitParts } from "./waits.ts";

const say = (...work) => waitParts(work.map(([kind, label]) => ({ kind, label }))).map(formatWaitPart);

it("names the person first, counts workers and names a shell", () => {
  expect(say(["shell", "npm\ntest"], ["worker"], ["worker"], ["input", "permission"])).toEqual([
    "your permission",
    "2 workers",
    "`npm test`",
  ]);
});

it("counts shells when there are many", () => {
  expect(say(["shell", "a"], ["shell", "b"], ["shell", "c"], ["wakeup"])).toEqual(["3 shells", "1 wake-up"]);
});
