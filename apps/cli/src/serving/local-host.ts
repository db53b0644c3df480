import { channelsOf } from "@wakeline/host/alerts/channels";
import { sendAlerts } from "@wakeline/host/alerts/send-alerts";
import { runHost } from "@wakeline/host/host";
import type { HoldingRelay } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { Settings } from "../settings/definitions.ts";
import { foldersOf } from "../settings/folders.ts";
import type { ShowProgress } from "../terminal/progress.ts";
import { alertChoices } from "./alerts.ts";

export interface LocalHostOptions {
  readonly relay: HoldingRelay;
  readonly machine: string;
  readonly showProgress: ShowProgress;
}

/** Follows this machine's logs and sends its alerts. `refused` fails if the service stops taking this host. */
export const startHost = (settings: Settings, { relay, machine, showProgress }: LocalHostOptions) =>
  Effect.gen(function* () {
    const { exclude, servicePatterns } = settings;
    const folders = foldersOf(settings);
    const channels = channelsOf(settings, machine);
    const host = yield* runHost({
      relay: { ...relay, call: (name, input) => relay.call(name, name === "hello" ? { ...input, machine } : input) },
      folders,
      exclude,
      servicePatterns,
      channels: channels.map(({ id }) => id),
      onProgress: ({ files, totalFiles, bytes, totalBytes }) =>
        showProgress(files + bytes, totalFiles + (files === totalFiles ? bytes : totalBytes)),
    });
    const alerts = sendAlerts({ relay, channels, checkIn: host.checkIn, ...alertChoices(settings) });
    const sending = yield* Effect.forkScoped(Effect.andThen(host.caughtUp, alerts));
    const about = { machine, exclude, folders, channels: channels.map(({ id, label }) => ({ id, label })) };
    return { host, folders, about, refused: Fiber.join(sending) };
  });
