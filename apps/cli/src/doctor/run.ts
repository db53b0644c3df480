import { existsSync } from "node:fs";
import { channelsOf } from "@wakeline/host/alerts/channels";
import { oneLine } from "@wakeline/view/text/controls";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { connectWith } from "../connect/connect.ts";
import { machineName } from "../data-folder/identity.ts";
import { runningIn } from "../data-folder/running.ts";
import type { Given } from "../settings/definitions.ts";
import { foldersOf } from "../settings/folders.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError } from "../terminal/failure.ts";
import { colors, print, printJson } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";
import { type Finding, findingsIn } from "./finding.ts";
import { checkChannels, checkFolders, checkHooks } from "./machine.ts";
import { checkService } from "./service.ts";

const PAINTS = { ok: colors.green, note: colors.yellow, problem: colors.red };
const AREAS = ["settings", "logs", "hooks", "channels", "service", "machines", "database", "agents"];

const rowsOf = ({ level, area, text, fix }: Finding) => [
  [PAINTS[level](level), area, oneLine(text)],
  ...(fix ? [["", "", colors.dim(`Fix: ${oneLine(fix)}`)]] : []),
];

const examine = (flags: Given) =>
  Effect.gen(function* () {
    const { ok, problem } = findingsIn("settings");
    const loaded = yield* Effect.result(loadSettings(flags));
    if (Result.isFailure(loaded))
      return { findings: [problem(loaded.failure.message, "Correct it: no command runs until then.")] };
    const settings = loaded.success;
    const { configFile, dataDir } = settings;
    // A running host may have been given its folders and channels as flags.
    const running = runningIn(dataDir);
    const host = running.find((each) => each.host)?.host;
    const serves = running.some(({ service }) => service);
    const named = flags.claudeDirs ?? flags.codexDirs;
    const folders =
      (!named && host?.folders.map((folder) => ({ ...folder, found: existsSync(folder.path) }))) || foldersOf(settings);
    const channels = host?.channels ?? channelsOf(settings, machineName(settings));
    const { findings: folderFindings, logs } = checkFolders(folders, { needed: !serves || host !== undefined });
    const remote = yield* connectWith(settings).pipe(
      Effect.flatMap((connection) => checkService(connection, { logs, channels })),
      Effect.catch(({ message }) => {
        const fix = settings.relay
          ? "Check the relay's address and token, and that its service runs."
          : serves
            ? "Check that its database runs. The service's log says more."
            : "`wakeline autostart` starts it at each login.";
        return Effect.succeed({ findings: [findingsIn("service").problem(message, fix)] });
      }),
    );
    const findings = [
      ok(existsSync(configFile) ? `config file ${configFile}` : `no config file at ${configFile}`),
      ok(`data folder ${dataDir}`),
      ...folderFindings,
      ...checkHooks(folders),
      ...checkChannels(channels),
      ...remote.findings,
    ];
    return { ...remote, findings: findings.sort((a, b) => AREAS.indexOf(a.area) - AREAS.indexOf(b.area)) };
  });

export const run = (flags: { json: boolean; settings: Given }) =>
  Effect.gen(function* () {
    const report = yield* examine(flags.settings);
    yield* flags.json ? printJson(report) : print(table(report.findings.flatMap(rowsOf)).join("\n"));
    if (report.findings.some(({ level }) => level === "problem")) return yield* new CommandError({ message: "" });
  });
