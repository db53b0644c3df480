import { causeSchema } from "@wakeline/wire";
import { describe, expect, it } from "vitest";
import { causeOf, heavierCause, WEIGHTS } from "./weights.ts";

const launch = (kind, more = {}) => ({ job: "j", call: "c", kind, agent: "a", byWorker: false, ...more });
const weights = (by) =>
  ["completed", "interim", "stopped", "killed", "failed"].map((status) => causeOf({ status }, "a", by).weight);

describe("weights", () => {
  it.each([
    ["subagent", launch("worker"), "result silent silent silent failure"],
    ["subagent_step", launch("shell", { agent: "w", byWorker: true }), "silent silent silent silent failure"],
    ["monitor", launch("monitor"), "silent silent silent silent failure"],
    ["shell", launch("shell"), "result silent silent silent failure"],
    ["unknown", undefined, "result silent result result failure"],
  ])("weighs a %s", (kind, by, expected) => {
    expect(causeOf({ status: "completed" }, "a", by).kind).toBe(kind);
    expect(weights(by).join(" ")).toBe(expected);
  });

  it("resolves every kind and status, and only `failed` is a failure", () => {
    for (const kind of causeSchema.fields.kind.literals) {
      for (const status of causeSchema.fields.status.literals) {
        expect(causeSchema.fields.weight.literals).toContain(WEIGHTS[kind][status]);
        expect(WEIGHTS[kind][status] === "failure").toBe(status === "failed");
      }
    }
  });

  it("weighs a tick as interim, and names the call only in the transcript that has it", () => {
    expect(causeOf({ status: "tick" }, "a", launch("monitor"))).toMatchObject({ status: "interim", origin: "c" });
    expect(causeOf({ status: "completed" }, "b", launch("shell"))).toMatchObject({ kind: "shell", origin: undefined });
  });

  it("picks the heaviest cause, and the later on a tie", () => {
    const [silent, first, second] = [["interim"], ["completed", "first"], ["completed", "second"]].map(
      ([status, summary]) => causeOf({ status, summary }, "a"),
    );
    expect([first, second, silent].reduce(heavierCause)).toBe(second);
  });
});
