import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HoldingRelay } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { lastReportedAs, reportAs } from "../data-folder/identity.ts";
import { CommandError } from "../terminal/failure.ts";

interface Names {
  readonly dataDir: string;
  /** The data folder's name for this machine, and the token's. */
  readonly own: string;
  readonly acting: string;
}

/** A token for a new name would double the history that the service has from this folder's host or its moved store. */
export const refuseNewName = (relay: HoldingRelay, { dataDir, own, acting }: Names) =>
  Effect.gen(function* () {
    const last = lastReportedAs(dataDir);
    const former = last ?? (existsSync(join(dataDir, "pgdata")) ? own : acting);
    const known = former === acting ? [] : (yield* relay.call("boardNow", {})).machines.map(({ name }) => name);
    if (known.includes(former) && (last !== undefined || !known.includes(acting))) {
      return yield* new CommandError({
        message:
          `The service knows this machine as "${former}", and with a token for "${acting}" every project would show twice. ` +
          `Make the token with --machine "${former}", or use a new --data-dir if this is another machine.`,
      });
    }
    if (last !== acting) yield* reportAs(dataDir, acting);
  });
