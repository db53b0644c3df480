import { expect, it } from "vitest";
import { statementReader } from "./postgres.ts";

const message = (type, body) => {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(4 + body.length);
  return Buffer.concat([Buffer.from(type), length, Buffer.from(body)]);
};

it("counts the statements that run, however the bytes are cut", () => {
  const parts = [
    ["", "user QE"],
    ["Q", "select 1"],
    ["P", "EQ".repeat(40)],
    ["B", ""],
    ["E", "x"],
    ["S", ""],
    ["E", ""],
  ];
  const bytes = Buffer.concat(parts.map(([type, body]) => message(type, body)));
  for (let size = 1; size <= bytes.length; size++) {
    let count = 0;
    const read = statementReader(() => count++);
    for (let start = 0; start < bytes.length; start += size) read(bytes.subarray(start, start + size));
    expect(count).toBe(3);
  }
});
