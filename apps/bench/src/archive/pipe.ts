import { equal, ok } from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { agentIdOf } from "@wakeline/wire";
import { Text } from "../corpus/text.ts";
import { MACHINE, type Server, wakeline } from "../product/wakeline.ts";
import { range, timed } from "../run/measure.ts";
import type { Run } from "../run/run.ts";

const text = new Text(6);
const TOKENS_A_REPLY = 50;

/** What `claude -p --output-format stream-json --include-partial-messages` prints for a turn of this many replies. */
function streamOf(session: string, replies: readonly string[][]): string {
  const records = [
    { type: "system", subtype: "init", cwd: `/srv/wakeline-bench/${session}`, claude_code_version: "2.1.358" },
    ...replies.flatMap((tokens) => [
      ...tokens.map((token) => ({
        type: "stream_event",
        event: { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: token } },
      })),
      {
        type: "assistant",
        message: { id: randomUUID(), role: "assistant", content: [{ type: "text", text: tokens.join("") }] },
      },
    ]),
    { type: "result", subtype: "success", is_error: false, result: "Done." },
  ];
  return records
    .map((record) => `${JSON.stringify({ ...record, session_id: session, uuid: randomUUID() })}\n`)
    .join("");
}

/** `pipe` from start to exit. Its output must be its input, and the store must have every reply. */
export async function pipeMs(run: Run, server: Server, tokens: number): Promise<number> {
  const session = randomUUID();
  const replies = range(tokens / TOKENS_A_REPLY).map(() => [
    ...range(TOKENS_A_REPLY - 1).map(() => `${text.word()} `),
    "done.",
  ]);
  const input = streamOf(session, replies);
  const { ms, result } = await timed(() => {
    const child = wakeline(run, server.home, ["pipe"]);
    child.stdin.end(input);
    return child.output();
  });
  ok(result === input, "`pipe` changed its input.");
  const { places } = await server.call("find", { agent: agentIdOf(session, MACHINE), text: " done." });
  equal(places.length, replies.length);
  return ms;
}
