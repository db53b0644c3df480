import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Channel } from "@wakeline/host/alerts/channel";
import { type Copy, findLogs, rootsOf } from "@wakeline/host/logs/discovery";
import { hasNoRecord } from "@wakeline/host/logs/records";
import { counted } from "@wakeline/view/text/amounts";
import type { LogFolder } from "@wakeline/wire";
import * as Result from "effect/Result";
import { HOOKS } from "../hook/settings.ts";
import { messageOf } from "../terminal/failure.ts";
import { type Finding, findingsIn, some } from "./finding.ts";

// What can be told with no service running.

export function checkFolders(
  folders: readonly LogFolder[],
  { needed }: { needed: boolean },
): { findings: Finding[]; logs: Copy[] } {
  const { ok, note, problem } = findingsIn("logs");
  const findings: Finding[] = [];
  const onProblem = (path: string, error: unknown) =>
    findings.push(problem(`Cannot read ${path}: ${messageOf(error)}`, "Run Wakeline as the user who runs the agent."));
  const absent = !needed || folders.some(({ found }) => found) ? note : problem;
  const logs = folders.flatMap((folder) => {
    const { program, path, found } = folder;
    const copies = rootsOf([folder]).flatMap((root) => [...findLogs(root, "", { onProblem })]);
    const fix = `If ${program} keeps its logs elsewhere, name its config folder with --${program}-dir.`;
    if (!found) findings.push(absent(`${path} does not exist.`, fix));
    else
      findings.push(
        copies.length > 0
          ? ok(`${path}: ${counted(copies.length, `${program} log`)}`)
          : note(`${path} holds no logs.`, fix),
      );
    return copies;
  });
  const unreadable = logs.filter((copy) =>
    Result.getOrElse(
      Result.try(() => hasNoRecord(copy)),
      () => false,
    ),
  );
  if (unreadable.length > 0) {
    const text = `No line can be read, so nothing is shown, of ${some(unreadable.map(({ path }) => path))}.`;
    findings.push(note(text, "A log is one JSON record a line, in UTF-8. Restore it from a copy, or remove it."));
  }
  return { findings, logs };
}

const HOOK_COMMAND = /wakeline[^\n]*\shook\b/i;
const textOf = (path: string) =>
  Result.getOrElse(
    Result.try(() => readFileSync(path, "utf8")),
    () => "",
  );

export function checkHooks(folders: readonly LogFolder[]): Finding[] {
  const { ok, note } = findingsIn("hooks");
  return folders.flatMap(({ program, path, found }) => {
    if (!found || (program !== "claude" && program !== "codex")) return [];
    const file = join(path, HOOKS[program].file);
    const set = [file, join(path, "config.toml")].find((each) => HOOK_COMMAND.test(textOf(each)));
    if (set) return ok(`${set} runs the hook`);
    const effect = program === "codex" ? "go unnoticed" : "are known only from its list of running sessions";
    return note(
      `${program} has no hook, so its permission prompts ${effect}.`,
      `Merge \`wakeline hook --print ${program}\` into ${file}.`,
    );
  });
}

const isOnPath = (program: string) =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));

export function checkChannels(channels: readonly Pick<Channel, "id" | "label">[]): Finding[] {
  const { ok, note } = findingsIn("channels");
  if (channels.length === 0) return [note("No channel is set, so no alert is sent.", "See `wakeline notify --help`.")];
  return channels.map(({ label }) =>
    label === "desktop" && process.platform === "linux" && !isOnPath("notify-send")
      ? note(
          "Desktop notices cannot be shown: notify-send is not installed.",
          'Install libnotify, or set "desktop": false.',
        )
      : ok(label),
  );
}
