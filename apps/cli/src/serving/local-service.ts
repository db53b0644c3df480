import { holdReads } from "@wakeline/host/reading/hold-reads";
import { Service, serviceLayer } from "@wakeline/service";
import { serve } from "@wakeline/service/server/serve";
import type { Caller } from "@wakeline/wire";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { openDataFolder } from "../data-folder/identity.ts";
import { announce } from "../data-folder/running.ts";
import type { Settings } from "../settings/definitions.ts";
import { CommandError } from "../terminal/failure.ts";
import { databaseOf } from "./database.ts";
import { page } from "./page.ts";
import { SERVICE_PORT } from "./ports.ts";

function storeOf(settings: Settings): Layer.Layer<Service, Error> {
  const { titleUrl, titleModel, titleKey } = settings;
  if (titleUrl && !titleModel)
    return Layer.effect(Service, new CommandError({ message: "--title-url needs --title-model." }));
  const titles = titleUrl && titleModel ? { url: titleUrl, model: titleModel, key: titleKey } : undefined;
  return Layer.provide(serviceLayer({ titles }), databaseOf(settings));
}

/** Opens the store and serves it, with the page. Client commands find it once `record` has its address. */
export const startService = (settings: Settings, { isHost }: { isHost: boolean }) =>
  Effect.gen(function* () {
    const { dataDir, databaseUrl, bind, port = SERVICE_PORT, publicUrl } = settings;
    const local = yield* openDataFolder(settings);
    const record = yield* announce(dataDir, { isHost, service: databaseUrl ? "postgres" : "pglite" });
    const service = Context.get(yield* Layer.build(storeOf(settings)), Service);
    const holding = yield* holdReads(yield* service.connect({ scope: "read" }));
    const connect = (caller: Caller) => Effect.map(service.connect(caller), holding);
    const server = yield* serve({ bind, port, publicUrl, backend: { ...service, connect }, page, local });
    return { ...server, connect, machine: local.machine, record };
  });
