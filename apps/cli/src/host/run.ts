import * as Effect from "effect/Effect";
import { connectWith } from "../connect/connect.ts";
import { onLinkChange } from "../connect/link-news.ts";
import { actingMachine } from "../connect/machine.ts";
import { openDataFolder } from "../data-folder/identity.ts";
import { announce } from "../data-folder/running.ts";
import { runInFront } from "../serving/in-front.ts";
import { startHost } from "../serving/local-host.ts";
import { HOST_PORT } from "../serving/ports.ts";
import type { Given, Settings } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";
import { warn } from "../terminal/output.ts";
import type { ShowProgress } from "../terminal/progress.ts";
import { serveInFront } from "./front.ts";
import { refuseNewName } from "./renamed.ts";

const reportLink = onLinkChange((isUp, why) =>
  Effect.runSync(warn(isUp ? "The service is back." : `${why} Nothing is lost: the host catches up once it can.`)),
);

const start = (settings: Settings, { portIsFixed }: { portIsFixed: boolean }, showProgress: ShowProgress) =>
  Effect.gen(function* () {
    const identity = yield* openDataFolder(settings);
    const record = yield* announce(settings.dataDir, { isHost: true });
    const { relay, url } = yield* connectWith(settings, reportLink);
    const machine = yield* actingMachine(relay, identity.machine);
    yield* refuseNewName(relay, { dataDir: settings.dataDir, own: identity.machine, acting: machine });
    const listen = (port: number) => serveInFront(relay, { port, local: { ...identity, machine } });
    const wanted = listen(settings.port ?? HOST_PORT);
    const server = yield* portIsFixed ? wanted : Effect.catch(wanted, () => listen(0));
    const following = yield* startHost(settings, { relay, machine, showProgress });
    yield* record({ url: server.url, host: following.about });
    return { ...server, ...following, reportsTo: `${url} as ${machine}` };
  });

export const run = (flags: { settings: Given }) =>
  Effect.gen(function* () {
    const settings = yield* loadSettings(flags.settings);
    if (!settings.relay) {
      return yield* new CommandError({
        message: "A host needs --relay URL, the address of a service.",
        exitCode: USAGE_EXIT,
      });
    }
    // A port from the config file or a variable may be meant for a service on this machine.
    const portIsFixed = flags.settings.port !== undefined;
    yield* runInFront((showProgress) => start(settings, { portIsFixed }, showProgress), settings);
  });
