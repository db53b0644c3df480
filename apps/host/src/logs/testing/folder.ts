import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts as long as the test. */
export function tempFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "wakeline-logs-")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function write(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function append(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, content);
  return path;
}

/** A Zstandard frame of stored blocks, since Node 20 has no compressor. */
export function zstd(content: Buffer) {
  const BLOCK = 1000;
  const parts = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38])];
  for (let at = 0; at < content.length; at += BLOCK) {
    const block = content.subarray(at, at + BLOCK);
    const header = Buffer.alloc(3);
    header.writeUIntLE(block.length * 8 + Number(at + BLOCK >= content.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}
