import type { Caller, HoldingRelay, RelayError } from "@wakeline/wire";
import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

/** What a server stands in front of: the service in this process, or a relay elsewhere. */
export interface Backend {
  readonly connect: (caller: Caller) => Effect.Effect<HoldingRelay, never, Scope.Scope>;
  readonly authenticate: (token: string) => Effect.Effect<Caller, RelayError>;
  readonly onRevoked: (tokenId: string, run: () => void) => Effect.Effect<void, never, Scope.Scope>;
  readonly ready: Effect.Effect<boolean>;
}
