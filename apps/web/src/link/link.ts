import type { CallName, Input, Output, Reason } from "@wakeline/wire";
import { openSocket, type SocketState } from "@wakeline/wire/relay/socket";
import { createStore, type Store } from "../shell/store.ts";

export interface Problem {
  readonly reason?: Reason;
  readonly message: string;
}

export const problemOf = (error: unknown): Problem =>
  typeof error === "object" && error !== null && "message" in error ? (error as Problem) : { message: String(error) };

/** Makes a call, and makes it again for as long as the service is away or busy. Every call of the page can repeat. */
export type Ask = <Name extends CallName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
) => Promise<Output<Name>>;

export interface RelayLink {
  readonly state: Store<SocketState>;
  /** Why the server, which does answer, has never let this tab's socket open. */
  readonly obstacle: Store<string | undefined>;
  readonly ask: Ask;
  readonly close: () => void;
}

const RETRY_MS = 1000;

export const pause = () => new Promise<void>((resolve) => setTimeout(resolve, RETRY_MS));

/** The first attempts may only have met a server that was starting. */
const FAILURES_BEFORE_ASKING = 3;

/** A browser tells a page nothing of a refused socket, but a plain request to its address gets the reason. */
async function askWhy(): Promise<string | undefined> {
  const response = await fetch("/v1/socket", { method: "POST" });
  return response.status === 400 || response.status === 403 ? problemOf(await response.json()).message : undefined;
}

/** The tab's one socket. */
export function openLink(token: string): RelayLink {
  const state = createStore<SocketState>("connecting");
  const obstacle = createStore<string | undefined>(undefined);
  let failures: number | undefined = 0;
  const closed = new AbortController();
  const socket = openSocket({
    url: location.origin,
    token,
    WebSocket,
    async onState(next) {
      state.set(next);
      if (next === "open") failures = undefined;
      const isStuck = next === "lost" && failures !== undefined && ++failures >= FAILURES_BEFORE_ASKING;
      const why = isStuck ? await askWhy().catch(() => undefined) : undefined;
      obstacle.set(failures === undefined ? undefined : why);
    },
  });

  const ask: Ask = async (name, input, signal) => {
    for (;;) {
      closed.signal.throwIfAborted();
      signal?.throwIfAborted();
      try {
        const output = await socket.call(name, input, signal);
        signal?.throwIfAborted();
        return output;
      } catch (error) {
        const { reason } = problemOf(error);
        if (state.get() === "refused" || (reason !== "unavailable" && reason !== "busy")) throw error;
        // While the link is down, the call itself waits for the next attempt to connect.
        if (state.get() === "open") await pause();
      }
    }
  };

  return {
    state,
    obstacle,
    ask,
    close() {
      closed.abort();
      socket.close();
    },
  };
}
