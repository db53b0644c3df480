import { oneLine } from "../call-text.ts";
import { type Json, objectOf, parseJson, stringOf, textOf } from "../json.ts";
import { hashOf, keyOf, markOf, pathOf } from "../keys.ts";
import type { Output } from "../output.ts";
import type { LogFile } from "../reader.ts";
import type { LogState } from "./log-state.ts";
import { isSideRequest, workerIdOf, workerKey } from "./paths.ts";
import { versionNumber, withNewest } from "./state.ts";

/** From here on, an interactive log has a `turn_duration` after every completed turn. */
const DURATIONS_SINCE = 2_001_119;
const MAX_SUMMARIES = 4;

export function startLog(file: LogFile, companion = ""): LogState {
  const agent = file.agent ?? file.source;
  const job = workerIdOf(file);
  const log: LogState = { id: file.root ?? agent, version: 0, calls: [], talk: { agent, job } };
  if (job === undefined) return log;
  log.aside = isSideRequest(job) || undefined;
  const meta = objectOf(parseJson(companion.trim()));
  const [parent, call] = [stringOf(meta.parentAgentId), stringOf(meta.toolUseId)];
  log.meta = {
    parent: parent ? workerKey(log.id, parent) : file.root,
    call: call && keyOf(call),
    title: oneLine(textOf(meta.description)) || undefined,
  };
  return log;
}

/** Describes the agent at its first record, and again when the version, the mode or the branch changes. */
export function describe(log: LogState, record: Json, out: Output): void {
  const [version, branch, entrypoint] = [record.version, record.gitBranch, record.entrypoint].map(stringOf);
  const cwd = log.cwd ? undefined : pathOf(record.cwd);
  if (log.described !== undefined && version === undefined && cwd === undefined) return;
  const description = markOf(`${version} ${branch} ${entrypoint}`);
  if (description === log.described && cwd === undefined) return;
  log.described = description;
  log.cwd ??= cwd;
  log.version = versionNumber(version ?? "");
  log.marksEnds = entrypoint === "cli" && log.version >= DURATIONS_SINCE;
  const { meta } = log;
  log.meta = undefined;
  // A worker's log of version 2.0 names its session only in its records.
  if (meta && meta.parent === undefined) log.id = keyOf(stringOf(record.sessionId) ?? log.id);
  const parent = meta?.parent ?? (log.id === log.talk.agent ? undefined : log.id);
  const worker = meta && { parent, job: log.talk.job, call: meta.call };
  const headless = entrypoint?.startsWith("sdk");
  out.say({ type: "agent", program: "claude", observed: true, version, cwd, branch, headless, ...worker });
  if (meta?.title) readTitle(log, meta.title, "agent", out);
}

export function readTitle(log: LogState, text: unknown, by: "person" | "agent", out: Output): void {
  const title = oneLine(textOf(text));
  const mark = hashOf(title);
  if (title === "" || log.titles?.[by] === mark) return;
  // A title that comes back after another is news again, so its key holds the one before.
  out.say({ type: "title", key: `title:${by}:${log.titles?.[by] ?? ""}:${mark}`, title, by });
  log.titles = { ...log.titles, [by]: mark };
}

export function keepSummary(log: LogState, record: Json): void {
  const summary = { leaf: hashOf(textOf(record.leafUuid)), title: oneLine(textOf(record.summary)) };
  log.summaries = withNewest(log.summaries, summary, MAX_SUMMARIES);
}

export function titleFromSummary(log: LogState, record: Json, out: Output): void {
  const summary = log.summaries?.find(({ leaf }) => leaf === hashOf(textOf(record.uuid)));
  if (summary) readTitle(log, summary.title, "agent", out);
}
