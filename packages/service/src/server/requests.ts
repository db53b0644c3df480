import {
  CALLS,
  isCallName,
  type Json,
  MAX_OPEN_REQUESTS,
  MAX_UNSENT_BYTES,
  RelayError,
  type Topic,
} from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import { dispatch, errorOf, guarded, noSuchCall, type Session } from "./dispatch.ts";
import type { Received } from "./frame.ts";
import type { Outbox } from "./outbox.ts";
import type { Site } from "./site.ts";

interface RequestsOptions {
  readonly session: Session;
  readonly outbox: Outbox;
  readonly fork: Site["fork"];
  readonly unsentBytes: () => number;
  /** The bytes of the requests under way have changed by this much. */
  readonly onHeld: (bytes: number) => void;
}

/** The open calls and watches of one socket that has shown its token. */
export function makeRequests({ session, outbox, fork, unsentBytes, onHeld }: RequestsOptions) {
  const open = new Map<number, Fiber.Fiber<Json, RelayError>>();
  const refuse = (id: number, reason: RelayError["reason"], message: string) =>
    outbox.error(id, new RelayError({ reason, message }));

  const watch = (id: number, topic: Topic) =>
    Effect.suspend(() => session.relay.watch(topic, () => outbox.moved(id))).pipe(
      Effect.map(() => outbox.answer(id)),
      Effect.andThen(Effect.never),
      Effect.scoped,
    );

  function start(id: number, effect: Effect.Effect<Json, RelayError>, { bytes = 0, isRead = false } = {}) {
    if (open.has(id)) return refuse(id, "invalid", "This id is in use.");
    if (open.size >= MAX_OPEN_REQUESTS) {
      return refuse(id, "busy", `A socket may have at most ${MAX_OPEN_REQUESTS} open calls and watches.`);
    }
    onHeld(bytes);
    const fiber = fork(effect);
    open.set(id, fiber);
    fiber.addObserver((exit) => {
      onHeld(-bytes);
      if (open.get(id) !== fiber) return;
      open.delete(id);
      if (Exit.isFailure(exit)) outbox.error(id, errorOf(exit.cause));
      else if (isRead && unsentBytes() > MAX_UNSENT_BYTES) refuse(id, "busy", "Earlier answers are still unread.");
      else outbox.answer(id, exit.value);
    });
  }

  return {
    /** `bytes` is the message's share of its frame. */
    handle(message: Received, bytes: number): void {
      const { id } = message;
      switch (message.type) {
        case "call": {
          const { name, input } = message;
          if (!isCallName(name)) outbox.error(id, noSuchCall());
          else start(id, dispatch(session, name, input), { bytes, isRead: CALLS[name].scope === "read" });
          break;
        }
        case "watch":
          start(id, guarded(watch(id, message.topic), "watch"));
          break;
        case "cancel": {
          const fiber = open.get(id);
          open.delete(id);
          fiber?.interruptUnsafe();
          break;
        }
        case "ping":
          outbox.answer(id);
          break;
        case "open":
          refuse(id, "invalid", "The socket is open already.");
          break;
        case "invalid":
          outbox.error(id, message.error);
      }
    },
    cancelAll: Effect.suspend(() => {
      const fibers = [...open.values()];
      open.clear();
      return Fiber.interruptAll(fibers);
    }),
  };
}
