import { agentIdOf, type Cursor, type Event } from "@wakeline/wire";
import type { Call } from "../product/wakeline.ts";
import type { Client } from "./side.ts";

/** A stream is an agent in an open turn, in a project of its own. */
export function ourClient(call: Call, machine: string): Client {
  const idOf = (stream: string) => agentIdOf(stream, machine);
  return {
    create(agent) {
      const at = Date.now();
      const events: Event[] = [
        { type: "agent", agent, key: "agent", at, program: "bench" },
        { type: "turnStarted", agent, key: "turn", at, by: "prompt" },
      ];
      return call("append", { now: at, project: { path: `/srv/${agent}` }, events });
    },
    append: (_, events) => call("append", { now: Date.now(), events }),
    end: async (stream) => (await call("transcriptNow", { agent: idOf(stream), from: "newest" })).cursor,
    async read(stream, { cursor, held }) {
      const input = { agent: idOf(stream), cursor: cursor as Cursor | undefined };
      const page = await call(held ? "transcriptSaid" : "transcriptNow", input);
      return { ...page, texts: page.entries.flatMap((entry) => (entry.kind === "reply" ? entry.text : [])) };
    },
  };
}
