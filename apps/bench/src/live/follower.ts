import { deepEqual } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { agentIdOf, type Cursor, type Entry } from "@wakeline/wire";
import { type Call, MACHINE } from "../product/wakeline.ts";
import { until } from "../run/measure.ts";
import type { LiveLog } from "./live-log.ts";

const BETWEEN_LINES_MS = 15;
const repliesOf = (entries: readonly Entry[]) => entries.flatMap((entry) => (entry.kind === "reply" ? entry.text : []));

/** Waits until all of the log is stored. Gives what appends one line and times its way to a held read. */
export async function follow(call: Call, log: LiveLog, machine = MACHINE): Promise<() => Promise<number>> {
  const agent = agentIdOf(log.writer.session, machine);
  const { reply: last } = log.say();
  let cursor: Cursor = await until("the log to be read", async () => {
    const page = await call("transcriptNow", { agent, from: "newest" }).catch((error) =>
      error.reason === "not-found" ? undefined : Promise.reject(error),
    );
    return page && repliesOf(page.entries).includes(last) && page.cursor;
  });

  const arrival = () =>
    until(
      "a line",
      async () => {
        const page = await call("transcriptSaid", { agent, cursor, follow: true });
        cursor = page.cursor;
        return page.entries.length > 0 && { replies: repliesOf(page.entries), at: performance.now() };
      },
      { everyMs: 0 },
    );
  return async () => {
    const [got, sent] = await Promise.all([arrival(), sleep(BETWEEN_LINES_MS).then(() => log.say())]);
    deepEqual(got.replies, [sent.reply]);
    return got.at - sent.at;
  };
}
