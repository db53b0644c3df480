import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

/** A command's handler from a module that exports `run`, loaded only when the command is the one asked for. */
export const lazily =
  <Flags, Failure>(load: () => Promise<{ run: (flags: Flags) => Effect.Effect<void, Failure, Scope.Scope> }>) =>
  (flags: Flags): Effect.Effect<void, Failure> =>
    Effect.flatMap(Effect.promise(load), ({ run }) => Effect.scoped(run(flags)));
