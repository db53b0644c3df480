import type { Diff, EventOf } from "@wakeline/wire";
import { inputFields, oneLine, summaryOfInput } from "../call-text.ts";
import { isObject, type Json, listOf, lookUp, objectOf, objectsOf, stringOf, textOf } from "../json.ts";
import { commandText } from "./commands.ts";
import { readable } from "./content.ts";
import { diffsOfRequest } from "./patches.ts";
import { idOf, type Thread } from "./thread.ts";

type Call = Pick<EventOf<"call">, "tool" | "action" | "summary" | "input" | "diffs">;
type Look = Pick<Call, "action" | "summary"> & Partial<Pick<Call, "input">>;

const COMMAND_TOOLS = new Set(["exec_command", "shell", "shell_command", "local_shell", "container.exec"]);
export const isCommandTool = (tool: string): boolean => COMMAND_TOOLS.has(tool);

/** One name for a tool, whether it is called directly, with a namespace, or from a script. */
export function toolName(name: unknown, namespace?: unknown): string {
  const tool = stringOf(name) ?? "tool";
  const space = textOf(namespace);
  if (space.startsWith("mcp__")) return `${space.replace(/__$/, "")}__${tool}`;
  return space === "web" ? `web__${tool}` : tool.replace(/^(?:multi_agent_v\d|collaboration)__/, "");
}

export const commandOf = (args: Json): string => commandText(args.cmd ?? args.command);
export const targetOf = (args: Json): string | undefined =>
  idOf(args.target ?? args.id ?? args.session_id ?? args.cell_id);

const nameOf = (thread: Thread, id: unknown) => thread.workers.find((worker) => worker.id === id)?.name ?? textOf(id);
const messageOf = (args: Json) => readable(textOf(args.message));
const labelled = (label: string, text: string) => [label, text].filter(Boolean).join(": ");

const toWorker =
  (verb: string) =>
  (args: Json, thread: Thread): Look => ({
    action: "other",
    summary: labelled(`${verb} ${nameOf(thread, targetOf(args))}`, messageOf(args)),
  });

const newWork = (args: Json, thread: Thread): Look => ({
  action: "worker",
  summary: labelled(stringOf(args.task_name) ?? nameOf(thread, args.target ?? args.id), messageOf(args)),
});

function question(args: Json): Look {
  const choice = (option: Json) => labelled(textOf(option.label), textOf(option.description));
  const input = objectsOf(args.questions).map((asked) => ({
    name: textOf(asked.question ?? asked.title),
    value: listOf(asked.options)
      .map((option) => (isObject(option) ? choice(option) : textOf(option)))
      .join("\n"),
  }));
  return {
    action: "question",
    summary: input.map(({ name }) => name).join(" "),
    input: input.length > 0 ? input : undefined,
  };
}

function web(args: Json): Look {
  const queries = [args.query, ...listOf(args.queries), ...objectsOf(args.search_query).map(({ q }) => q)];
  const query = queries.find(stringOf);
  const page = stringOf(args.url ?? objectsOf(args.open)[0]?.ref_id);
  return page && !query ? { action: "fetch", summary: page } : { action: "search", summary: textOf(query) };
}

function typing(args: Json, thread: Thread): Look {
  const session = targetOf(args);
  const command = thread.calls.find((call) => session && call.session === session)?.subject ?? `session ${session}`;
  const typed = stringOf(args.chars);
  return { action: "other", summary: typed ? `Type ${JSON.stringify(typed)} into ${command}` : `Wait for ${command}` };
}

const LOOKS: Record<string, (args: Json, thread: Thread) => Look> = {
  write_stdin: typing,
  view_image: (args) => ({ action: "read", summary: textOf(args.path) }),
  read_file: (args) => ({ action: "read", summary: textOf(args.file_path) }),
  list_dir: (args) => ({ action: "read", summary: textOf(args.dir_path) }),
  grep_files: (args) => ({ action: "search", summary: textOf(args.pattern) }),
  tool_search: (args) => ({ action: "search", summary: textOf(args.query) }),
  web_search: web,
  web__run: web,
  request_user_input: question,
  request_user_input_async: question,
  spawn_agent: newWork,
  followup_task: newWork,
  assign_task: newWork,
  send_input: newWork,
  send_message: toWorker("Tell"),
  interrupt_agent: toWorker("Interrupt"),
  close_agent: toWorker("Close"),
  resume_agent: toWorker("Resume"),
  list_agents: () => ({ action: "other", summary: "List the workers" }),
  wait_agent: (args, thread) => {
    const workers = thread.workers.filter(({ id }) => listOf(args.targets ?? args.ids).includes(id));
    return {
      action: "other",
      summary: `Wait for ${workers.map(({ id, name }) => name ?? id).join(", ") || "the workers"}`,
    };
  },
};

export const editCall = (diffs: Diff[]): Call => ({
  tool: "apply_patch",
  action: "edit",
  summary: oneLine(diffs.map(({ path }) => path).join(", ")),
  input: [],
  diffs,
});

/** Older models hand a patch to the shell, where Codex takes it. */
function patchIn(tool: string, input: unknown): string {
  const args = objectOf(input);
  if (tool === "apply_patch") return textOf(isObject(input) ? args.input : input);
  if (!isCommandTool(tool)) return "";
  const [program, patch] = listOf(args.command);
  if (program === "apply_patch") return textOf(patch);
  const command = commandOf(args);
  return /^\s*apply_patch\s*<<[^\n]*\n.*\n\*\*\* End Patch\n\w+\s*$/s.test(command) ? command : "";
}

export function describeCall(thread: Thread, tool: string, input: unknown): Call {
  const diffs = diffsOfRequest(patchIn(tool, input));
  if (diffs.length > 0) return editCall(diffs);
  const args = objectOf(input);
  if (isCommandTool(tool)) {
    const { cmd: _cmd, command: _command, ...rest } = args;
    const command = commandOf(args);
    return { tool, action: "command", summary: oneLine(command), input: inputFields({ command, ...rest }) };
  }
  const look = lookUp(LOOKS, tool)?.(args, thread);
  return {
    tool,
    action: look?.action ?? "other",
    summary: oneLine(look?.summary ?? "") || summaryOfInput(input),
    input: look?.input ?? inputFields(input).map(({ name, value }) => ({ name, value: readable(value) })),
  };
}
