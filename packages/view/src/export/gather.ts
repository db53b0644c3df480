import type { AgentId, AgentSummary, Cursor, Entry, Input, Output, Tokens } from "@wakeline/wire";

/** A relay's `call`, as a promise. */
export type ExportCall = <Name extends "transcriptNow" | "agentsNow">(
  name: Name,
  input: Input<Name>,
) => Promise<Output<Name>>;

export interface WholeTranscript {
  readonly agent: AgentSummary;
  readonly tokens: Tokens;
  /** With their large outputs and images. */
  readonly entries: readonly Entry[];
}

async function wholeTranscript(call: ExportCall, id: AgentId): Promise<WholeTranscript> {
  const entries = new Map<number, Entry>();
  for (let cursor: Cursor | undefined; ;) {
    const page = await call("transcriptNow", { agent: id, cursor, whole: true });
    if (page.startOver) entries.clear();
    for (const entry of page.entries) entries.set(entry.place, entry);
    if (!page.more) return { agent: page.agent, tokens: page.tokens, entries: [...entries.values()] };
    cursor = page.cursor;
  }
}

/** An agent's transcript, then its workers' at any depth in the order they started. One is in memory at a time. */
export async function* gatherTranscripts(
  call: ExportCall,
  agent: AgentId,
  onProgress?: (done: number, known: number) => void,
): AsyncGenerator<WholeTranscript> {
  const seen = new Set<AgentId>();
  const waiting = [agent];
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (seen.has(id)) continue;
    seen.add(id);
    yield await wholeTranscript(call, id);
    const { agents } = await call("agentsNow", { parent: id });
    waiting.push(...agents.toSorted((a, b) => b.startedAt - a.startedAt).map((worker) => worker.id));
    onProgress?.(seen.size, seen.size + waiting.length);
  }
}
