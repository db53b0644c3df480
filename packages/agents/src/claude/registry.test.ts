import { expect, it } from "vitest";
import { readRegistryEntry } from "./registry.ts";

const entry = (fields) => readRegistryEntry(`\uFEFF${JSON.stringify({ pid: 7, sessionId: "s1", ...fields })}\r\n`);

it("reads who runs and what it waits for", () => {
  const fields = { entrypoint: "cli", procStart: "99", status: "waiting", waitingFor: "permission prompt" };
  expect(entry(fields)).toMatchObject({ pid: 7, agent: "s1", procStart: "99", interactive: true, need: "permission" });
});

it("takes a dialog that the person opened for no need", () => {
  expect(entry({ status: "waiting", waitingFor: "dialog open" })).toMatchObject({ status: "waiting", need: undefined });
});

it("gives nothing for a half-written file or an impossible pid", () => {
  expect([readRegistryEntry('{"pid":7,'), entry({ pid: 0 })]).toEqual([undefined, undefined]);
});
