import { remoteRelay } from "@wakeline/host/relay/remote";
import type { Event } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { isExcluded } from "../connect/excluded.ts";
import { localToken } from "../data-folder/identity.ts";
import { runningIn } from "../data-folder/running.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";

/** A hook only adds to a log that is followed, so with no host running there is nobody to tell. */
export const tellHost = (flags: Given, cwd: string, events: readonly Event[]): Promise<void> =>
  Effect.gen(function* () {
    const settings = yield* loadSettings(flags);
    const url = runningIn(settings.dataDir).find(({ host }) => host)?.url;
    const token = localToken(settings.dataDir);
    if (!url || !token || isExcluded(settings, cwd)) return;
    const relay = yield* remoteRelay({ url, token, allowPlainHttp: true });
    // An excluded agent may have moved to another folder, so a prompt is sent only for one that the host has sent.
    for (const { agent } of events.filter(({ type }) => type === "promptQueued")) {
      const { agents } = yield* relay.call("agentsNow", { prefix: `${agent}@`, limit: 1 });
      if (agents.length === 0) return;
    }
    yield* relay.call("append", { now: yield* Clock.currentTimeMillis, events });
  }).pipe(Effect.scoped, Effect.runPromise);
