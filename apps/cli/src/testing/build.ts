import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

const root = resolve(import.meta.dirname, "../../../..");
let folder: string | undefined;

afterAll(() => folder && rmSync(folder, { recursive: true, force: true }));

/** The bundled command, built once for a test file. It lies under node_modules, where it finds PGlite. */
export function builtCli(): string {
  if (!folder) {
    const cache = join(root, "node_modules/.cache");
    mkdirSync(cache, { recursive: true });
    const made = mkdtempSync(join(cache, "wakeline-"));
    execFileSync(process.execPath, ["apps/cli/bundle.ts", made], { cwd: root });
    folder = made;
  }
  return join(folder, "wakeline.js");
}
