import * as Effect from "effect/Effect";
import { colors, print } from "../terminal/output.ts";

/** With no desktop, `xdg-open` would start a text browser that uses up the link. */
function hasDesktop(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  return process.platform !== "linux" || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER);
}

/** Whether a browser was asked to open it. */
export const openInBrowser = (url: string): Effect.Effect<boolean> =>
  hasDesktop()
    ? Effect.isSuccess(Effect.tryPromise(async () => (await (await import("open")).default(url)).on("error", () => {})))
    : Effect.succeed(false);

/** Opens the board signed in, or says how to. The link is shown only on a terminal, never written to a log. */
export const showBoard = (signInUrl: string, { open }: { open: boolean }): Effect.Effect<void> =>
  Effect.gen(function* () {
    const opened = open && (yield* openInBrowser(signInUrl));
    if (!opened && process.stdout.isTTY) yield* print(`Sign in, once, at ${signInUrl}`);
    yield* print(colors.dim("`wakeline open` signs a browser in. Ctrl-C stops Wakeline."));
  });
