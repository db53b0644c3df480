import { CALLS, type Caller, type Relay, RelayError, SCOPES } from "@wakeline/wire";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { Database } from "./database/database.ts";
import { migrate } from "./database/migrate.ts";
import { sourceHandlers } from "./machines/sources.ts";
import { type Handlers, relayErrorOf } from "./relay/session.ts";
import { makeSignals } from "./relay/signals.ts";
import { makeTokens } from "./tokens/tokens.ts";

export interface ServiceOptions {
  /** An OpenAI-compatible endpoint that makes missing titles. It is sent transcript text. */
  readonly titles?: { readonly url: string; readonly model: string; readonly key?: string | undefined } | undefined;
}

export class Service extends Context.Tag("wakeline/Service")<
  Service,
  {
    /** A session, which checks each call's scope and machine. Its inputs must be decoded already. */
    readonly connect: (caller: Caller) => Effect.Effect<Relay, never, Scope.Scope>;
    readonly authenticate: (token: string) => Effect.Effect<Caller, RelayError>;
    /** Runs once if the token is revoked, through any service, while the scope is open. */
    readonly onRevoked: (tokenId: string, run: () => void) => Effect.Effect<void, never, Scope.Scope>;
    /** The database answers, and its notifications arrive. */
    readonly ready: Effect.Effect<boolean>;
  }
>() {}

const READY_TIMEOUT_MS = 5_000;

const makeService = (options: ServiceOptions) =>
  Effect.gen(function* () {
    const database = yield* Database;
    yield* migrate(database);
    const signals = yield* makeSignals(database);
    const tokens = yield* makeTokens(database, signals);

    const handlers: Handlers = {
      ...sourceHandlers(database),
      ...tokens.handlers,
    };

    const connect = (caller: Caller) =>
      Effect.map(Effect.scope, (scope): Relay => {
        const session = { caller, scope };
        return {
          watch: signals.watch,
          call: (name, input) => {
            const needed = CALLS[name].scope;
            if (SCOPES.indexOf(caller.scope) < SCOPES.indexOf(needed)) {
              const message = `${name} needs a token with the ${needed} scope; this one has ${caller.scope}.`;
              return Effect.fail(new RelayError({ reason: "forbidden", message }));
            }
            return Effect.mapError(handlers[name](input, session), relayErrorOf);
          },
        };
      });

    const ready = database
      .query("select 1")
      .pipe(Effect.timeout(READY_TIMEOUT_MS), Effect.match({ onSuccess: signals.hearing, onFailure: () => false }));

    return Service.of({ connect, authenticate: tokens.authenticate, onRevoked: tokens.onRevoked, ready });
  });

/** Migrates the database, and serves it. */
export const serviceLayer = (options: ServiceOptions = {}) => Layer.scoped(Service, makeService(options));
