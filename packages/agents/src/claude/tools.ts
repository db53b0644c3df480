import type { EventOf } from "@wakeline/wire";
import { oneLine, summaryOfInput } from "../call-text.ts";
import { integerOf, type Json, lookUp, objectOf, objectsOf, stringOf, textOf } from "../json.ts";

type Action = EventOf<"call">["action"];
type Summarise = (input: Json) => string | undefined;

const first =
  (...names: string[]): Summarise =>
  (input) =>
    names.map((name) => stringOf(input[name])).find(Boolean);

const joined = (separator: string, ...parts: unknown[]) => parts.filter(stringOf).join(separator);

const patternIn: Summarise = (input) => joined(" in ", input.pattern, input.path ?? input.glob);

const fileLines: Summarise = (input) => {
  const [offset, limit] = [integerOf(input.offset), integerOf(input.limit)];
  if (offset === undefined && limit === undefined) return stringOf(input.file_path);
  const from = Math.max(offset ?? 1, 1);
  return `${textOf(input.file_path)}:${from}-${limit === undefined ? "" : from + limit - 1}`;
};

const questions: Summarise = (input) => joined(" ", ...objectsOf(input.questions).slice(0, 8).map(first("question")));

/** The id of the job or task that a call acts on. */
export const targetOf = first("task_id", "shell_id", "bash_id", "agentId", "taskId", "id");

const TOOLS: Record<string, readonly [Action, Summarise]> = {
  Bash: ["command", first("command")],
  PowerShell: ["command", first("command")],
  Monitor: ["command", first("command", "description")],
  Read: ["read", fileLines],
  NotebookRead: ["read", first("notebook_path")],
  ReadMcpResourceTool: ["read", first("uri")],
  LS: ["read", first("path")],
  Edit: ["edit", first("file_path")],
  MultiEdit: ["edit", first("file_path")],
  Write: ["edit", first("file_path")],
  NotebookEdit: ["edit", first("notebook_path")],
  Glob: ["search", patternIn],
  Grep: ["search", patternIn],
  LSP: ["search", (input) => joined(" in ", input.operation, input.filePath)],
  ToolSearch: ["search", first("query")],
  WebSearch: ["search", first("query")],
  web_search: ["search", first("query")],
  WebFetch: ["fetch", first("url")],
  Agent: ["worker", first("description", "prompt")],
  Task: ["worker", first("description", "prompt")],
  Workflow: ["worker", (input) => first("name", "scriptPath")(input) ?? scriptName(textOf(input.script))],
  SendMessage: ["other", (input) => joined(": ", input.to ?? input.recipient, first("summary", "message")(input))],
  AskUserQuestion: ["question", questions],
  ExitPlanMode: ["question", () => "Approve the plan?"],
  exit_plan_mode: ["question", () => "Approve the plan?"],
  Skill: ["other", (input) => joined(" ", input.skill ?? input.command, input.args)],
  ScheduleWakeup: ["other", (input) => (input.stop === true ? "stop" : first("reason", "prompt")(input))],
  CronCreate: ["other", (input) => joined(": ", input.cron, input.prompt)],
  CronDelete: ["other", targetOf],
  TaskCreate: ["other", first("subject")],
  TaskUpdate: ["other", (input) => joined(" ", `#${textOf(input.taskId)}`, input.status ?? input.subject)],
  TaskGet: ["other", targetOf],
  TaskStop: ["other", targetOf],
  KillShell: ["other", targetOf],
  KillBash: ["other", targetOf],
  TaskOutput: ["other", targetOf],
  BashOutput: ["other", targetOf],
};

const scriptName = (script: string) => /\bname: ?["'`]([^"'`\n]{1,200})/.exec(script)?.[1];

/** A path inside the working folder is shown from there. The call's input keeps it whole. */
function fromFolder(summary: string, cwd: string): string {
  return summary.replace(/(?<=^| in )(?:[A-Za-z]:)?[\\/].*/, (path) =>
    path.startsWith(cwd) && /^[\\/]./.test(path.slice(cwd.length)) ? path.slice(cwd.length + 1) : path,
  );
}

export function describeCall(tool: string, input: unknown, cwd?: string): { action: Action; summary: string } {
  const [action = "other", summarise] = lookUp(TOOLS, tool) ?? [];
  const summary = summarise?.(objectOf(input)) ?? "";
  const namesPath = cwd && (action === "read" || action === "edit" || action === "search");
  return { action, summary: oneLine(namesPath ? fromFolder(summary, cwd) : summary) || summaryOfInput(input) };
}
