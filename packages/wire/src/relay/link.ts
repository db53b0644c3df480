import { MAX_FRAME_REQUESTS } from "../limits.ts";
import type { ServerMessage } from "./frames.ts";

/** What a browser's `WebSocket` and the `ws` package have in common. */
export type WebSocketClass = new (
  url: string,
) => {
  send(data: string): void;
  close(): void;
  terminate?(): void;
  addEventListener(type: "open" | "close" | "error", listener: (event: object) => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
};

/** Small messages share a frame up to this size, so that none waits long behind the others. */
const BATCH_CHARS = 1024 * 1024;
export const BEAT_MS = 5_000;
/** Beats of silence before a ping, and before the link counts as stalled. */
const PING_AFTER = 2;
const STALLED_AFTER = 6;
/** Requests are numbered from 1, so nothing waits for a ping's answer: any frame proves the link. */
const PING = '{"type":"ping","id":0}';

export interface Link {
  /** Takes a message as JSON. The messages of one tick go in one frame. */
  readonly send: (json: string) => void;
  readonly close: () => void;
}

interface LinkOptions {
  readonly url: string;
  readonly WebSocket: WebSocketClass;
  readonly onConnected: () => void;
  readonly onMessage: (message: ServerMessage) => void;
  /** The machine has slept, so signals may have been missed. */
  readonly onWake: () => void;
  /** Runs at most once, and never after `close`. */
  readonly onLost: (why: string) => void;
}

/** One WebSocket, from its opening to its loss. */
export function openLink({ url, WebSocket, onConnected, onMessage, onWake, onLost }: LinkOptions): Link {
  const socket = new WebSocket(url);
  let state: "connecting" | "connected" | "closed" = "connecting";
  let batch: string[] = [];
  let batchChars = 0;
  let silentBeats = 0;
  let lastBeat = Date.now();
  const beats = setInterval(beat, BEAT_MS);

  function flush() {
    if (batch.length > 0 && state === "connected") socket.send(`[${batch.join(",")}]`);
    batch = [];
    batchChars = 0;
  }

  function send(json: string) {
    if (batch.length === MAX_FRAME_REQUESTS || batchChars + json.length > BATCH_CHARS) flush();
    if (batch.push(json) === 1) queueMicrotask(flush);
    batchChars += json.length;
  }

  function beat() {
    const slept = Date.now() - lastBeat > 3 * BEAT_MS;
    lastBeat = Date.now();
    // A link seldom survives sleep, so it then gets one beat to prove itself.
    silentBeats = slept ? STALLED_AFTER - 1 : silentBeats + 1;
    if (silentBeats >= (state === "connected" ? STALLED_AFTER : PING_AFTER)) return lose("no answer");
    if (silentBeats >= PING_AFTER) send(PING);
    if (slept) onWake();
  }

  function close() {
    state = "closed";
    clearInterval(beats);
    // A closing handshake on a stalled link would keep a Node process alive.
    if (socket.terminate) socket.terminate();
    else socket.close();
  }

  function lose(why: string) {
    if (state === "closed") return;
    close();
    onLost(why);
  }

  socket.addEventListener("open", () => {
    state = "connected";
    onConnected();
  });
  socket.addEventListener("message", ({ data }) => {
    silentBeats = 0;
    const messages = messagesOf(data);
    if (!messages) return lose("it does not speak Wakeline's protocol");
    for (const message of messages) if (state === "connected") onMessage(message);
  });
  socket.addEventListener("error", (event) => lose(textAt(event, "message") || "the connection failed"));
  socket.addEventListener("close", (event) => lose(textAt(event, "reason") || "the connection closed"));
  return { send, close };
}

const textAt = (event: object, field: string) => String(Reflect.get(event, field) ?? "");

function messagesOf(data: unknown): ServerMessage[] | undefined {
  try {
    const frame = JSON.parse(String(data));
    return Array.isArray(frame) && frame.every((message) => typeof message?.id === "number") ? frame : undefined;
  } catch {
    return undefined;
  }
}
