import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { openInBrowser } from "../open/browser.ts";
import { defaultSettings } from "../settings/load.ts";
import { CommandError, messageOf } from "../terminal/failure.ts";
import { colors, print } from "../terminal/output.ts";
import { untilStopped } from "../terminal/process.ts";
import { startUp } from "../up/start.ts";
import { makeCheckouts } from "./checkouts.ts";
import { play } from "./play.ts";
import { SCENES } from "./scenes/all.ts";
import { scriptOf } from "./script.ts";

const SLOWEST = 0.01;

const throwawayFolder = Effect.acquireRelease(
  Effect.try({
    try: () => mkdtempSync(join(tmpdir(), "wakeline-demo-")),
    catch: (error) => new CommandError({ message: `Cannot make a folder for the demo: ${messageOf(error)}` }),
  }),
  (folder) => Effect.sync(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })),
);

export const run = (flags: { port: number; noOpen: boolean; speed: string }) =>
  Effect.gen(function* () {
    const { port } = flags;
    const speed = Number(flags.speed);
    if (!(speed >= SLOWEST)) yield* new CommandError({ message: `--speed must be a number of at least ${SLOWEST}.` });
    if (port < 0 || port > 65_535) yield* new CommandError({ message: "--port must be from 0 to 65535." });

    const folder = yield* throwawayFolder;
    const [dataDir, claude, codex] = [join(folder, "data"), join(folder, "claude"), join(folder, "codex")];
    for (const logs of [join(claude, "projects"), join(codex, "sessions")]) mkdirSync(logs, { recursive: true });
    // A card shows the end of its path, which then reads like anyone's.
    const code = join(folder, "home", "dev", "projects");
    makeCheckouts(code, SCENES);
    const script = scriptOf(SCENES, code, yield* Clock.currentTimeMillis);
    yield* play(script.past, { claude, codex });

    const settings = { dataDir, port, machine: "demo", claudeDirs: [claude], codexDirs: [codex], desktop: false };
    const { signInUrl, host, refused } = yield* startUp({ ...defaultSettings, ...settings });
    yield* host.imported;
    // The link signs in to scripted logs alone, so it can be printed wherever the output goes.
    const opened = !flags.noOpen && (yield* openInBrowser(signInUrl));
    yield* print(`The demo is at ${colors.bold(opened ? new URL(signInUrl).origin : signInUrl)}`);
    yield* print(colors.dim(`Other commands reach it with --data-dir ${dataDir}`));

    const playing = play(script.live(yield* Clock.currentTimeMillis, speed), { claude, codex }).pipe(
      Effect.andThen(host.catchUp),
      Effect.andThen(
        print("The script has ended, and the board stays as it is. Ctrl-C stops the demo and removes it."),
      ),
    );
    yield* untilStopped(Effect.andThen(playing, refused));
  });
