import type { IncomingMessage, ServerResponse } from "node:http";
import type { Caller, RelayError } from "@wakeline/wire";
import type * as Effect from "effect/Effect";
import type * as Fiber from "effect/Fiber";
import type { Backend } from "./backend.ts";
import type { Credentials } from "./credentials.ts";
import type { HttpSession } from "./http-sessions.ts";
import type { Metrics } from "./metrics.ts";

export type Page = (request: IncomingMessage, response: ServerResponse) => void;

/** What the HTTP routes and the sockets of one server share. */
export interface Site {
  readonly backend: Backend;
  readonly credentials: Credentials;
  readonly metrics: Metrics;
  readonly page: Page | undefined;
  /** Why a request's Host or Origin is refused, if it is. */
  readonly gate: (headers: Pick<IncomingMessage["headers"], "host" | "origin">) => RelayError | undefined;
  readonly httpSession: (caller: Caller) => Effect.Effect<HttpSession, RelayError>;
  readonly newSignInUrl: Effect.Effect<string>;
  /** Counts and logs a request or a socket that ended in an error. */
  readonly refused: (error: RelayError, request: IncomingMessage) => void;
  /** Starts at once. The server interrupts it, and waits for it, when it stops. */
  readonly fork: <A>(effect: Effect.Effect<A, RelayError>) => Fiber.Fiber<A, RelayError>;
}
