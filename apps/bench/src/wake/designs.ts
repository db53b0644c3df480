import { setTimeout as sleep } from "node:timers/promises";
import { type AgentId, type Cursor, HOLD_MS, type Output } from "@wakeline/wire";
import type { RelaySocket } from "@wakeline/wire/relay/socket";

type Page = Output<"transcriptNow">;

/** A way to wait for a transcript's next change. Gives the first page that does not hold. */
export type Design = (socket: RelaySocket, read: { agent: AgentId; cursor: Cursor }) => Promise<Page>;

const POLL_MS = 500;
const GIVE_UP_MS = 3 * HOLD_MS;

async function untilChanged(read: () => Promise<Page>, wait: () => Promise<unknown>): Promise<Page> {
  for (const deadline = performance.now() + GIVE_UP_MS; performance.now() < deadline; await wait()) {
    const page = await read();
    if (!page.holds) return page;
  }
  throw new Error("A held read was never answered.");
}

export const withWakeIn: Design = (socket, read) =>
  untilChanged(
    () => socket.call("transcriptSaid", read),
    async () => {},
  );

export const polling: Design = async (socket, read) => {
  // Real readers do not all poll in the same millisecond.
  await sleep(Math.random() * POLL_MS);
  return untilChanged(
    () => socket.call("transcriptNow", read),
    () => sleep(POLL_MS),
  );
};

export const onRowsAlone: Design = async (socket, read) => {
  let moved = new AbortController();
  const watch = socket.watch(read.agent, () => moved.abort());
  await watch.ready;
  return untilChanged(
    () => {
      moved = new AbortController();
      return socket.call("transcriptNow", read);
    },
    () => sleep(HOLD_MS, undefined, { signal: moved.signal }).catch(() => {}),
  ).finally(watch.stop);
};
