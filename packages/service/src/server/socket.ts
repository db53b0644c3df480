import type { IncomingMessage } from "node:http";
import { ANONYMOUS_MS, MAX_ANONYMOUS_BYTES, MAX_FRAME_BYTES, PROTOCOL, REASONS, RelayError } from "@wakeline/wire";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type * as Fiber from "effect/Fiber";
import * as Result from "effect/Result";
import type { WebSocket } from "ws";
import { unauthorized } from "./credentials.ts";
import { errorOf, guarded } from "./dispatch.ts";
import { decodeFrame, type Received } from "./frame.ts";
import { makeOutbox } from "./outbox.ts";
import { makeRequests } from "./requests.ts";
import type { Site } from "./site.ts";

/** A client with this much unread gets no further request started. */
const PAUSE_AT_UNSENT_BYTES = 4 * 1024 * 1024;
/** How long a refused client has to agree to close. */
const CLOSING_MS = 1_000;
const BEAT_MS = 15_000;
const STALLED_AFTER_BEATS = 3;

/** Serves one WebSocket, from its `open` message to its end. */
export function handleSocket(site: Site, socket: WebSocket, request: IncomingMessage): void {
  const tcp = request.socket;
  let session: Fiber.Fiber<never, RelayError> | undefined;
  let requests: ReturnType<typeof makeRequests> | undefined;
  const early: Received[] = [];
  let heldBytes = 0;
  let anonymousBytes = 0;
  let silentBeats = 0;
  let heardSinceBeat = false;

  const outbox = makeOutbox(socket, () => {
    if (socket.isPaused) silentBeats = 0;
    regulate();
  });
  let deadline = setTimeout(() => end(unauthorized("No token came in time.")), ANONYMOUS_MS);
  const beats = setInterval(beat, BEAT_MS);

  function regulate() {
    const isFull = heldBytes > MAX_FRAME_BYTES || socket.bufferedAmount > PAUSE_AT_UNSENT_BYTES;
    if (isFull && !socket.isPaused) socket.pause();
    else if (!isFull && socket.isPaused) socket.resume();
  }

  function beat() {
    if (++silentBeats >= STALLED_AFTER_BEATS) return socket.terminate();
    // A client whose own ping is stuck behind a long upload still learns that the link is alive.
    if (heardSinceBeat) socket.send("[]");
    else socket.ping();
    heardSinceBeat = false;
  }

  /** The closing code is 4000 plus the reason's HTTP status. */
  function end(error: RelayError, id?: number) {
    if (socket.readyState !== socket.OPEN) return;
    site.refused(error, request);
    if (id !== undefined) outbox.error(id, error);
    outbox.flush();
    // A closing frame has room for 123 bytes.
    socket.close(4000 + REASONS[error.reason].status, Buffer.byteLength(error.message) > 123 ? "" : error.message);
    session?.interruptUnsafe();
    clearTimeout(deadline);
    deadline = setTimeout(() => socket.terminate(), CLOSING_MS);
  }

  const run = (id: number, token: string) =>
    Effect.gen(function* () {
      const caller = yield* site.credentials.authenticate(token);
      if (caller.tokenId !== undefined) {
        yield* site.backend.onRevoked(caller.tokenId, () => end(unauthorized("The token was revoked.")));
      }
      const opened = makeRequests({
        session: { caller, relay: yield* site.backend.connect(caller), metrics: site.metrics },
        outbox,
        fork: site.fork,
        unsentBytes: () => socket.bufferedAmount,
        onHeld: (bytes) => {
          heldBytes += bytes;
          regulate();
        },
      });
      yield* Effect.addFinalizer(() => opened.cancelAll);
      yield* Effect.annotateLogs(Effect.logDebug("A socket opened"), { scope: caller.scope, machine: caller.machine });
      clearTimeout(deadline);
      requests = opened;
      outbox.answer(id);
      for (const message of early.splice(0)) opened.handle(message, 0);
      return yield* Effect.never;
    }).pipe(Effect.scoped);

  function begin(message: Received) {
    const { id } = message;
    if (message.type !== "open") return end(unauthorized("The first message must be `open`, with a token."), id);
    if (message.protocol !== PROTOCOL) {
      const text = `The server speaks protocol ${PROTOCOL}, not ${message.protocol}. Run one version of Wakeline on both.`;
      return end(new RelayError({ reason: "invalid", message: text }), id);
    }
    session = site.fork(guarded(run(id, message.token), "open"));
    session.addObserver((exit) => {
      if (Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)) end(errorOf(exit.cause), id);
    });
  }

  // Before the WebSocket's own listener, and in raw bytes, so that a large frame is never gathered for a stranger.
  tcp.prependListener("data", (chunk: Buffer) => {
    silentBeats = 0;
    heardSinceBeat = true;
    if (requests) return;
    anonymousBytes += chunk.length;
    if (anonymousBytes <= MAX_ANONYMOUS_BYTES) return;
    end(new RelayError({ reason: "too-large", message: "Wait for the answer to `open` before sending more." }));
    socket.terminate();
  });

  socket.on("message", (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    const frame = decodeFrame(data);
    if (Result.isFailure(frame)) return end(frame.failure);
    const share = Math.floor(data.length / frame.success.length);
    for (const message of frame.success) {
      if (socket.readyState !== socket.OPEN) return;
      if (requests) requests.handle(message, share);
      else if (session) early.push(message);
      else begin(message);
    }
    regulate();
  });
  socket.on("ping", regulate);
  // `ws` has closed the socket with the fitting code by then.
  socket.on("error", () => site.refused(new RelayError({ reason: "invalid", message: "A broken frame." }), request));
  socket.on("close", () => {
    clearTimeout(deadline);
    clearInterval(beats);
    session?.interruptUnsafe();
  });
}
