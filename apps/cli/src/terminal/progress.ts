import { SingleBar } from "cli-progress";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

/** Shows how far work has come, in any unit. The bar goes away once `done` reaches `total`. */
export type ShowProgress = (done: number, total: number) => void;

/** A bar on standard error, drawn only on a terminal. */
export const progressBar = (label: string): Effect.Effect<ShowProgress, never, Scope.Scope> =>
  Effect.gen(function* () {
    const bar = new SingleBar({
      format: `${label} {bar} {percentage}%`,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      barsize: 30,
      clearOnComplete: true,
      linewrap: true,
    });
    yield* Effect.addFinalizer(() => Effect.sync(() => bar.stop()));
    return (done, total) => {
      if (done >= total) return bar.stop();
      if (!bar.isActive) return bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    };
  });
