import { terminalJson } from "../text/controls.ts";
import type { WholeTranscript } from "./gather.ts";

/** `{"transcripts":[{"agent","tokens","entries"}]}`, in chunks, with one entry a line. */
export async function* jsonExport(transcripts: AsyncIterable<WholeTranscript>): AsyncGenerator<string> {
  let separator = "";
  yield '{"transcripts":[';
  for await (const { agent, tokens, entries } of transcripts) {
    yield `${separator}\n{"agent":${terminalJson(agent)},"tokens":${terminalJson(tokens)},"entries":[`;
    for (const [index, entry] of entries.entries()) yield `${index > 0 ? "," : ""}\n${terminalJson(entry)}`;
    yield "\n]}";
    separator = ",";
  }
  yield "\n]}\n";
}
