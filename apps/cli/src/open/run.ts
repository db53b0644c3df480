import { remoteRelay } from "@wakeline/host/relay/remote";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { addressOf } from "../connect/address.ts";
import { runningIn } from "../data-folder/running.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError, messageOf } from "../terminal/failure.ts";
import { print, printJson } from "../terminal/output.ts";
import { openInBrowser } from "./browser.ts";

const ANSWER_MS = 10_000;

/** The answer is handed to the system to open, so it must be a web address. */
const linkOf = Schema.decodeUnknownSync(
  Schema.Struct({ url: Schema.String.check(Schema.isPattern(/^https?:\/\/[!-~]+$/)) }),
);

export const run = (flags: { json: boolean; settings: Given }) =>
  Effect.gen(function* () {
    const settings = yield* loadSettings(flags.settings);
    // A host's token cannot sign a browser in at the service, but the host serves the board itself.
    const useOwn = flags.settings.relay === undefined && runningIn(settings.dataDir).length > 0;
    const address = yield* addressOf(useOwn ? { ...settings, relay: undefined, token: undefined } : settings);
    // Connecting first refuses plain HTTP and a wrong token in the same words as every other command.
    yield* remoteRelay(address);
    const { url } = yield* Effect.tryPromise({
      try: async () => {
        const response = await fetch(`${address.url.replace(/\/$/, "")}/v1/signInCode`, {
          method: "POST",
          headers: { authorization: `Bearer ${address.token}`, "content-type": "application/json" },
          body: "{}",
          redirect: "error",
          signal: AbortSignal.timeout(ANSWER_MS),
        });
        if (response.status === 403)
          throw new Error("only an admin token may make one. Paste this token into the page.");
        if (!response.ok) throw new Error(`the service answered HTTP ${response.status}.`);
        return linkOf(await response.json());
      },
      catch: (error) => new CommandError({ message: `Cannot get a sign-in link: ${messageOf(error)}` }),
    });
    if (flags.json) return yield* printJson({ url });
    const opened = settings.open && (yield* openInBrowser(url));
    yield* print(opened ? `Opening ${url}` : url);
  });
