import { CALLS, clientMessageSchema, signInRequestSchema } from "@wakeline/wire";
import { CALL_EXAMPLES } from "@wakeline/wire/goldens/testing/examples";
import * as Either from "effect/Either";
import * as fc from "effect/FastCheck";
import * as Schema from "effect/Schema";
import { expect, it } from "vitest";
import { checkOf, Fault } from "./check.ts";

// Effect takes any value for an object with no fields.
const withFields = Object.entries(CALLS).filter(([, { input }]) => input.ast.propertySignatures?.length !== 0);
const examples = [
  ...withFields.map(([name, { input }]) => [name, input, CALL_EXAMPLES[name][0]]),
  ["a message", clientMessageSchema, { type: "watch", id: 1, topic: "a@desk" }],
  ["signing in", signInRequestSchema, { code: "c" }],
];

/** The tree with its nth value, counting from the leaves, changed. */
function changed(tree, nth, change) {
  let count = 0;
  const json = JSON.stringify(tree, (_, value) => ++count && value);
  let seen = 0;
  return JSON.parse(JSON.stringify(JSON.parse(json, (_, old) => (seen++ === nth % count ? change(old) : old)) ?? null));
}

const changes = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }).map((value) => () => value),
  fc.constantFrom(undefined, null, "", "\0", "x".repeat(5000), -1, 0.5, 2 ** 53, "reply").map((value) => () => value),
  fc.constant((old) => (old?.constructor === Object ? { ...old, extra: 1 } : old)),
);

it.each(examples)("takes, refuses and trims the input of %s as Effect's decoder does", (_, schema, example) => {
  const agrees = fc.property(fc.nat(), changes, (nth, change) => {
    const value = changed(example, nth, change);
    const [ours, theirs] = [checkOf(schema.ast)(value), Schema.decodeUnknownEither(schema)(value)];
    if (Either.isLeft(theirs)) expect(ours).toBeInstanceOf(Fault);
    else expect(ours).toEqual(theirs.right);
  });
  fc.assert(agrees, { seed: 20_260_102, numRuns: 100 + JSON.stringify(example).length });
});

it("refuses a schema that it would not check in full", () => {
  for (const { ast } of [Schema.NumberFromString, Schema.Record({ key: Schema.String, value: Schema.String })]) {
    expect(() => checkOf(ast)).toThrow("cannot hold");
  }
});
