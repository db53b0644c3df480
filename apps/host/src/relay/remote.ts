import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { type CallName, type HoldingRelay, type Input, RelayError, relayErrorSchema } from "@wakeline/wire";
import { openSocket, SocketError, type SocketState } from "@wakeline/wire/relay/socket";
import * as Clock from "effect/Clock";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import { WebSocket } from "ws";
import { addressRefusal } from "./address.ts";

export interface RemoteOptions {
  readonly url: string;
  readonly token: string;
  /** Send the token and the transcripts unencrypted to another machine. */
  readonly allowPlainHttp?: boolean;
  readonly onState?: (state: SocketState, error?: SocketError) => void;
}

/**
 * A relay over a socket. It fails if the first connection does. After that it reconnects by itself, says the last
 * `hello` again and signals every watch.
 */
export const remoteRelay = ({
  url,
  token,
  allowPlainHttp,
  onState,
}: RemoteOptions): Effect.Effect<HoldingRelay, RelayError, Scope.Scope> =>
  Effect.gen(function* () {
    yield* addressRefusal(url, { allowPlainHttp }) ?? Effect.void;
    const clock = yield* Clock.Clock;
    const connected = yield* Deferred.make<void, RelayError>();
    let lastHello: Input<"hello"> | undefined;
    const hello = () => lastHello && { ...lastHello, now: clock.currentTimeMillisUnsafe() };

    function changed(state: SocketState, error?: SocketError) {
      const exit = error ? Exit.fail(relayErrorOf(error)) : Exit.void;
      // Calls follow at once, and the socket is still in the middle of opening.
      if (state !== "connecting") queueMicrotask(() => Deferred.doneUnsafe(connected, exit));
      onState?.(state, error);
    }

    const socket = yield* Effect.acquireRelease(
      Effect.sync(() => openSocket({ url, token, WebSocket: ExplainingWebSocket, hello, onState: changed })),
      ({ close }) => Effect.sync(close),
    );
    yield* Deferred.await(connected);

    return {
      call: <Name extends CallName>(name: Name, input: Input<Name>) =>
        Effect.tryPromise({
          async try(signal) {
            const output = await socket.call(name, input, signal);
            if (name === "hello") lastHello = input as Input<"hello">;
            return output;
          },
          catch: relayErrorOf,
        }),
      watch: (topic, moved) =>
        Effect.acquireRelease(
          Effect.sync(() => socket.watch(topic, moved)),
          ({ stop }) => Effect.sync(stop),
        ).pipe(
          Effect.flatMap(({ ready }) => Effect.tryPromise({ try: () => ready, catch: relayErrorOf })),
          // Nothing is missed: the watch is made again when the link is back, and signals then.
          Effect.catchIf(
            ({ reason }) => reason === "unavailable",
            () => Effect.void,
          ),
        ),
    };
  });

const relayErrorOf = (error: unknown) =>
  new RelayError(
    error instanceof SocketError
      ? { reason: error.reason, message: error.message }
      : { reason: "internal", message: String(error) },
  );

const UNKNOWN_ISSUER = /^UNABLE_TO_(?:VERIFY_LEAF|GET_ISSUER)|SELF_SIGNED_CERT/;

/** Reports why a server refused the upgrade, where `ws` gives only the status. */
class ExplainingWebSocket extends WebSocket {
  constructor(url: string) {
    // An answer with whole entries can be larger than any request.
    super(url, { maxPayload: 0, perMessageDeflate: false });
    this.prependListener("error", (error: NodeJS.ErrnoException) => {
      if (UNKNOWN_ISSUER.test(error.code ?? ""))
        error.message += ". Name a private authority's certificate in NODE_EXTRA_CA_CERTS";
    });
    this.on("unexpected-response", async (_request, response: IncomingMessage) => {
      const body = await json(response).catch(() => undefined);
      const why = Schema.is(relayErrorSchema)(body) ? body.message : `it answered with status ${response.statusCode}`;
      this.emit("error", new Error(why));
    });
  }
}
