import { integerOf, type Json, objectOf, objectsOf, stringOf, textOf } from "../json.ts";
import {
  answer,
  answerWithOutput,
  argumentsOf,
  openCall,
  type Result,
  release,
  SUBJECT_CHARS,
  stopRunning,
} from "./calls.ts";
import { openScript, scriptOutput } from "./code-mode.ts";
import { commandText } from "./commands.ts";
import { contentOf } from "./content.ts";
import { diffsOfChanges } from "./patches.ts";
import { idOf, type OpenCall, type Reading } from "./thread.ts";
import { describeCall, editCall, isCommandTool, toolName } from "./tools.ts";
import { workerOutput } from "./workers.ts";

/** A response item or a legacy event has `call_id`; a completed item has `id`. */
const callIdOf = ({ thread: { moment }, at }: Reading, item: Json) =>
  idOf(item.call_id ?? item.id) ?? (moment?.at === at ? `call.${moment.name ?? at}.${moment.count}` : `call.${at}.0`);

export function readCall(reading: Reading, item: Json): void {
  const key = callIdOf(reading, item);
  if (item.name === "exec" && typeof item.input === "string") openScript(reading, key, item.input);
  else if (item.type === "local_shell_call") openCall(reading, { key, tool: "local_shell", input: item.action });
  else {
    const tool = item.type === "tool_search_call" ? "tool_search" : toolName(item.name, item.namespace);
    openCall(reading, { key, tool, input: argumentsOf(item) });
  }
}

export function readOutput(reading: Reading, item: Json): void {
  const { thread } = reading;
  const key = idOf(item.call_id);
  // Codex gives the model a goal's text as the output of no call.
  if (key === undefined) return;
  const content = contentOf(item.output ?? objectsOf(item.tools).map(({ name }) => name));
  const call: OpenCall = thread.calls.find((open) => open.key === key) ?? { key, tool: "shell", stage: "waiting" };
  const cell = call.tool === "wait" ? call.subject : undefined;
  const steps = thread.calls.filter((open) => open.script === key || (cell !== undefined && open.cell === cell));
  if (steps.length > 0) scriptOutput(reading, steps, content);
  else if (call.stage === "waiting") answerWithOutput(reading, call, content.texts.join("\n"), content.images);
  if (call.script === undefined) release(thread, [call]);
}

const stepOf = ({ thread }: Reading, fits: (call: OpenCall) => boolean) =>
  thread.calls.find((call) => call.stage === "waiting" && call.script !== undefined && fits(call));

/** The call that an end record belongs to. One made from a script has an id of its own, which the script never sees. */
const ownerOf = (reading: Reading, item: Json, fits: (call: OpenCall) => boolean) =>
  reading.thread.calls.find(({ key }) => key === callIdOf(reading, item)) ?? stepOf(reading, fits);

/** Shows a call that nothing announced. A script shown as itself would then only repeat the call's output. */
function unannounced(reading: Reading, item: Json, call: ReturnType<typeof describeCall>): OpenCall {
  const script = stepOf(reading, ({ tool }) => tool === "exec");
  if (script) answer(reading, script, { output: "" });
  const key = callIdOf(reading, item);
  reading.say({ type: "call", key, ...call });
  return { key, tool: call.tool, stage: "waiting" };
}

function answerTool(reading: Reading, item: Json, tool: string, input: unknown, result: Result): void {
  const owner = ownerOf(reading, item, (call) => call.tool === tool.replaceAll("-", "_"));
  answer(reading, owner ?? unannounced(reading, item, describeCall(reading.thread, tool, input)), result);
}

export function readCommandEnd(reading: Reading, item: Json): void {
  // The person's own command is shown from its message.
  if (item.source === "user_shell" || item.source === "unified_exec_interaction") return;
  const { thread } = reading;
  const command = commandText(item.command);
  const session = idOf(item.process_id);
  const same = (call: OpenCall) => isCommandTool(call.tool) && call.subject === command.slice(0, SUBJECT_CHARS);
  const call =
    thread.calls.find((open) => session !== undefined && open.session === session) ??
    ownerOf(reading, item, same) ??
    thread.calls.findLast((open) => open.stage === "left" && open.session === undefined && same(open)) ??
    unannounced(reading, item, describeCall(thread, "exec_command", { command }));
  const wasLeft = call.stage === "left";
  const exitCode = integerOf(item.exit_code);
  const output = item.status === "declined" ? "Declined." : textOf(item.aggregated_output ?? item.stdout);
  answer(reading, call, { output, exitCode, failed: item.status === "declined" || item.status === "failed" });
  stopRunning(reading, call, exitCode);
  for (const poll of thread.calls) {
    const repeats = poll.tool === "write_stdin" && poll.stage === "waiting" && poll.subject === session;
    if (repeats) answer(reading, poll, { output: "", exitCode });
  }
  if (wasLeft) release(thread, [call]);
}

export function readFileChange(reading: Reading, item: Json): void {
  const diffs = diffsOfChanges(item.changes);
  const failed = item.success === false || item.status === "failed" || item.status === "declined";
  const call =
    ownerOf(reading, item, ({ tool }) => tool === "apply_patch") ?? unannounced(reading, item, editCall(diffs));
  const output = failed ? (stringOf(item.stderr) ?? (item.status === "declined" ? "Declined." : "")) : "";
  answer(reading, call, { output, failed, diffs: diffs.length > 0 ? diffs : undefined });
}

export function readMcpEnd(reading: Reading, item: Json): void {
  const { server, tool, arguments: input } = objectOf(item.invocation ?? item);
  const outcome = objectOf(item.result);
  const result = objectOf(outcome.Ok ?? outcome);
  const error = stringOf(outcome.Err ?? objectOf(item.error).message);
  const { texts, images } = contentOf(result);
  const failed = error !== undefined || result.isError === true || item.status === "failed";
  const output = error ?? (texts.join("\n") || (JSON.stringify(result.structuredContent ?? undefined) ?? ""));
  answerTool(reading, item, `mcp__${textOf(server)}__${textOf(tool)}`, input, { output, failed, images });
}

/** A hosted search is an event and then a response item, which may have no id to match by. */
export function readSearch(reading: Reading, item: Json): void {
  const { thread } = reading;
  const isTwin = item.type === "web_search_call" && thread.searchShown;
  const isTool = ownerOf(reading, item, ({ tool }) => tool === "web__run") !== undefined;
  thread.searchShown = item.type !== "web_search_call" && !isTool;
  if (isTwin || isTool) return;
  const { type: _, ...action } = objectOf(item.action);
  const input = action.url || !item.query ? action : { query: item.query, ...action };
  answerTool(reading, item, "web_search", input, { output: "", failed: item.status === "failed" });
}

export function readGeneratedImage(reading: Reading, item: Json): void {
  const data = stringOf(item.result);
  const images = data ? [{ mediaType: "image/png", data }] : undefined;
  answerTool(
    reading,
    item,
    "image_generation",
    { prompt: textOf(item.revised_prompt) },
    { output: "", images, failed: !data },
  );
}

/** A direct call has all of this in its output. In a script it is the only word on a worker. */
export function readWorkerCall(reading: Reading, item: Json): void {
  const { thread } = reading;
  if (thread.calls.some(({ key }) => key === item.id)) return;
  const tool = item.tool === "wait" ? "wait_agent" : textOf(item.tool);
  const [id] = contentOf(item.receiver_thread_ids).texts;
  const input = { target: tool === "spawn_agent" ? undefined : id, message: stringOf(item.prompt) };
  const call =
    stepOf(reading, (step) => step.tool === tool) ?? unannounced(reading, item, describeCall(thread, tool, input));
  call.subject = idOf(id);
  const nickname = objectsOf(item.receiver_agents)[0]?.agent_nickname;
  const failed = item.status === "failed" && tool !== "wait_agent";
  const told = JSON.stringify({ agent_id: id, nickname, status: item.agents_states });
  answer(reading, call, { output: (failed ? undefined : workerOutput(reading, call, told)) ?? "", failed });
}
