import * as Effect from "effect/Effect";
import postgres from "postgres";
import { StoreError } from "./database.ts";
import { DRIVER_OPTIONS, databaseError } from "./driver.ts";

const CONNECT_SECONDS = 10;
/** A server that goes silent would otherwise hold every append until TCP gives up. */
const QUERY_SECONDS = 120;

/** A pool that has answered once, and that ends with the scope. `renew` gives up all its connections for new ones. */
export const connect = (url: string, options: postgres.Options<Record<string, never>>) =>
  Effect.gen(function* () {
    const open = () => {
      if (!/^postgres(ql)?:\/\//.test(url)) throw new TypeError("Not a Postgres URL");
      const connection = { application_name: "wakeline", ...options.connection };
      const limits = { connect_timeout: CONNECT_SECONDS, query_timeout: QUERY_SECONDS };
      return postgres(url, { ...limits, ...options, ...DRIVER_OPTIONS, connection });
    };
    let client = yield* Effect.try({
      try: open,
      // The parser's own message may quote the URL.
      catch: () =>
        new StoreError({
          reason: "unusable",
          message: "The database URL is not valid. It looks like postgres://USER:PASSWORD@HOST:5432/DATABASE.",
        }),
    });
    const end = () => client.end({ timeout: 1 });
    yield* Effect.addFinalizer(() => Effect.promise(end));
    const { host, port, database } = client.options;
    yield* Effect.tryPromise({
      try: () => client.unsafe("select 1"),
      catch: (cause) =>
        new StoreError({
          reason: "unreachable",
          message: `Cannot reach the database ${database} at ${host[0]}:${port[0]}: ${databaseError(cause).message}.`,
        }),
    });
    return {
      get unsafe() {
        return client.unsafe;
      },
      get reserve() {
        return client.reserve;
      },
      renew: () => {
        void end();
        client = open();
      },
    };
  });
