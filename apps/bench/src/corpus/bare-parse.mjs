// The floor: parses every line of every log under a folder, and prints how many there were.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];
let lines = 0;
for (const path of readdirSync(folder, { recursive: true })) {
  if (!path.endsWith(".jsonl")) continue;
  const bytes = readFileSync(join(folder, path));
  for (let start = 0, end = bytes.indexOf(10); end >= 0; start = end + 1, end = bytes.indexOf(10, start)) {
    JSON.parse(bytes.toString("utf8", start, end));
    lines++;
  }
}
console.log(lines);
