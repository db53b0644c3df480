import { type RemoteOptions, remoteRelay } from "@wakeline/host/relay/remote";
import type { HoldingRelay, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { machineName } from "../data-folder/identity.ts";
import { runningIn } from "../data-folder/running.ts";
import type { Given, Settings } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import type { CommandError } from "../terminal/failure.ts";
import { addressOf } from "./address.ts";

export interface Connection {
  readonly relay: HoldingRelay;
  readonly url: string;
  /** This machine's name. A path that several machines have means this one's. */
  readonly machine: string;
}

type Connecting = Effect.Effect<Connection, CommandError | RelayError, Scope.Scope>;

export const connectWith = (settings: Settings, onState?: RemoteOptions["onState"]): Connecting =>
  Effect.gen(function* () {
    const address = yield* addressOf(settings);
    // A host with a machine's token goes by that token's name.
    const machine = runningIn(settings.dataDir).find(({ host }) => host)?.host?.machine ?? machineName(settings);
    return { relay: yield* remoteRelay({ ...address, onState }), url: address.url, machine };
  });

/** A session with the running service, from the value of `connectFlags`. */
export const connect = (flags: Given, onState?: RemoteOptions["onState"]): Connecting =>
  Effect.flatMap(loadSettings(flags), (settings) => connectWith(settings, onState));
