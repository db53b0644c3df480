import type { EventOf, Image } from "@wakeline/wire";
import { type Json, lookUp, objectOf, objectsOf, stringOf, textOf } from "../json.ts";
import { commandOutput } from "./commands.ts";
import { contentOf, objectIn } from "./content.ts";
import { type OpenCall, type Reading, remember, type Thread } from "./thread.ts";
import { commandOf, describeCall, isCommandTool, targetOf } from "./tools.ts";
import { workerOutput } from "./workers.ts";

export const MAX_OPEN_CALLS = 32;
export const SUBJECT_CHARS = 500;
const TOOL_CHARS = 128;

const STEP_STATUS = { completed: "done", in_progress: "active" } as const;
/** What Codex gives the model in place of an output. */
const REFUSAL =
  /^(?:aborted\b|unsupported call|failed to parse function arguments|execution error|failed in sandbox|[\w ]{1,40} (?:failed(?::| for)|rejected by user))/;

export type Result = Pick<EventOf<"result">, "output" | "failed" | "exitCode" | "images" | "diffs">;

export const keep = (thread: Thread, call: OpenCall): OpenCall =>
  remember(thread.calls, call, MAX_OPEN_CALLS, ({ stage, job }) => stage !== "waiting" && !job);

export function openCall(
  reading: Reading,
  named: { key: string; tool: string; input: unknown; script?: string },
): OpenCall {
  const { key, tool, input, script } = named;
  const { thread } = reading;
  const args = objectOf(input);
  thread.viewed = tool === "view_image" ? key : undefined;
  if (tool === "update_plan" && Array.isArray(args.plan)) {
    const steps = objectsOf(args.plan).map(({ step, status }) => ({
      text: textOf(step),
      status: lookUp(STEP_STATUS, status) ?? ("pending" as const),
    }));
    reading.say({ type: "plan", text: stringOf(args.explanation), steps });
    return keep(thread, { key, tool, script, stage: "answered" });
  }
  const subject = isCommandTool(tool) ? commandOf(args).slice(0, SUBJECT_CHARS) : targetOf(args);
  const call = describeCall(thread, tool, input);
  // Waiting on a script only brings more of that script's own output.
  const resumes = tool === "wait" && subject !== undefined && thread.calls.some(({ cell }) => cell === subject);
  if (!resumes) reading.say({ type: "call", key, ...call });
  if (tool === "request_user_input") reading.say({ type: "inputNeeded", need: "question", call: key });
  return keep(thread, {
    key,
    tool: call.tool.slice(0, TOOL_CHARS),
    subject,
    script,
    stage: resumes ? "answered" : "waiting",
  });
}

export function answer(reading: Reading, call: OpenCall, result: Result): void {
  reading.say({
    type: "result",
    call: call.key,
    ...result,
    failed: result.failed || Boolean(result.exitCode) || undefined,
  });
  call.stage = "answered";
}

/** A command that runs on is listed, and never waited for. */
export function leaveRunning(reading: Reading, call: OpenCall): void {
  if (call.job) return;
  call.job = true;
  reading.say({
    type: "jobStarted",
    job: call.key,
    call: call.key,
    kind: "shell",
    command: call.subject,
    untracked: true,
  });
}

export function stopRunning(reading: Reading, call: OpenCall, exitCode: number | undefined): void {
  if (!call.job) return;
  call.job = undefined;
  // A shell gives 128 and a signal's number for a command that was ended from outside.
  const status = !exitCode ? "completed" : exitCode < 0 || exitCode > 128 ? "killed" : "failed";
  reading.say({ type: "jobEnded", job: call.key, call: call.key, status });
}

/** Answers a call with what the model was given for it. */
export function answerWithOutput(reading: Reading, call: OpenCall, text: string, images?: Image[]): void {
  const { thread } = reading;
  const runs = isCommandTool(call.tool);
  const ran = runs || call.tool === "write_stdin" || call.tool === "apply_patch" ? commandOutput(text) : undefined;
  const output = ran?.output ?? workerOutput(reading, call, text) ?? answersIn(call, text) ?? text;
  answer(reading, call, { output, exitCode: ran?.exitCode, failed: !ran && REFUSAL.test(text), images });
  if (call.tool === "write_stdin" && (ran?.exitCode !== undefined || /unknown (?:process|session) id/i.test(text))) {
    const owner = thread.calls.find(({ session }) => session !== undefined && session === call.subject);
    if (owner) stopRunning(reading, owner, ran?.exitCode);
  }
  if (!runs) return;
  // Its end record can come at any time, even after an interrupt.
  if (ran?.session || thread.paginated) call.stage = "left";
  call.session = ran?.session;
  if (call.session) leaveRunning(reading, call);
  else stopRunning(reading, call, ran?.exitCode);
}

function answersIn(call: OpenCall, text: string): string | undefined {
  if (call.tool !== "request_user_input") return undefined;
  const answers = Object.values(objectOf(objectIn(text).answers));
  return stringOf(answers.map((given) => contentOf(objectOf(given).answers).texts.join(", ")).join("\n"));
}

/** Forgets calls that nothing more can be said of. */
export function release(thread: Thread, calls: readonly OpenCall[]): void {
  thread.calls = thread.calls.filter((call) => call.stage !== "answered" || !calls.includes(call));
}

export const argumentsOf = (item: Json): unknown => {
  if (typeof item.arguments !== "string") return item.arguments ?? item.input;
  const args = objectIn(item.arguments.trimStart());
  return Object.keys(args).length > 0 || item.arguments === "{}" ? args : item.arguments;
};
