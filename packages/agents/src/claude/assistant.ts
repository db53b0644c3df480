import { countOf, isObject, type Json, objectOf, stringOf, textOf } from "../json.ts";
import { markOf } from "../keys.ts";
import { readCall, readResult } from "./calls.ts";
import { showCommand } from "./commands.ts";
import { blocksOf, textsOf } from "./content.ts";
import type { Reading } from "./state.ts";
import { carryOn, endTurn, lastWords } from "./turns.ts";

/** The harness writes some assistant lines itself, under this model name. */
const SYNTHETIC = "<synthetic>";
const FILLERS = new Set(["No response requested.", "(no content)"]);
const MORE_TO_COME = new Set<unknown>(["tool_use", "pause_turn"]);

export function readAssistant(reading: Reading, record: Json): void {
  const { talk, out } = reading;
  const message = objectOf(record.message);
  const blocks = blocksOf(message.content);
  if (message.model === SYNTHETIC && textsOf(blocks).every((text) => FILLERS.has(text))) return;
  if (talk.job === undefined) showCommand(reading);
  if (record.isApiErrorMessage === true || record.is_api_error_message === true) {
    carryOn(reading);
    endTurn(reading, "failed", textsOf(blocks).join("\n") || undefined);
    return;
  }
  const response = markOf(stringOf(message.id) ?? `${textOf(record.uuid)} ${out.at}`);
  const calls = blocks.some((block) => block.type === "tool_use");
  if (calls || talk.endedBy !== response) carryOn(reading);
  for (const block of blocks) readBlock(reading, block);
  reportUsage(reading, message);
  if (calls) talk.calledIn = response;
  if (MORE_TO_COME.has(message.stop_reason) || (talk.calledIn === response && message.stop_reason !== "end_turn"))
    return;
  // A thinking line says `end_turn` before the text of the same response does.
  if (blocks.length > 0 && !blocks.some((block) => block.type === "text")) return;
  if (message.stop_reason === "refusal") out.say({ type: "note", note: "error", text: "The model declined to go on" });
  lastWords(reading, message.stop_reason === "end_turn");
  if (talk.turn === undefined) talk.endedBy = response;
}

function readBlock(reading: Reading, block: Json): void {
  const type = textOf(block.type);
  if (type === "text" || type === "thinking") {
    const text = textOf(block[type]).replace(/^[\r\n]+/, "");
    if (text.trim() === "" || text === "(no content)") return;
    reading.out.say({ type: type === "text" ? "reply" : "thinking", text });
  } else if (type.endsWith("tool_use")) readCall(reading, block);
  else if (type.endsWith("tool_result")) readResult(reading, block, undefined);
  else if (type !== "redacted_thinking") reading.out.say({ type: "unknown", record: `assistant/${type}` });
}

export function reportUsage({ talk, out }: Reading, { id, model, usage }: Json): void {
  if (!isObject(usage) || model === SYNTHETIC) return;
  const tokens = {
    input: countOf(usage.input_tokens),
    output: countOf(usage.output_tokens),
    cacheRead: countOf(usage.cache_read_input_tokens),
    cacheWrite: countOf(usage.cache_creation_input_tokens),
  };
  const key = stringOf(id);
  const mark = key && markOf(`${key} ${tokens.input} ${tokens.output} ${tokens.cacheRead} ${tokens.cacheWrite}`);
  if (mark && mark === talk.usage) return;
  talk.usage = mark;
  out.say({ type: "usage", key, model: stringOf(model) ?? "unknown", tokens });
}
