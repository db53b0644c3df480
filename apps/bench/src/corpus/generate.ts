import { appendFileSync, mkdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { Tape } from "@wakeline/agents/writers/tape";
import { range, sum } from "../run/measure.ts";
import { Random } from "./random.ts";
import { claudeSession, codexSession } from "./sessions.ts";
import { Text } from "./text.ts";

export const DAY_MS = 86_400_000;
/** Stands in a few prompts, and nowhere else. */
export const RARE_TEXT = "quokka_ledger/风筝.ts";

const LOGS = 3700;
const PROJECTS = 120;
const DAYS = 30;
/** With the last step and the fixed records of each log, the whole comes to about 500 MB. */
const PLANNED_BYTES = 455e6;

/** What a right reading of the corpus finds. */
export interface Contents {
  logs: number;
  bytes: number;
  lines: number;
  finishes: number;
  responses: number;
  rarePrompts: number;
  projects: string[];
  /** Those at work in the last day of the corpus. */
  todaysProjects: string[];
  largest: { key: string; cwd: string; bytes: number; prompts: number; workers: number };
}

function plansOf(random: Random, scale: number) {
  const projects = range(Math.ceil(PROJECTS * scale)).map((index) => `/srv/wakeline-bench/project-${index}`);
  const weight = () => random.around(1000, 1.5);
  const plans = [];
  for (let left = Math.ceil(LOGS * scale); left > 0;) {
    const codex = random.next() < 0.25;
    const workers = range(random.next() < (codex ? 0.05 : 0.25) ? Math.min(left - 1, 1 + random.below(3)) : 0);
    plans.push({ codex, cwd: random.pick(projects, 2), bytes: weight(), workers: workers.map(weight) });
    left -= 1 + workers.length;
  }
  const unit = (PLANNED_BYTES * scale) / sum(plans.map(({ bytes, workers }) => bytes + sum(workers)));
  return plans.map((plan) => ({ ...plan, bytes: plan.bytes * unit, workers: plan.workers.map((size) => size * unit) }));
}

/** Writes `.claude` and `.codex` into the folder. The same scale and end always give the same bytes. */
export function generate(folder: string, { scale, endsAt }: { scale: number; endsAt: number }): Contents {
  const random = new Random(1);
  const text = new Text(2, Math.ceil(60_000 * Math.sqrt(scale)));
  const plans = plansOf(random, scale);
  const totals = { logs: 0, bytes: 0, lines: 0, finishes: 0, responses: 0, rarePrompts: 0 };
  const busyUntil = new Map<string, number>();
  let largest = { key: "", cwd: "", bytes: 0, prompts: 0, workers: 0 };

  function prompt() {
    const rare = totals.finishes++ % 500 === 0;
    if (rare) totals.rarePrompts++;
    return `${text.prose(random.around(150, 1.2))}${rare ? ` See ${RARE_TEXT}` : ""}`;
  }

  for (const [seed, plan] of plans.entries()) {
    const files = new Map<string, { text: string; at: number }>();
    const slot = endsAt - Math.round(((plans.length - 1 - seed) / plans.length) * DAYS * DAY_MS);
    const tape = new Tape({
      seed,
      // A project's sessions never overlap, so each prompt is a round of its own.
      at: Math.max(slot, busyUntil.get(plan.cwd) ?? 0),
      sink({ path, at, text: line }) {
        files.set(path, { text: `${files.get(path)?.text ?? ""}${line}\n`, at });
        if (!path.endsWith(".jsonl")) return;
        totals.lines++;
        totals.bytes += Buffer.byteLength(line) + 1;
        if (line.includes('"usage":{')) totals.responses++;
      },
    });
    const promptsBefore = totals.finishes;
    const key = (plan.codex ? codexSession : claudeSession)(
      { tape, random, text, prompt, written: () => totals.bytes },
      plan,
    );
    totals.logs += 1 + plan.workers.length;
    busyUntil.set(plan.cwd, tape.at);
    if (plan.bytes > largest.bytes) {
      const { cwd, bytes, workers } = plan;
      largest = { key, cwd, bytes, prompts: totals.finishes - promptsBefore, workers: workers.length };
    }
    for (const [path, file] of files) {
      const target = join(folder, plan.codex ? ".codex" : ".claude", path);
      mkdirSync(dirname(target), { recursive: true });
      appendFileSync(target, file.text);
      utimesSync(target, new Date(file.at), new Date(file.at));
    }
  }
  const todaysProjects = [...busyUntil].filter(([, at]) => at > endsAt - DAY_MS).map(([cwd]) => cwd);
  return { ...totals, projects: [...busyUntil.keys()], todaysProjects, largest };
}
