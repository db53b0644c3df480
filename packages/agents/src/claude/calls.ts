import { inputFields, oneLine } from "../call-text.ts";
import { isObject, type Json, objectOf, stringOf, textOf } from "../json.ts";
import { keyOf } from "../keys.ts";
import { blocksOf, imagesOf, outputOf } from "./content.ts";
import { diffsOfCall, diffsOfResult } from "./edits.ts";
import { followResult, isAcknowledgement, isFollowed, launchingTool, startsWorker } from "./jobs.ts";
import { tagged, withoutTrailingContext } from "./markup.ts";
import { drawAsPlan } from "./plans.ts";
import { promptHash } from "./schedules.ts";
import { kept, type OpenCall, type Reading, type Session } from "./state.ts";
import { describeCall, targetOf } from "./tools.ts";

const MAX_COMMAND_CHARS = 8192;
const MAX_OPEN_CALLS_CHARS = 64 * 1024;
const REFUSED = /^(?:The user doesn't want to|\[Request interrupted)/;

function remember(session: Session, call: OpenCall): void {
  const calls = [...session.calls.filter(({ id }) => id !== call.id), call];
  while (calls.length > 1 && JSON.stringify(calls).length > MAX_OPEN_CALLS_CHARS) calls.shift();
  session.calls = calls;
}

export function readCall(reading: Reading, block: Json): void {
  const { session, talk, out } = reading;
  const given = stringOf(block.id);
  const id = given && keyOf(given);
  const tool = stringOf(block.name) ?? "unknown";
  const input = objectOf(block.input);
  if (drawAsPlan(reading, tool, input)) {
    if (id) remember(session, { id, tool, by: talk.job, drawnAsPlan: true });
    return;
  }
  const { action, summary } = describeCall(tool, block.input, session.cwd);
  const plan = action === "question" ? stringOf(input.plan) : undefined;
  if (plan) out.say({ type: "plan", text: plan });
  const fields = inputFields(block.input).filter((field) => !plan || field.name !== "plan");
  out.say({ type: "call", key: id, tool, action, summary, input: fields, diffs: diffsOfCall(tool, input) });
  if (action === "question") out.say({ type: "inputNeeded", need: "question", call: id });
  if (!id || !isFollowed(tool)) return;
  const [command, prompt, target] = [stringOf(input.command), stringOf(input.prompt), targetOf(input)];
  const described = stringOf(input.subject) ?? stringOf(input.description) ?? stringOf(input.summary);
  remember(session, {
    id,
    tool,
    by: talk.job,
    command: command && kept(command, MAX_COMMAND_CHARS),
    description: described ? oneLine(described) : command ? undefined : summary,
    prompt: prompt && promptHash(prompt),
    target: target && keyOf(target),
    persistent: input.persistent === true || undefined,
  });
}

/** `structured` is the record's own account of the result. */
export function readResult(reading: Reading, block: Json, structured: unknown): void {
  const { session, out } = reading;
  const id = keyOf(stringOf(block.tool_use_id) ?? "unknown");
  const details = objectOf(structured);
  const blocks = isObject(block.content) ? [block.content] : blocksOf(block.content);
  const failed = block.is_error === true;
  const text = withoutTrailingContext(outputOf(blocks));
  const output = (failed && text.startsWith("<tool_use_error>") && tagged(text, "tool_use_error")) || text;
  const call = session.calls.find((open) => open.id === id) ?? { id, tool: launchingTool(details) ?? "" };
  session.calls = session.calls.filter((open) => open !== call);
  if (call.drawnAsPlan) {
    if (failed) out.say({ type: "note", note: "error", text: `${call.tool} failed`, detail: output });
    return;
  }
  const exit = failed ? /^(?:Error: )?Exit code (\d{1,9})\b/.exec(output)?.[1] : undefined;
  // A worker's own report, without what the harness wraps it in.
  const report = startsWorker(call) && outputOf(blocksOf(details.content));
  out.say({
    type: "result",
    call: id,
    output: !failed && isAcknowledgement(call, details, output) ? textOf(details.stdout) : report || output,
    failed: failed || undefined,
    exitCode: exit === undefined ? undefined : Number(exit),
    images: imagesOf(blocks),
    diffs: diffsOfResult(details),
  });
  if (!failed) followResult(reading, call, details, output);
  else if (startsWorker(call)) {
    out.say({ type: "jobEnded", job: call.job, call: id, status: REFUSED.test(output) ? "stopped" : "failed" });
  }
}
