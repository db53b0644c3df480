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
