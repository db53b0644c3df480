import { oneLine } from "../call-text.ts";
import { objectOf } from "../json.ts";
import { answer, answerWithOutput, keep, leaveRunning, MAX_OPEN_CALLS, openCall, release } from "./calls.ts";
import { commandOutput } from "./commands.ts";
import type { Content } from "./content.ts";
import { isComputed, type Step, stepsOf } from "./script.ts";
import { idOf, type OpenCall, type Reading } from "./thread.ts";
import { commandOf, isCommandTool, toolName } from "./tools.ts";

const HEADER = /^Script (completed|failed|terminated|running with cell ID (\S+))\n(?:[^\n]+\n){0,4}?Output:\n?/;

/** A command or patch that the script computes is shown from its end record instead. */
function isKnown({ tool, input }: Step): boolean {
  if (typeof input === "string") return !isComputed(input);
  if (!isCommandTool(tool)) return true;
  const command = commandOf(objectOf(input));
  return command !== "" && !isComputed(command);
}

/** Shows a script as the calls that it makes, and as itself only where none can be told beforehand. */
export function openScript(reading: Reading, script: string, source: string): void {
  const steps = stepsOf(source).filter(isKnown);
  if (steps.length === 0 || steps.length > MAX_OPEN_CALLS / 2) {
    const input = [{ name: "script", value: source }];
    reading.say({ type: "call", key: script, tool: "exec", action: "other", summary: oneLine(source), input });
    keep(reading.thread, { key: script, tool: "exec", script, stage: "waiting" });
    return;
  }
  for (const [index, { tool, input }] of steps.entries()) {
    openCall(reading, { key: index === 0 ? script : `${script}.${index}`, tool: toolName(tool), input, script });
  }
}

/** Answers those of a script's calls that no record of their own has. */
export function scriptOutput(reading: Reading, steps: OpenCall[], content: Content): void {
  const [first = "", ...others] = content.texts;
  const [header, state, cell] = HEADER.exec(first) ?? [];
  const texts = [first.slice(header?.length ?? 0), ...others].filter((text, index) => index > 0 || text !== "");
  const waiting = steps.filter(({ stage }) => stage === "waiting");
  if (cell !== undefined) {
    for (const step of steps) step.cell = idOf(cell);
    const running = waiting[0];
    if (running && isCommandTool(running.tool)) leaveRunning(reading, running);
    return;
  }
  if (state === "completed") shareOutput(reading, steps, { ...content, texts });
  else failSteps(reading, waiting, texts.join("\n"));
  for (const step of steps) Object.assign(step, { script: undefined, cell: undefined });
  release(reading.thread, steps);
}

/** Scripts mostly print each call's value in turn. Where one does not, the last call gets all that was printed. */
function shareOutput(reading: Reading, steps: OpenCall[], { texts, images }: Content): void {
  const waiting = steps.filter(({ stage }) => stage === "waiting");
  const running = texts.filter((text) => commandOutput(text)?.session !== undefined);
  const viewer = waiting.findLast(({ tool }) => tool === "view_image") ?? waiting.at(-1);
  for (const step of waiting) {
    const own = running.length > 0 && isCommandTool(step.tool) ? running.shift() : undefined;
    const rest = step === waiting.at(-1) ? texts.join("\n") : "";
    const text = texts.length === steps.length ? texts[steps.indexOf(step)] : (own ?? rest);
    answerWithOutput(reading, step, text === "{}" ? "" : (text ?? ""), step === viewer ? images : undefined);
  }
}

function failSteps(reading: Reading, waiting: OpenCall[], text: string): void {
  const error = text.slice(Math.max(text.lastIndexOf("Script error:"), 0));
  if (waiting.length === 0 && error.startsWith("Script error:")) {
    reading.say({ type: "note", note: "error", text: oneLine(error), detail: error });
  }
  for (const [index, step] of waiting.entries()) {
    // Only a log with end records tells which call the script failed in.
    const output = index > 0 ? "The script stopped." : reading.thread.paginated ? error : text;
    answer(reading, step, { output, failed: true });
    if (isCommandTool(step.tool) && reading.thread.paginated) step.stage = "left";
    else if (step.job) reading.say({ type: "jobEnded", job: step.key, call: step.key, status: "stopped" });
  }
}
