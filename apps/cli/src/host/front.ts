import { holdReads } from "@wakeline/host/reading/hold-reads";
import { serve } from "@wakeline/service/server/serve";
import { type Relay, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Identity } from "../data-folder/identity.ts";
import { page } from "../serving/page.ts";

/** Serves the page and the relay's calls on loopback, in front of a remote service. Only local tokens sign in. */
export const serveInFront = (relay: Relay, { port, local }: { port: number; local: Identity }) =>
  Effect.gen(function* () {
    const holding = yield* holdReads(relay);
    const backend = {
      connect: () => Effect.succeed(holding(relay)),
      authenticate: () =>
        new RelayError({ reason: "unauthorized", message: "A host takes only its own token. Run `wakeline open`." }),
      onRevoked: () => Effect.void,
      ready: Effect.isSuccess(Effect.timeout(relay.call("agentsNow", { limit: 1 }), "5 seconds")),
    };
    return yield* serve({ bind: "127.0.0.1", port, backend, page, local });
  });
