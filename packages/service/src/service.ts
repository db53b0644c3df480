import { CALLS, type Caller, type Relay, type RelayError, scopeRefusal } from "@wakeline/wire";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { agentHandlers } from "./agents/agents-now.ts";
import { alertHandlers } from "./alerts/alerts.ts";
import { appendHandlers } from "./append/append.ts";
import { makeArchive } from "./archive/archive.ts";
import { makeCommitter } from "./commit/committer.ts";
import type { Committed } from "./commit/group.ts";
import { makeSharedClock, type SharedClock } from "./database/clock.ts";
import { Database } from "./database/database.ts";
import { migrate } from "./database/migrate.ts";
import { hostHandlers } from "./machines/hosts.ts";
import { makePresence } from "./machines/presence.ts";
import { sourceHandlers } from "./machines/sources.ts";
import { boardHandlers } from "./projects/board.ts";
import { forgetting } from "./projects/forget.ts";
import { type Handlers, relayErrorOf } from "./relay/session.ts";
import { makeSignals } from "./relay/signals.ts";
import type { TitleEndpoint } from "./titles/endpoint.ts";
import { makeTitles } from "./titles/titles.ts";
import { makeTokens } from "./tokens/tokens.ts";
import { makeJustCommitted } from "./transcript/just-committed.ts";
import { transcriptHandlers } from "./transcript/transcript-now.ts";

export interface ServiceOptions {
  /** An OpenAI-compatible endpoint that makes missing titles. It is sent transcript text. */
  readonly titles?: TitleEndpoint | undefined;
}

export class Service extends Context.Service<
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
>()("wakeline/Service") {}

const READY_TIMEOUT_MS = 5_000;

const makeService = (options: ServiceOptions, { onTime }: SharedClock) =>
  Effect.gen(function* () {
    const database = yield* Database;
    const signals = yield* makeSignals(database);
    const tokens = yield* makeTokens(database, signals);
    const presence = yield* makePresence(database, signals);
    const titles = yield* makeTitles(options.titles);
    const justCommitted = makeJustCommitted();
    const committed = (commit: Committed) => {
      justCommitted.offer(commit);
      titles.changed(commit.agents);
    };
    const committer = yield* makeCommitter({ database, signals, presence, committed });
    yield* titles.start(committer);
    const forgetAgents = forgetting(database, committer);
    let calls = 0;

    const handlers: Handlers = {
      ...hostHandlers({ database, signals, presence, committer }),
      ...sourceHandlers(database),
      ...appendHandlers(committer),
      ...alertHandlers(database, committer),
      ...(yield* transcriptHandlers({ sql: database, presence, signals, justCommitted, titleEdge: titles.edge })),
      ...boardHandlers(database, presence, committer),
      ...agentHandlers(database, presence),
      ...tokens.handlers,
      ...(yield* makeArchive({ database, signals, forgetAgents, callsSoFar: () => calls })),
    };

    const connect = (caller: Caller) =>
      Effect.map(Effect.scope, (scope): Relay => {
        const session = { caller, scope };
        return {
          watch: (topic, moved) => signals.watch(topic, () => moved()),
          call(name, input) {
            calls++;
            const refusal = scopeRefusal(caller, CALLS[name].scope);
            return refusal ?? Effect.mapError(onTime(handlers[name](input, session)), relayErrorOf);
          },
        };
      });

    const ready = database
      .query("select 1")
      .pipe(Effect.timeout(READY_TIMEOUT_MS), Effect.match({ onSuccess: signals.hearing, onFailure: () => false }));

    return Service.of({ connect, authenticate: tokens.authenticate, onRevoked: tokens.onRevoked, ready });
  });

/** Migrates the database, and serves it. */
export const serviceLayer = (options: ServiceOptions = {}) =>
  Layer.effect(
    Service,
    Effect.gen(function* () {
      const database = yield* Database;
      yield* migrate(database);
      const clock = yield* makeSharedClock(database);
      return yield* clock.adopt(makeService(options, clock));
    }),
  );
