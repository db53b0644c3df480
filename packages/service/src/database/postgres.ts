import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { connect } from "./connect.ts";
import { Database } from "./database.ts";
import { driverOf } from "./driver.ts";
import { listen } from "./listener.ts";

export interface PostgresOptions {
  readonly url: string;
  /** A direct connection for LISTEN, when `url` is a transaction pooler's. */
  readonly listenUrl?: string | undefined;
}

/** A service whose link stalls inside a transaction must not keep the others from its rows. */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = '30s'";

/**
 * A transaction pooler hands each statement to any server connection, where its prepared form may be missing. It also
 * loses the answer to a statement that was sent before the last one had ended.
 */
const POOLED = { prepare: false, max_pipeline: 1 };

export const postgresLayer = ({ url, listenUrl }: PostgresOptions) =>
  Layer.effect(
    Database,
    Effect.gen(function* () {
      const pool = yield* connect(url, listenUrl === undefined ? {} : POOLED);
      const sql = driverOf(pool, BEGIN);
      return Database.of({
        ...sql,
        engine: "postgres",
        listen: (listener) => listen({ url: listenUrl ?? url, sender: sql, onSilence: pool.renew, listener }),
      });
    }),
  );
