import { MAX_READER_STATE_CHARS } from "@wakeline/wire/limits";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { only, readLines, rollout } from "./testing/rollout.ts";

function story() {
  const { log, lines } = rollout();
  log.event("thread_goal_updated", { goal: { objective: "Go", status: "active" } });
  log.prompt("Go");
  log.think("Hm");
  log.plan([["pending", "A"]]);
  log.run("ls", "a");
  log.commandEnd("serve", "bye", 1, log.serve("serve", "up"));
  log.edit("a", 1, ["+a"]);
  log.output(log.ask("Which?", ["A"]), { answers: {} });
  log.item("McpToolCall", {
    server: "s",
    tool: "t",
    arguments: {},
    result: { content: [{ type: "image", data: "AA" }] },
  });
  log.item("CollabAgentToolCall", { tool: "spawn_agent", receiver_thread_ids: ["c"], agents_states: { c: "running" } });
  log.response("web_search_call", { action: { query: "q" } });
  log.receive(log.spawn("audit", "Check"), "Fine");
  log.fail("No");
  return lines();
}

/** Puts `value` in place of one of a record's values, at any depth. */
function damage(line, which, value) {
  const record = JSON.parse(line);
  const slots = [];
  const visit = (holder) => {
    for (const [name, inner] of Object.entries(holder)) {
      slots.push([holder, name]);
      if (typeof inner === "object" && inner !== null) visit(inner);
    }
  };
  visit(record);
  const [holder, name] = slots[which % slots.length];
  holder[name] = value;
  return JSON.stringify(record);
}

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom("", "\0", "\ud800", "__proto__", "x".repeat(5000), -1, 0.5, 1e300),
);

it("gives valid events under distinct keys, and no placeholder, whatever a field holds", async () => {
  const lines = story();
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(lines.length - 1), fc.nat(), odd), { minLength: 5, maxLength: 25 }),
      (changes) => {
        const damaged = [...lines];
        for (const [index, which, value] of changes) damaged[index] = damage(damaged[index], which, value);
        const { events } = readLines(damaged);
        const keys = events.filter(({ type }) => type !== "call" && type !== "usage").map(({ key }) => key);
        expect(new Set(keys).size).toBe(keys.length);
        expect(only(events, "note").filter(({ note }) => note === "placeholder")).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

it("keeps its state bounded however much is left open", () => {
  const { log, lines } = rollout();
  const long = "\u0001".repeat(2000);
  for (let index = 0; index < 100; index++) {
    log.serve(`${index}${long}`, "");
    log.spawn(`${index}${long}`, "Go");
  }
  expect(readLines(lines()).saved.length).toBeLessThan(MAX_READER_STATE_CHARS);
});
