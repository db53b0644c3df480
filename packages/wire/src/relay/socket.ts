import { MAX_FRAME_BYTES, PROTOCOL } from "../limits.ts";
import type { CallName, Input, Output } from "./calls.ts";
import type { Reason } from "./errors.ts";
import type { ClientMessage, ServerMessage, Topic } from "./frames.ts";
import { type Link, openLink, type WebSocketClass } from "./link.ts";

// The page bundles this client, so it uses neither Effect nor a schema at run time.

/** `refused` is final: the token or the protocol is wrong, and trying again cannot help. */
export type SocketState = "connecting" | "open" | "lost" | "refused";

export class SocketError extends Error {
  readonly reason: Reason;
  constructor({ reason, message }: { reason: Reason; message: string }) {
    super(message);
    this.reason = reason;
  }
}

export interface SocketOptions {
  /** The server's http(s) address. */
  readonly url: string;
  readonly token: string;
  readonly WebSocket: WebSocketClass;
  /** What a host says on each new link. Nothing else is sent until that is answered. */
  readonly hello?: () => Input<"hello"> | undefined;
  readonly onState?: (state: SocketState, error?: SocketError) => void;
}

export interface RelaySocket {
  /**
   * Rejects with a `SocketError`, or with the signal's reason. While the link is down, a call waits for the next
   * attempt to connect, so a loop that retries on `unavailable` needs no pause of its own for that.
   */
  readonly call: <Name extends CallName>(name: Name, input: Input<Name>, signal?: AbortSignal) => Promise<Output<Name>>;
  /** Lasts until `stop`, across reconnects. `ready` tells how the first attempt to subscribe went. */
  readonly watch: (topic: Topic, moved: () => void) => { readonly ready: Promise<void>; readonly stop: () => void };
  readonly close: () => void;
}

interface Request {
  readonly json: string;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5_000;
const ignore = () => {};

/** A session with a relay that reconnects by itself. */
export function openSocket({ url, token, WebSocket, hello, onState = ignore }: SocketOptions): RelaySocket {
  const { origin, pathname } = new URL(url);
  const socketUrl = `${origin.replace(/^http/, "ws")}${pathname.replace(/\/$/, "")}/v1/socket`;
  const requests = new Map<number, Request>();
  const watches = new Map<number, { topic: Topic; moved: () => void }>();
  let lastId = 0;
  let link: Link | undefined;
  let isOpen = false;
  let ended: SocketError | undefined;
  let failures = 0;
  let openedAt = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const unreachable = (why: string) =>
    new SocketError({ reason: "unavailable", message: `Cannot reach ${origin}: ${why.replace(/\.$/, "")}.` });

  function connect() {
    const [openId, helloId] = [++lastId, ++lastId];
    const send = (message: ClientMessage) => link?.send(JSON.stringify(message));
    function onMessage(message: ServerMessage) {
      if (message.id !== openId && message.id !== helloId) return receive(message);
      if (message.type === "error") return refused(new SocketError(message.error));
      const input = message.id === openId && hello?.();
      return input ? send({ type: "call", id: helloId, name: "hello", input }) : opened();
    }
    link = openLink({
      url: socketUrl,
      WebSocket,
      onConnected: () => send({ type: "open", id: openId, protocol: PROTOCOL, token }),
      onMessage,
      onWake: () => {
        for (const watch of [...watches.values()]) watch.moved();
      },
      onLost: (why) => lost(unreachable(why)),
    });
  }

  function refused(error: SocketError) {
    if (!["unauthorized", "forbidden", "invalid"].includes(error.reason)) return lost(error);
    end(error);
    onState("refused", error);
  }

  function opened() {
    isOpen = true;
    openedAt = Date.now();
    for (const { json } of requests.values()) link?.send(json);
    for (const [id, { topic }] of watches) {
      if (!requests.has(id)) request({ type: "watch", id, topic }).then(() => watches.get(id)?.moved(), ignore);
    }
    onState("open");
  }

  function receive(message: ServerMessage) {
    if (message.type === "moved") return watches.get(message.id)?.moved();
    const waiting = requests.get(message.id);
    requests.delete(message.id);
    if (message.type === "answer") waiting?.resolve(message.output);
    else waiting?.reject(new SocketError(message.error));
  }

  function drop(error: SocketError) {
    link?.close();
    link = undefined;
    isOpen = false;
    for (const { reject } of requests.values()) reject(error);
    requests.clear();
  }

  function lost(error: SocketError) {
    // A link that is lost as soon as it opens is one more failure.
    if (isOpen && Date.now() - openedAt > LONGEST_PAUSE_MS) failures = 0;
    drop(error);
    // The jitter keeps the clients of a restarted service from all coming back at once.
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS);
    retry = setTimeout(connect, (pause * (1 + Math.random())) / 2);
    onState("lost", error);
  }

  function end(error: SocketError) {
    ended ??= error;
    clearTimeout(retry);
    drop(error);
  }

  const request = (message: ClientMessage) =>
    new Promise<unknown>((resolve, reject) => {
      if (ended) throw ended;
      const json = JSON.stringify(message);
      if (!fitsInFrame(json)) {
        throw new SocketError({ reason: "too-large", message: `A request is at most ${MAX_FRAME_BYTES} bytes.` });
      }
      requests.set(message.id, { json, resolve, reject });
      if (isOpen) link?.send(json);
    });

  function cancel(id: number, reason: unknown) {
    requests.get(id)?.reject(reason);
    requests.delete(id);
    if (isOpen) link?.send(JSON.stringify({ type: "cancel", id }));
  }

  onState("connecting");
  connect();

  return {
    async call<Name extends CallName>(name: Name, input: Input<Name>, signal?: AbortSignal) {
      signal?.throwIfAborted();
      const id = ++lastId;
      const abort = () => cancel(id, signal?.reason);
      signal?.addEventListener("abort", abort);
      try {
        return (await request({ type: "call", id, name, input })) as Output<Name>;
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    },
    watch(topic, moved) {
      const id = ++lastId;
      watches.set(id, { topic, moved });
      const ready = request({ type: "watch", id, topic }).then(ignore);
      ready.catch(ignore);
      const stop = () => {
        if (watches.delete(id))
          cancel(id, new SocketError({ reason: "unavailable", message: "The watch was stopped." }));
      };
      return { ready, stop };
    },
    close: () => end(new SocketError({ reason: "unavailable", message: "The connection was closed." })),
  };
}

/** A UTF-16 unit takes at most three bytes, so only a huge message has to be measured. */
function fitsInFrame(json: string): boolean {
  const room = MAX_FRAME_BYTES - "[]".length;
  return json.length * 3 <= room || new TextEncoder().encode(json).length <= room;
}
