import { equal } from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { medianMs } from "../run/measure.ts";
import { startNode } from "../run/processes.ts";
import type { Run } from "../run/run.ts";
import { type Contents, DAY_MS, generate } from "./generate.ts";

export interface Corpus extends Contents {
  readonly folder: string;
  /** The flags that point the product at it. */
  readonly args: readonly string[];
}

/** The last session starts this long before midnight, UTC, so that it is over by then. */
const LAST_SESSION_MS = 3 * 3_600_000;

function generatorHash(): string {
  const hash = createHash("sha256");
  for (const name of ["generate", "sessions", "text", "random"])
    hash.update(readFileSync(join(import.meta.dirname, `${name}.ts`)));
  return hash.digest("hex").slice(0, 8);
}

/** The corpus at a scale. It is made again each day, so that its newest logs stay recent. */
export function corpusOf(run: Run, scale = run.options.scale): Corpus {
  const day = Math.floor(Date.now() / DAY_MS);
  const shelf = join(run.options.scratch, "corpus", `scale-${scale}`);
  const folder = join(shelf, `${day}-${generatorHash()}`);
  if (!existsSync(folder)) {
    console.error(`Writing the corpus at scale ${scale} into ${folder}`);
    const draft = run.folder("corpus");
    const contents = generate(draft, { scale, endsAt: day * DAY_MS - LAST_SESSION_MS });
    writeFileSync(join(draft, "contents.json"), JSON.stringify(contents));
    mkdirSync(shelf, { recursive: true });
    // Another run may have made the same corpus meanwhile.
    if (!existsSync(folder)) {
      for (const stale of readdirSync(shelf)) rmSync(join(shelf, stale), { recursive: true });
      renameSync(draft, folder);
    }
  }
  const contents: Contents = JSON.parse(readFileSync(join(folder, "contents.json"), "utf8"));
  return {
    ...contents,
    folder,
    args: ["--claude-dir", join(folder, ".claude"), "--codex-dir", join(folder, ".codex")],
  };
}

export const sizeOf = ({ bytes, logs }: Corpus): string =>
  `${Math.round(bytes / 1e6)} MB in ${logs.toLocaleString("en-US")} logs`;

/** The time of a bare script that parses every line, start to exit. It also brings the logs into the page cache. */
export async function floorOf(run: Run, corpus: Corpus) {
  const program = { args: [join(import.meta.dirname, "bare-parse.mjs"), corpus.folder], home: run.folder("floor") };
  const value = await medianMs(
    run.size(3, 1),
    () => startNode(run, program).output(),
    (output) => equal(Number(output), corpus.lines, "lines that the floor parsed"),
  );
  return { name: "bare parse", value };
}
