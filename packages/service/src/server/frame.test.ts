import { appendSchema, CALLS, clientMessageSchema, MAX_APPEND_EVENTS, MAX_NESTING, RelayError } from "@wakeline/wire";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decode, parseJson } from "./decode.ts";
import { decodeFrame } from "./frame.ts";

const SEEDED = { seed: 20_260_101, numRuns: 1000 };
const SECRET = "private-words";
const bytesOf = (value) => Buffer.from(JSON.stringify(value));
const event = { type: "prompt", agent: "a", key: "k", at: 1, text: SECRET, from: "person" };
const append = { now: 1, project: { path: `/${SECRET}` }, events: [event] };
const frame = [
  { type: "open", id: 0, protocol: 1, token: SECRET },
  { type: "call", id: 1, name: "append", input: append },
  { type: "watch", id: 2, topic: "board" },
];

function expectClear(error) {
  expect(error).toBeInstanceOf(RelayError);
  expect(error.message).not.toContain(SECRET);
  expect(error.message.length).toBeLessThan(400);
}

function expectMessagesOrClearError(bytes) {
  const decoded = decodeFrame(bytes);
  if (Result.isFailure(decoded)) return expectClear(decoded.failure);
  for (const message of decoded.success) {
    if (message.type === "invalid") expectClear(message.error);
    else expect(Schema.is(clientMessageSchema)(message)).toBe(true);
  }
}

/** Replaces the nth value in the tree, counting from the leaves. */
function replaced(tree, nth, value) {
  let seen = 0;
  return JSON.parse(JSON.stringify(tree), (_, old) => (seen++ === nth ? value : old));
}
const junk = fc.oneof(fc.jsonValue(), fc.constantFrom(SECRET, [SECRET], { [SECRET]: SECRET }, undefined));

describe("any frame gives messages or a clear error", () => {
  it("from random bytes", () => fc.assert(fc.property(fc.uint8Array(), expectMessagesOrClearError), SEEDED));

  it("from a good frame with bytes spliced in", async () => {
    const good = bytesOf(frame);
    const spliced = fc
      .tuple(fc.nat(good.length), fc.nat(4), fc.uint8Array({ maxLength: 3 }))
      .map(([at, cut, added]) => Buffer.concat([good.subarray(0, at), added, good.subarray(at + cut)]));
    await fc.assert(fc.property(spliced, expectMessagesOrClearError), SEEDED);
  });

  it("from a good frame with one value replaced", async () => {
    const changed = fc.tuple(fc.nat(26), junk).map(([nth, value]) => bytesOf(replaced(frame, nth, value) ?? null));
    await fc.assert(fc.property(changed, expectMessagesOrClearError), SEEDED);
  });
});

it("counts nesting as the parser does, whatever the strings hold", async () => {
  const text = fc.string({ unit: fc.constantFrom("[", "]", "{", "}", '"', "\\", "é") });
  const nested = fc.property(text, fc.integer({ min: -2, max: 2 }), (label, past) => {
    let value = label;
    for (let depth = 0; depth < MAX_NESTING + past; depth++) value = depth % 2 ? [label, value] : { [label]: value };
    expect(Result.isFailure(parseJson(bytesOf(value)))).toBe(past > 0);
  });
  await fc.assert(nested, { ...SEEDED, numRuns: 200 });
});

it("drops the fields that it does not know", () => {
  const input = { ...append, extra: 1, events: [{ ...event, extra: 1 }] };
  expect(decode(appendSchema, input, "input").success).toStrictEqual(append);
  expect(decode(CALLS.diagnose.input, { extra: 1 }, "input").success).toStrictEqual({});
});

it("takes a call with no input", () => {
  const call = { type: "call", id: 1, name: "diagnose" };
  expect(decodeFrame(bytesOf([call])).success).toEqual([call]);
});

describe("a wrong input", () => {
  it("is never quoted", async () => {
    const schemas = fc.constantFrom(...Object.values(CALLS).map(({ input }) => input), appendSchema);
    const property = fc.property(schemas, fc.nat(11), junk, (schema, nth, value) => {
      for (const target of [schema, appendSchema]) {
        Result.mapError(decode(target, replaced(append, nth, value), "input"), expectClear);
      }
    });
    await fc.assert(property, SEEDED);
  });

  it.each([
    [{}, "input.now is missing."],
    [SECRET, "input must be an object."],
    [{ ...append, now: 1.5 }, "input.now must be an integer."],
    [{ ...append, behind: SECRET }, "input.behind must be a boolean."],
    [{ ...append, machine: "a@b" }, "input.machine must be 1 to 100 characters, without @ or /."],
    [{ ...append, behind: null }, "input.behind must be a boolean."],
    [{ ...append, now: -1 }, "input.now must be a number between 0 and"],
    [{ ...append, events: [null] }, "input.events[0] must be an object."],
    [{ ...append, events: [{}] }, "input.events[0].type is missing."],
    [{ ...append, project: {} }, "input.project.path is missing."],
    [{ ...append, events: [event, { ...event, text: [SECRET] }] }, "input.events[1].text must be a string."],
    [{ ...append, events: [{ ...event, from: SECRET }] }, 'input.events[0].from must be "person" or "agent" or'],
    [{ ...append, events: [{ ...event, type: SECRET }] }, 'input.events[0].type must be "agent" or "title" or'],
  ])("names its field and the rule: %#", (input, message) => {
    expect(decode(appendSchema, input, "input").failure).toMatchObject({
      reason: "invalid",
      message: expect.stringContaining(message),
    });
  });

  it.each([1, SECRET, []])("must be an object even where it has no fields: %j", (input) => {
    expect(decode(CALLS.diagnose.input, input, "input").failure.message).toBe("input must be an object.");
  });

  it("is too large past the limit on events", () => {
    const { failure } = decode(appendSchema, { now: 1, events: Array(MAX_APPEND_EVENTS + 1).fill(event) }, "input");
    expect(failure).toMatchObject({ reason: "too-large", message: expect.stringContaining(`${MAX_APPEND_EVENTS}`) });
  });
});
