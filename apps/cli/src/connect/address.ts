import * as Effect from "effect/Effect";
import { localToken } from "../data-folder/identity.ts";
import { runningIn } from "../data-folder/running.ts";
import type { Settings } from "../settings/definitions.ts";
import { CommandError } from "../terminal/failure.ts";

export interface Address {
  readonly url: string;
  readonly token: string;
  readonly allowPlainHttp: boolean;
}

const originOf = (url: string) => new URL(url).origin.replace("//localhost", "//127.0.0.1");

/**
 * Where the service is, and the token for it. The local token goes only to an address that a live process has
 * recorded in the data folder.
 */
export const addressOf = ({ dataDir, relay, token, allowPlainHttp }: Settings): Effect.Effect<Address, CommandError> =>
  Effect.suspend(() => {
    const running = runningIn(dataDir);
    const local = relay
      ? running.find(({ url, service }) => service && originOf(url) === originOf(relay))
      : (running.find(({ service }) => service) ?? running[0]);
    const own = local && localToken(dataDir);
    // A host knows no token but the local one.
    if (local && own)
      return Effect.succeed({ url: local.url, token: (local.service && token) || own, allowPlainHttp: true });
    if (relay && token) return Effect.succeed({ url: relay, token, allowPlainHttp });
    const message = relay
      ? `${originOf(relay)} is not a service that runs on ${dataDir}, so it needs a token: make one there with \`wakeline token create\`, and pass it as --token or WAKELINE_TOKEN.`
      : `No service is running on ${dataDir}. Start one with \`wakeline up\`.`;
    return Effect.fail(new CommandError({ message }));
  });
