import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import postgres from "postgres";
import { Database } from "../database.ts";
import { DRIVER_OPTIONS, driverOf } from "../driver.ts";
import { claimFolder } from "./folder.ts";
import { startThread } from "./thread.ts";
import { makeUpkeep } from "./upkeep.ts";

/** One connection for the thread's whole life. Each setting is given, so that no PG* variable can change it. */
const EMBEDDED = {
  host: "pglite",
  port: 5432,
  user: "postgres",
  database: "postgres",
  ssl: false,
  sslnegotiation: null,
  channel_binding: "disable",
  target_session_attrs: "any",
  max: 1,
  max_lifetime: null,
  idle_timeout: null,
  connect_timeout: null,
  query_timeout: 0,
  keep_alive: null,
} as const;

/** The embedded database, in `folder` or else in memory. */
export const pgliteLayer = ({ folder }: { readonly folder?: string | undefined } = {}) =>
  Layer.scoped(
    Database,
    Effect.gen(function* () {
      const claimed = folder === undefined ? undefined : yield* claimFolder(folder);
      const upkeep = makeUpkeep();
      const thread = yield* startThread(claimed?.dataDir, upkeep.sent);
      if (claimed) yield* claimed.opened;
      const socket = () => {
        if (!thread.destroyed) return thread;
        throw Object.assign(new Error("the embedded database has stopped"), { code: "CONNECTION_CLOSED" });
      };
      const client = yield* Effect.acquireRelease(
        Effect.sync(() => postgres({ ...EMBEDDED, ...DRIVER_OPTIONS, socket })),
        (client) => Effect.promise(() => client.end({ timeout: 5 })),
      );
      const sql = driverOf(client);
      yield* Effect.forkScoped(Effect.interruptible(upkeep.run(sql)));
      return Database.of({ ...sql, engine: "pglite" });
    }),
  );
