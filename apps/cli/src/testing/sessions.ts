import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ClaudeLog } from "@wakeline/agents/claude/testing/log";
import type { Machine } from "./cli.ts";

/** A Claude Code session in a project of its own. `write` appends lines to its log, dated now. */
export function claudeSession(machine: Machine, name: string) {
  const cwd = join(machine.home, name);
  mkdirSync(cwd, { recursive: true });
  const log = new ClaudeLog({ session: `session-${name}`, cwd });
  const write = (lines: (log: ClaudeLog) => unknown) => {
    log.at = Date.now();
    lines(log);
    machine.append(join(machine.claudeDir, log.path), log.take());
  };
  return { cwd, id: log.session, write };
}

/** Returns once `status --watch --json` shows a card of this path that passes the test. */
export async function cardWhen(machine: Machine, path: string, test: (card) => boolean) {
  const watch = machine.start(["status", "--watch", "--json"]);
  const card = await new Promise((resolve, reject) => {
    watch.child.stdout.on("data", () => {
      const cards = watch.output.stdout
        .split("\n")
        .slice(0, -1)
        .flatMap((line) => JSON.parse(line).projects);
      const found = cards.find((each) => each.path === path && test(each));
      if (found) resolve(found);
    });
    watch.ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  await watch.stop();
  return card;
}
