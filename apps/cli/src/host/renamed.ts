import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HoldingRelay } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { CommandError } from "../terminal/failure.ts";

interface Names {
  readonly dataDir: string;
  /** The data folder's name for this machine, and the token's. */
  readonly own: string;
  readonly acting: string;
}

/** Once this folder's embedded store has been moved to the service, a token for a new name would double its history. */
export const refuseNewName = (relay: HoldingRelay, { dataDir, own, acting }: Names) =>
  Effect.gen(function* () {
    if (own === acting || !existsSync(join(dataDir, "pgdata"))) return;
    const known = (yield* relay.call("boardNow", {})).machines.map(({ name }) => name);
    if (!known.includes(own) || known.includes(acting)) return;
    yield* new CommandError({
      message:
        `The service knows this machine as "${own}", and with a token for "${acting}" every project would show twice. ` +
        `Use a token for "${own}", or a new --data-dir if this is another machine.`,
    });
  });
