import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { CallName, HeldCallName, Input, Output } from "./calls.ts";
import type { RelayError } from "./errors.ts";
import type { Topic } from "./frames.ts";
import type { TokenScope } from "./tokens.ts";

interface RelayOf<Names extends CallName> {
  readonly call: <Name extends Names>(name: Name, input: Input<Name>) => Effect.Effect<Output<Name>, RelayError>;
  /** Succeeds once the subscription stands. `moved` also runs whenever a signal may have been missed. */
  readonly watch: (topic: Topic, moved: () => void) => Effect.Effect<void, RelayError, Scope.Scope>;
}

/** One session with a service, in this process or over a socket. Every call is answered at once. */
export type Relay = RelayOf<Exclude<CallName, HeldCallName>>;

/** A relay that answers held reads too. */
export type HoldingRelay = RelayOf<CallName>;

/** Whose session it is. */
export interface Caller {
  readonly scope: TokenScope;
  /** The machine that it appends as. With the `admin` scope this is only a default. */
  readonly machine?: string;
  /** The stored token behind it, if any. */
  readonly tokenId?: string;
}
