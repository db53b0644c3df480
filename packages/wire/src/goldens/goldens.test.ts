import * as Schema from "effect/Schema";
import { expect, it } from "vitest";
import { CALLS, entrySchema, eventSchema } from "../index.ts";
import { CALL_EXAMPLES } from "./testing/examples.ts";
import { currentGoldens, EXAMPLES, recordedGoldens } from "./testing/goldens.ts";

const HINT = "If the change is meant, run `pnpm goldens`";
const current = currentGoldens();
const recorded = recordedGoldens();

it("has no golden missing and none left over", () => {
  expect([...recorded.keys()].sort(), HINT).toEqual([...current.keys()].sort());
});

it.each([...current.keys()].filter((path) => recorded.has(path)))("%s has not drifted", (path) => {
  expect(current.get(path), HINT).toBe(recorded.get(path));
});

it.each(EXAMPLES)("$path still decodes, and encodes to the same", ({ path, schema }) => {
  const encoded = JSON.parse(recorded.get(path));
  const decoded = Schema.decodeUnknownSync(schema, { onExcessProperty: "error" })(encoded);
  expect(Schema.encodeSync(schema)(decoded)).toEqual(encoded);
});

it("has an example of every call, event and entry", () => {
  const tags = (union, field) => union.members.map(({ fields }) => fields[field].literal).sort();
  expect(Object.keys(CALL_EXAMPLES).sort()).toEqual(Object.keys(CALLS).sort());
  expect(CALL_EXAMPLES.append[0].events.map(({ type }) => type).sort()).toEqual(tags(eventSchema, "type"));
  expect(CALL_EXAMPLES.transcriptNow[1].entries.map(({ kind }) => kind).sort()).toEqual(tags(entrySchema, "kind"));
});

it("offers no null, and no number as text", () => {
  expect([...current].filter(([, text]) => /"type": "null"|"NaN"/.test(text)).map(([path]) => path)).toEqual([]);
});

it("resolves every reference in the OpenAPI document", () => {
  const text = current.get("openapi.json");
  const document = JSON.parse(text);
  const references = [...text.matchAll(/"\$ref": "#\/(.+?)"/g)].map(([, path]) => path);
  expect(references).toContain("components/schemas/RelayError");
  expect(references.filter((path) => !path.split("/").reduce((part, key) => part?.[key], document))).toEqual([]);
});
