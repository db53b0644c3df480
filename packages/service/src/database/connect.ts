import * as Effect from "effect/Effect";
import postgres from "postgres";
import { StoreError } from "./database.ts";
import { DRIVER_OPTIONS, databaseError } from "./driver.ts";

const CONNECT_SECONDS = 10;
/** A server that goes silent would otherwise hold every append until TCP gives up. */
const QUERY_SECONDS = 120;

/** The second stores bytes as they come. */
const WHOLE_ENCODINGS = ["UTF8", "SQL_ASCII"];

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
      catch: (cause) => {
        const { path } = cause as NodeJS.ErrnoException;
        const message = path
          ? `Cannot read ${path}, which the database URL names.`
          : "The database URL is not valid. It looks like postgres://USER:PASSWORD@HOST:5432/DATABASE.";
        return new StoreError({ reason: "unusable", message });
      },
    });
    const end = () => client.end({ timeout: 1 });
    yield* Effect.addFinalizer(() => Effect.promise(end));
    const { host, port, database } = client.options;
    const [found] = yield* Effect.tryPromise({
      try: () => client.unsafe<{ encoding: string }[]>("select current_setting('server_encoding') as encoding"),
      catch: (cause) =>
        new StoreError({
          reason: "unreachable",
          message: `Cannot reach the database ${database} at ${host[0]}:${port[0]}: ${databaseError(cause).message}.`,
        }),
    });
    if (found && !WHOLE_ENCODINGS.includes(found.encoding)) {
      const message = `The database ${database} is in ${found.encoding}, which cannot hold all text. Create it with ENCODING 'UTF8'.`;
      return yield* new StoreError({ reason: "unusable", message });
    }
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
