import { oneLine } from "@wakeline/view/text/controls";
import type { LogFolder, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { showBoard } from "../open/browser.ts";
import { colors, print } from "../terminal/output.ts";
import { untilStopped } from "../terminal/process.ts";
import { progressBar, type ShowProgress } from "../terminal/progress.ts";
import { keepHeapSmall } from "./heap.ts";

interface Started {
  readonly url: string;
  readonly signInUrl: string;
  readonly folders: readonly LogFolder[];
  /** The remote service, if there is one. */
  readonly reportsTo?: string;
  readonly refused: Effect.Effect<never, RelayError>;
}

/** Starts a host, says where its board is, shows the import's progress and runs until it is stopped. */
export const runInFront = <Failure>(
  start: (showProgress: ShowProgress) => Effect.Effect<Started, Failure, Scope.Scope>,
  { open }: { open: boolean },
) =>
  Effect.gen(function* () {
    yield* keepHeapSmall;
    // The bar waits for the lines above it.
    let latest: Parameters<ShowProgress> = [0, 0];
    let bar: ShowProgress | undefined;
    const { url, signInUrl, folders, reportsTo, refused } = yield* start((...progress) => {
      latest = progress;
      bar?.(...progress);
    });
    const lines = folders.map(({ path, found }) =>
      colors.dim(`  following ${oneLine(path)}${found ? "" : " (not there yet)"}`),
    );
    if (reportsTo) lines.push(colors.dim(`  reporting to ${oneLine(reportsTo)}`));
    const announce = Effect.gen(function* () {
      yield* print([`Wakeline is at ${colors.bold(url)}`, ...lines].join("\n"));
      yield* showBoard(signInUrl, { open });
      bar = yield* progressBar("Importing history");
      bar(...latest);
    });
    yield* untilStopped(Effect.andThen(announce, refused));
  });
