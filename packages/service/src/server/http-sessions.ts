import type { Caller, RelayError } from "@wakeline/wire";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { unauthorized } from "./credentials.ts";
import { guarded, type Session } from "./dispatch.ts";
import type { Site } from "./site.ts";

export interface HttpSession extends Session {
  /** Each ends a held read. They run when the token is revoked. */
  readonly holds: Set<(error: RelayError) => void>;
}

/**
 * Gives a caller's session, which all its HTTP requests share until its token is revoked. Opening and closing one
 * would cost more than the rest of a small request.
 */
export function makeHttpSessions({ backend, metrics, fork }: Pick<Site, "backend" | "metrics" | "fork">) {
  const sessions = new Map<string, Deferred.Deferred<HttpSession, RelayError>>();

  function open(key: string, caller: Caller) {
    const opened = Deferred.makeUnsafe<HttpSession, RelayError>();
    const holds: HttpSession["holds"] = new Set();
    const keep = Effect.gen(function* () {
      const revoked = yield* Latch.make();
      if (caller.tokenId !== undefined) yield* backend.onRevoked(caller.tokenId, () => revoked.openUnsafe());
      yield* Deferred.succeed(opened, { caller, relay: yield* backend.connect(caller), metrics, holds });
      yield* revoked.await;
      sessions.delete(key);
      const error = unauthorized("The token was revoked.");
      for (const end of holds) end(error);
      return yield* error;
    });
    sessions.set(key, opened);
    fork(guarded(Effect.scoped(keep), "open")).addObserver((exit) => {
      if (sessions.get(key) === opened) sessions.delete(key);
      Deferred.doneUnsafe(opened, exit);
    });
    return opened;
  }

  return (caller: Caller): Effect.Effect<HttpSession, RelayError> => {
    const key = caller.tokenId ?? `${caller.scope}/${caller.machine}`;
    return Deferred.await(sessions.get(key) ?? open(key, caller));
  };
}
