import { hash as digest, randomBytes } from "node:crypto";
import { type Caller, RelayError, type TokenScope, type TokenSummary } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Schedule from "effect/Schedule";
import type { Database } from "../database/database.ts";
import { type Handlers, relayErrorOf } from "../relay/session.ts";
import { type Signals, TOKENS } from "../relay/signals.ts";

interface TokenRow {
  readonly id: string;
  readonly name: string;
  readonly scope: TokenScope;
  readonly machine: string | null;
  readonly created_at: number;
}

/** A secret is 256 random bits, so a fast hash hides it as well as a slow one would. */
const hashOf = (secret: string) => digest("sha256", secret);

const summaryOf = ({ id, name, scope, machine, created_at }: TokenRow): TokenSummary => ({
  id,
  name,
  scope,
  ...(machine !== null && { machine }),
  createdAt: created_at,
});

export const makeTokens = (database: Database["Service"], signals: Signals) =>
  Effect.gen(function* () {
    /** By hash. Replaced whenever a token may have been revoked. */
    let known = new Map<string, Caller>();
    const holders = new Set<{ readonly tokenId: string; readonly run: () => void }>();
    const recheck = Latch.makeUnsafe();

    yield* signals.watch(TOKENS, () => {
      known = new Map();
      recheck.openUnsafe();
    });

    const dropRevoked = Effect.gen(function* () {
      const checked = [...holders];
      if (checked.length === 0) return;
      const ids = new Set((yield* database.query<{ id: string }>("select id from tokens")).map(({ id }) => id));
      for (const holder of checked) if (!ids.has(holder.tokenId) && holders.delete(holder)) holder.run();
    });
    yield* recheck.await.pipe(
      Effect.andThen(recheck.close),
      Effect.andThen(Effect.retry(dropRevoked, Schedule.spaced(1_000))),
      Effect.forever,
      Effect.forkScoped,
    );

    const lookUp = (hash: string) =>
      Effect.gen(function* () {
        const cache = known;
        const [row] = yield* database.query<TokenRow>("select * from tokens where hash = $1::text", [hash]);
        if (!row) return yield* new RelayError({ reason: "unauthorized", message: "The token is wrong or revoked." });
        const caller = { scope: row.scope, tokenId: row.id, ...(row.machine !== null && { machine: row.machine }) };
        cache.set(hash, caller);
        return caller;
      }).pipe(Effect.mapError(relayErrorOf));

    const authenticate = (token: string): Effect.Effect<Caller, RelayError> =>
      Effect.suspend(() => {
        const hash = hashOf(token);
        const cached = signals.hearing() ? known.get(hash) : undefined;
        return cached ? Effect.succeed(cached) : lookUp(hash);
      });

    const onRevoked = (tokenId: string, run: () => void) => {
      const holder = { tokenId, run };
      const add = Effect.sync(() => {
        holders.add(holder);
        // It may have been revoked since it was authenticated.
        if (![...known.values()].some((caller) => caller.tokenId === tokenId)) recheck.openUnsafe();
      });
      return Effect.acquireRelease(add, () => Effect.sync(() => holders.delete(holder)));
    };

    const handlers: Handlers<"createToken" | "listTokens" | "revokeToken"> = {
      createToken: ({ name, scope, machine }) =>
        Effect.gen(function* () {
          if (scope === "machine" && machine === undefined) {
            return yield* new RelayError({ reason: "invalid", message: "A machine's token needs the machine's name." });
          }
          const secret = `wl_${randomBytes(32).toString("base64url")}`;
          const [row] = yield* database.query<TokenRow>(
            `insert into tokens (id, name, hash, scope, machine, created_at)
             values ($1::text, $2::text, $3::text, $4::text, $5::text, $6::int8)
             on conflict (name) do nothing returning *`,
            [
              randomBytes(6).toString("hex"),
              name,
              hashOf(secret),
              scope,
              machine ?? null,
              yield* Clock.currentTimeMillis,
            ],
          );
          if (!row)
            return yield* new RelayError({ reason: "invalid", message: `A token named ${name} exists already.` });
          return { token: summaryOf(row), secret };
        }),
      listTokens: () =>
        Effect.map(database.query<TokenRow>("select * from tokens order by created_at, name"), (rows) => ({
          tokens: rows.map(summaryOf),
        })),
      revokeToken: ({ token }) =>
        signals.moving(TOKENS)((sql) =>
          Effect.gen(function* () {
            const revoked = yield* sql.query(
              `delete from tokens where id = (
                 select id from tokens where $1::text in (id, name) order by id = $1::text desc limit 1
               ) returning 1`,
              [token],
            );
            if (revoked.length > 0) return {};
            return yield* new RelayError({ reason: "not-found", message: `No token has the id or name ${token}.` });
          }),
        ),
    };

    return { authenticate, onRevoked, handlers };
  });
