import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { currentGoldens, GOLDENS_FOLDER } from "./goldens.ts";

const goldens = currentGoldens();
rmSync(GOLDENS_FOLDER, { recursive: true, force: true });
for (const [path, text] of goldens) {
  const file = join(GOLDENS_FOLDER, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
console.log(`Recorded ${goldens.size} goldens.`);
