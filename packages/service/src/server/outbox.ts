import type { Json, RelayError } from "@wakeline/wire";
import type { WebSocket } from "ws";
import { bytesOf } from "../relay/bytes.ts";
import { errorJson } from "./dispatch.ts";

/** Small messages share a frame up to this size, so that a client can start on the first without the last. */
const BATCH_CHARS = 1024 * 1024;

const AS_TEXT = { binary: false };

/** Sends a socket's messages, those that are ready together in one frame. `onWritten` runs when a frame has left the process. */
export function makeOutbox(socket: WebSocket, onWritten: () => void) {
  let batch: Json[number][] = [];
  let batchChars = 0;
  /** A signal that is still on its way says all that another would, so a slow reader has one for each watch. */
  const unsentSignals = new Set<number>();
  let batchSignals: number[] = [];

  function flush() {
    if (batch.length === 0) return;
    const signals = batchSignals;
    batch.push("]");
    socket.send(bytesOf(batch), AS_TEXT, () => {
      for (const id of signals) unsentSignals.delete(id);
      onWritten();
    });
    batch = [];
    batchChars = 0;
    batchSignals = [];
  }

  function send(start: string, json: Json = []) {
    const size = json.reduce((sum, part) => sum + part.length, start.length);
    if (batchChars + size > BATCH_CHARS) flush();
    if (batch.length === 0) queueMicrotask(flush);
    batch.push((batch.length === 0 ? "[" : ",") + start, ...json, "}");
    batchChars += size;
  }

  return {
    flush,
    answer: (id: number, json: Json = ["{}"]) => send(`{"type":"answer","id":${id},"output":`, json),
    error: (id: number, error: RelayError) => send(`{"type":"error","id":${id},"error":`, [errorJson(error)]),
    moved(id: number) {
      if (unsentSignals.has(id)) return;
      send(`{"type":"moved","id":${id}`);
      unsentSignals.add(id);
      batchSignals.push(id);
    },
  };
}

export type Outbox = ReturnType<typeof makeOutbox>;
