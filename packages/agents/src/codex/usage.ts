import type { Tokens } from "@wakeline/wire";
import { countOf, isObject, type Json, objectOf, stringOf } from "../json.ts";
import type { Reading } from "./thread.ts";

const UUID_CHARS = 36;

function count(reading: Reading, key: string | undefined, model: string | undefined, usage: Json): void {
  const cacheRead = countOf(usage.cached_input_tokens);
  const cacheWrite = countOf(usage.cache_write_input_tokens);
  const input = Math.max(countOf(usage.input_tokens) - cacheRead - cacheWrite, 0);
  const tokens: Tokens = { input, output: countOf(usage.output_tokens), cacheRead, cacheWrite };
  if (Object.values(tokens).some(Boolean)) reading.say({ type: "usage", key, model: model ?? "unknown", tokens });
}

export function readUsageRecord(reading: Reading, record: Json): void {
  const { thread } = reading;
  thread.usageRecords = true;
  const key = stringOf(record.response_id) ?? `${thread.id}:${reading.at}`;
  count(reading, key, stringOf(record.model) ?? thread.model, objectOf(record.usage));
}

/** Older logs have only this. It is written again, unchanged, whenever the rate limits are. */
export function readTokenCount(reading: Reading, event: Json): void {
  const { thread } = reading;
  if (thread.usageRecords || !isObject(event.info)) return;
  const totals = objectOf(event.info.total_token_usage);
  const before = thread.total;
  thread.total = `${countOf(totals.input_tokens)}:${countOf(totals.output_tokens)}`;
  if (thread.total === before || before === "inherited" || thread.copy) return;
  // A turn's id goes with its records into any copy of them, and is unique wherever it is a UUID.
  const scope = thread.turn?.length === UUID_CHARS ? thread.turn : `${thread.id}:${reading.at}`;
  count(reading, `${scope}:${thread.total}`, thread.model, objectOf(event.info.last_token_usage));
}

/** The model has answered, so the next total is no longer the one that the thread started from. */
export function noteResponse({ thread }: Reading): void {
  if (thread.total === "inherited") thread.total = undefined;
}
