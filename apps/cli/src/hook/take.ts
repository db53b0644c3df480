import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { hookEvents } from "@wakeline/agents/hooks";

/** The longest that an agent is kept waiting, whatever standard input or the host does. */
const LONGEST_MS = 1500;

/** Hands the payload on standard input to this machine's host. It loads the rest only if there is news in it. */
export async function takeHook(args: string[]): Promise<void> {
  const now = Math.round(performance.timeOrigin);
  setTimeout(() => process.exit(0), LONGEST_MS);
  const payload = await json(process.stdin);
  const events = hookEvents(payload, now);
  if (events.length === 0) return;

  const options = { "data-dir": { type: "string" }, config: { type: "string" } } as const;
  const { values } = parseArgs({ args, options, allowPositionals: true });
  const { cwd } = payload as { cwd?: unknown };
  const { tellHost } = await import("./tell.ts");
  await tellHost(
    { dataDir: values["data-dir"], config: values.config },
    typeof cwd === "string" ? cwd : process.cwd(),
    events,
  );
}
