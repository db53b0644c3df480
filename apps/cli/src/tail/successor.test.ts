import { expect, it } from "vitest";
import { successorOf } from "./successor.ts";

const agent = (id, startedAt, status, fields = {}) => ({ id, startedAt, activeAt: startedAt, status, ...fields });
const after = (current, ...others) => successorOf([current, ...others], { current, newestStart: 5 })?.id;

it("moves on to each agent that starts later, in order, but never to a worker", () => {
  expect(after(agent("a", 5, "working"), agent("c", 7, "working"), agent("b", 6, "finished"))).toBe("b");
  expect(after(agent("a", 5, "finished"), agent("w", 6, "working", { parent: "a" }))).toBeUndefined();
});

it("goes back to an older agent only when that works and the current one does not", () => {
  expect(after(agent("a", 5, "working"), agent("old", 1, "working"))).toBeUndefined();
  expect(after(agent("a", 5, "finished"), agent("old", 1, "finished"))).toBeUndefined();
  expect(after(agent("a", 5, "finished"), agent("old", 1, "working"))).toBe("old");
});
