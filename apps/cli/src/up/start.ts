import * as Effect from "effect/Effect";
import { startHost } from "../serving/local-host.ts";
import { startService } from "../serving/local-service.ts";
import type { Settings } from "../settings/definitions.ts";
import type { ShowProgress } from "../terminal/progress.ts";

/** The service, the host and the page in this process, until the scope closes. It returns once logs are followed. */
export const startUp = (settings: Settings, showProgress: ShowProgress = () => {}) =>
  Effect.gen(function* () {
    const { url, signInUrl, connect, machine, record } = yield* startService(settings, { isHost: true });
    const relay = yield* connect({ scope: "machine", machine });
    const following = yield* startHost(settings, { relay, machine, showProgress });
    // Only now, after the host's hello, does the board say that its cards may be behind.
    yield* record({ url, host: following.about });
    return { url, signInUrl, relay, ...following };
  });
