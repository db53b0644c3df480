import { channelsOf } from "@wakeline/host/alerts/channels";
import { sendAlerts } from "@wakeline/host/alerts/send-alerts";
import * as Effect from "effect/Effect";
import * as Logger from "effect/Logger";
import { alertChoices } from "../serving/alerts.ts";
import { keepHeapSmall } from "../serving/heap.ts";
import { startService } from "../serving/local-service.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { print } from "../terminal/output.ts";
import { untilStopped } from "../terminal/process.ts";
import { jsonLogger } from "./json-logger.ts";

export const run = (flags: { settings: Given }) =>
  Effect.gen(function* () {
    yield* keepHeapSmall;
    const settings = yield* loadSettings(flags.settings);
    const { url, connect, machine, record } = yield* startService(settings, { isHost: false });
    // Projects that `pipe` or the API feed may have no host to claim for them. This session has no machine, so it
    // passes no edge of a project whose logs are a host's to read.
    const relay = yield* connect({ scope: "admin" });
    const channels = channelsOf({ ...settings, desktop: false }, machine);
    yield* record({ url });
    yield* Effect.addFinalizer(() => Effect.logInfo("stopping"));
    yield* Effect.annotateLogs(Effect.logInfo("listening"), {
      url,
      database: settings.databaseUrl ? "postgres" : "pglite",
    });
    const alerts = sendAlerts({ relay, channels, checkIn: Effect.void, ...alertChoices(settings) });
    yield* untilStopped(Effect.andThen(print(`Wakeline's service is at ${url}`), alerts));
  }).pipe(Effect.scoped, Effect.provide(Logger.layer([jsonLogger])));
