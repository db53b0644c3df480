import * as Context from "effect/Context";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

/** A statement failed. `code` is Postgres's SQLSTATE, or the driver's or system's name for a lost connection. */
export class DatabaseError extends Data.TaggedError("DatabaseError")<{
  readonly code: string;
  readonly message: string;
  /** The server ended the session. A full disk can do that under a code that says nothing. */
  readonly isFatal?: boolean;
}> {
  /** The link, the login, the disk or the server was at fault, not the statement. */
  get canRetry(): boolean {
    return (
      this.isFatal ||
      /^(08|28|3D|53|57|58|40|25006|25P03|E[A-Z_]{3,}$|CONNECT|QUERY_TIMEOUT|QUEUE_TIMEOUT)/.test(this.code)
    );
  }
}

/** The store could not be opened. `message` is one line for the person, and holds no password. */
export class StoreError extends Data.TaggedError("StoreError")<{
  readonly reason: "locked" | "unreachable" | "newer-schema" | "no-notifications" | "unusable";
  readonly message: string;
}> {}

/** A buffer stands for the `text` whose UTF-8 it holds. */
export type Parameter = string | number | boolean | null | Buffer | readonly (string | number | boolean | null)[];

export interface Sql {
  /** Runs one prepared statement. Cast every parameter (`$1::text`). `bigint` and `numeric` come back as numbers. */
  readonly query: <Row = never>(text: string, parameters?: readonly Parameter[]) => Effect.Effect<Row[], DatabaseError>;
  /** Runs statements that take no parameters, unprepared. */
  readonly script: (text: string) => Effect.Effect<void, DatabaseError>;
}

export interface Listener {
  readonly heard: (payload: string) => void;
  /** Notifications may have been lost. */
  readonly missed: () => void;
}

/** The channel on which services tell each other what moved. */
export const CHANNEL = "wakeline";

export class Database extends Context.Service<
  Database,
  Sql & {
    readonly engine: "pglite" | "postgres";
    /** Use only `sql` inside: PGlite has one connection, and the transaction holds it. */
    readonly transaction: <A, E>(run: (sql: Sql) => Effect.Effect<A, E>) => Effect.Effect<A, E | DatabaseError>;
    /** Takes what was deleted out of the files too. Absent where they are a server's. */
    readonly scrub?: Effect.Effect<void, DatabaseError>;
    /** Succeeds once delivery is proved, with a check that it still works. Absent where no other service can write. */
    readonly listen?: (listener: Listener) => Effect.Effect<() => boolean, StoreError, Scope.Scope>;
  }
>()("wakeline/Database") {}
