import {
  type Caller,
  type CallName,
  type HeldCallName,
  type Input,
  type Output,
  type ProjectId,
  RelayError,
} from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { DatabaseError } from "../database/database.ts";

export interface Session {
  readonly caller: Caller;
  readonly scope: Scope.Scope;
  /** The machine that it said hello as. */
  host?: string;
  /** The projects that it has said are behind since it last said `caughtUp`. It ends those sweeps itself. */
  sweeping?: Set<ProjectId>;
}

export type RelayCallName = Exclude<CallName, HeldCallName>;

export type Handlers<Names extends RelayCallName = RelayCallName> = {
  readonly [Name in Names]: (
    input: Input<Name>,
    session: Session,
  ) => Effect.Effect<Output<Name>, RelayError | DatabaseError>;
};

/** The machine that a call acts as. Only an admin may choose. */
export function machineOf({ caller, host }: Session, asked: string | undefined): Effect.Effect<string, RelayError> {
  if (caller.scope !== "admin" && asked !== undefined && asked !== caller.machine) {
    const message = `This token acts only as the machine ${caller.machine}, not as ${asked}.`;
    return Effect.fail(new RelayError({ reason: "forbidden", message }));
  }
  const machine = asked ?? host ?? caller.machine;
  return machine === undefined
    ? Effect.fail(new RelayError({ reason: "invalid", message: "This token has no machine: name one in `machine`." }))
    : Effect.succeed(machine);
}

export const relayErrorOf = (error: RelayError | DatabaseError): RelayError => {
  if (error._tag === "RelayError") return error;
  return error.canRetry
    ? new RelayError({ reason: "unavailable", message: `The database is unavailable: ${error.message}.` })
    : // Postgres may quote a value in its message, and values are transcript text.
      new RelayError({ reason: "internal", message: `The database refused the request (error ${error.code}).` });
};
