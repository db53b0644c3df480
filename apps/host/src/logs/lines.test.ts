import { MAX_LINE_BYTES } from "@wakeline/wire/limits";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines } from "./lines.ts";

const linesOf = (chunks, from = 0) =>
  [
    ...splitLines(
      chunks.map((chunk) => Buffer.from(chunk)),
      from,
    ),
  ].flatMap(({ lines }) => lines);

test("lines and their offsets are the same wherever the chunks are cut", async () => {
  const line = fc.string({ unit: "grapheme" }).filter((text) => !text.includes("\n"));
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), (texts, size) => {
    const bytes = Buffer.from(texts.map((text) => `${text}\n`).join(""));
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    const lines = linesOf(chunks, 100);
    expect(lines.map(({ text }) => text)).toEqual(texts);
    expect(lines.at(-1)?.end ?? 100).toBe(100 + bytes.length);
  });
  await fc.assert(property, { seed: 1 });
});

test("a last line with no line end is read only once it is a complete record", () => {
  const record = '{"a":{"b":"}"},"c":[{}]}';
  for (let length = 1; length < record.length; length++) expect(linesOf([record.slice(0, length)])).toEqual([]);
  expect(linesOf([record])).toEqual([{ text: record, end: record.length }]);
});

test("a line is kept up to the limit, and one byte more leaves only its place", () => {
  const longest = Buffer.alloc(MAX_LINE_BYTES, "x");
  const lines = linesOf([longest, "\n", longest, "x\nnext\n"]);
  expect(lines.map(({ text }) => text?.length)).toEqual([MAX_LINE_BYTES, undefined, 4]);
});
