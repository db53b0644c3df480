import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Options } from "./run/run.ts";
import { SUITES } from "./suites.ts";

export const ROOT = resolve(import.meta.dirname, "../../..");
const QUICK_SCALE = 0.04;

export const HELP = `Usage: npm run bench -- [SUITE...] [FLAGS]

${SUITES.map(({ name, title, byName }) => `  ${name.padEnd(15)}${title}${byName ? " (only when named)" : ""}`).join("\n")}

  --quick        Small sizes and few samples, to compare two builds
  --scale N      The size of the corpus: 1 is 500 MB (default 1, or ${QUICK_SCALE} with --quick)
  --only TEXT    In the relay suites, only the works whose name has this text
  --dist DIR     The build to measure (default dist)
  --profile DIR  Write the product's CPU profiles to DIR/SUITE/COMMAND
  --scratch DIR  Where corpora, peers and stores go. It must be on a real disk
  --json         Print JSON in place of Markdown`;

export function readArguments(args: string[]) {
  const [flag, text] = [{ type: "boolean", default: false }, { type: "string" }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { quick: flag, json: flag, help: flag, scale: text, only: text, dist: text, profile: text, scratch: text },
  });
  const named = positionals.map((name) => {
    const listed = SUITES.find((suite) => suite.name === name);
    if (!listed) throw new Error(`There is no suite "${name}". --help lists them.`);
    return listed;
  });
  const options: Options = {
    quick: values.quick,
    scale: Number(values.scale ?? (values.quick ? QUICK_SCALE : 1)),
    only: values.only,
    dist: resolve(values.dist ?? join(ROOT, "dist")),
    profile: values.profile && resolve(values.profile),
    scratch: resolve(values.scratch ?? join(homedir(), ".cache/wakeline-bench")),
  };
  if (!(options.scale > 0 && options.scale <= 100)) throw new Error("--scale takes a number above 0, up to 100.");
  if (!values.help && !existsSync(join(options.dist, "wakeline.js")))
    throw new Error(`There is no build in ${options.dist}.`);
  return {
    options,
    json: values.json,
    help: values.help,
    suites: named.length > 0 ? named : SUITES.filter(({ byName }) => !byName),
  };
}
