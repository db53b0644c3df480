import { MAX_NESTING } from "@wakeline/wire";
import { describe, expect, it } from "vitest";
import { lineReader } from "./lines.ts";

const reader = lineReader({
  program: "toy",
  places: [],
  identify: () => undefined,
  start: () => ({}),
  read(_own, record, out) {
    if (record.agent) out.say({ type: "agent", agent: record.agent, program: "toy" });
    if (record.throws) throw new Error("no");
    for (const text of record.says ?? []) out.say({ type: "reply", text });
  },
});

const timestamp = "2026-01-01T00:00:00.000Z";
const line = (fields) => JSON.stringify({ timestamp, ...fields });
const opening = line({ agent: "a" });

function read(...lines) {
  const state = reader.start({ source: "s" });
  return lines.flatMap((text) => reader.read(state, text).events);
}
const kinds = (events) => events.map((event) => event.note ?? event.text ?? event.type);

describe("lines", () => {
  it("read the same with a BOM, CRs and blank lines", () => {
    const said = line({ says: ["é"] });
    expect(read(`\uFEFF${opening}\r`, "", " \r", `${said}\r`)).toEqual(read(opening, said));
  });

  it("give each event of a record its own key, and the last known time", () => {
    const [, one, two] = read(opening, '{"says":["x","x"]}');
    expect(one.key).not.toBe(two.key);
    expect([one.agent, one.at]).toEqual(["a", Date.parse(timestamp)]);
  });

  it.each([
    ["text", "not json"],
    ["a list", "[1]"],
    ["null", "null"],
    ["a record that makes the reader throw", line({ throws: true })],
    ["a record cut off after an inner object", '{"timestamp":"x","inner":{"says":["no"]}'],
    ["deep nesting", `{"a":${"[".repeat(MAX_NESTING)}${"]".repeat(MAX_NESTING)}}`],
    ["very deep nesting", `${'{"a":'.repeat(100_000)}1${"}".repeat(100_000)}`],
  ])("give a placeholder for %s, and go on", (_, bad) => {
    expect(kinds(read(opening, bad, line({ says: ["on"] })))).toEqual(["agent", "placeholder", "on"]);
  });

  it("give equal bad lines their own keys, the same on every read", () => {
    const keys = () => read(opening, "bad", "bad").map(({ key }) => key);
    expect(new Set(keys()).size).toBe(3);
    expect(keys()).toEqual(keys());
  });

  it("save the records that follow a torn one, with the keys that they have alone", () => {
    const [one, two] = [line({ says: ['a "}\\'] }), line({ says: ["b"] })];
    const events = read(opening, `{"timestamp":"2026${one}${two}`);
    expect(kinds(events)).toEqual(["agent", "placeholder", 'a "}\\', "b"]);
    expect(events.slice(2)).toEqual(read(opening, one, two).slice(1));
  });

  it("hold a placeholder back until there is an agent to show it in", () => {
    const state = reader.start({ source: "s" });
    expect(reader.unreadable(state, "it is too long").events).toEqual([]);
    expect(reader.read(state, opening).events).toMatchObject([
      { type: "agent" },
      { note: "placeholder", agent: "a", at: Date.parse(timestamp), text: "A line could not be read: it is too long" },
    ]);
  });

  it("stop a record that holds more than an append can, and say so", () => {
    const events = read(opening, line({ says: Array(20_000).fill("x") }));
    expect(events).toHaveLength(5002);
    expect(events.at(-1)).toMatchObject({ note: "placeholder" });
  });
});
