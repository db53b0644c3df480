import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type postgres from "postgres";
import { type Database, DatabaseError, type Parameter, type Sql } from "./database.ts";

const INT8 = 20;
const TEXT = 25;
const NUMERIC = 1700;

export const DRIVER_OPTIONS = {
  types: {
    // Every stored count and instant fits a double.
    number: { from: [INT8, NUMERIC], parse: Number },
    text: { to: TEXT, from: [], serialize: (value: unknown) => (Buffer.isBuffer(value) ? value : String(value)) },
  },
  onnotice: false as const,
};

/** Keeps little more than the code and the message: the driver's error also holds the parameters, which are transcript text. */
export function databaseError(cause: unknown): DatabaseError {
  const { code = "", message = "", severity } = cause as { code?: string; message?: string; severity?: string };
  return new DatabaseError({ code, message: message || code, isFatal: severity === "FATAL" || severity === "PANIC" });
}

const attempt = <A>(run: () => PromiseLike<A>) =>
  Effect.callback<A, DatabaseError>((resume) => {
    run().then(
      (value) => resume(Effect.succeed(value)),
      (cause) => resume(Effect.fail(databaseError(cause))),
    );
  });

const statementsOn = (client: Pick<postgres.Sql, "unsafe">): Sql => ({
  query: <Row>(text: string, parameters: readonly Parameter[] = []) =>
    attempt(() => client.unsafe<Row[] & object[]>(text, [...parameters], { prepare: true, simple: false })),
  script: (text) => Effect.asVoid(attempt(() => client.unsafe(text))),
});

/** Both engines speak Postgres's protocol to this one driver, so parameters and rows behave alike on them. */
export function driverOf(
  client: Pick<postgres.Sql, "unsafe" | "reserve">,
  begin = "begin",
): Omit<Database["Service"], "engine" | "listen"> {
  const transaction = <A, E>(run: (sql: Sql) => Effect.Effect<A, E>) =>
    Effect.acquireUseRelease(
      attempt(() => client.reserve()),
      (connection) => {
        const sql = statementsOn(connection);
        return sql.script(begin).pipe(
          Effect.andThen(run(sql)),
          Effect.tap(sql.script("commit")),
          Effect.onExit((exit) => (Exit.isFailure(exit) ? Effect.ignore(sql.script("rollback")) : Effect.void)),
        );
      },
      (connection) => Effect.sync(() => connection.release()),
    );
  return { ...statementsOn(client), transaction };
}
