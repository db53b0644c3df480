import { RelayError } from "@wakeline/wire";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Latch from "effect/Latch";
import * as Option from "effect/Option";
import { relayErrorOf } from "../relay/session.ts";
import { type Change, type Committing, makeGroupCommit } from "./group.ts";

const MIB = 1024 * 1024;
/** Keeps a commit to a few tens of milliseconds, which is how long a live line may wait behind it. */
const GROUP_BYTES = { pglite: MIB, postgres: 4 * MIB };
/** A change's own rows, beside its events. */
const CHANGE_BYTES = 2048;
/** Past this much waiting to be committed, more is refused as `busy`. */
const MAX_WAITING_BYTES = 512 * MIB;

interface Waiting extends Change {
  readonly bytes: number;
  readonly alone: boolean;
  readonly answer: (result: Effect.Effect<void, RelayError>) => void;
}

export type Committer = Effect.Success<ReturnType<typeof makeCommitter>>;

const stopping = new RelayError({ reason: "unavailable", message: "The service is stopping." });
const busy = new RelayError({ reason: "busy", message: "Too much is waiting to be written. Try again shortly." });
const broken = new RelayError({ reason: "internal", message: "The service failed to apply the request." });

/** Commits changes in the order given. Those that arrive during one commit share the next. */
export const makeCommitter = (committing: Committing) =>
  Effect.gen(function* () {
    const commitGroup = makeGroupCommit(committing);
    const queue: Waiting[] = [];
    const work = Latch.makeUnsafe();
    let waitingBytes = 0;
    let open = true;

    const takeGroup = () => {
      let room = GROUP_BYTES[committing.database.engine];
      const end = queue.findIndex(({ bytes, alone }, index) => {
        room -= bytes;
        return index > 0 && (room < 0 || alone || queue[0]?.alone);
      });
      const group = queue.splice(0, end < 0 ? queue.length : end);
      for (const { bytes } of group) waitingBytes -= bytes;
      if (queue.length === 0) work.closeUnsafe();
      return group;
    };

    const commit = (group: readonly Waiting[]): Effect.Effect<void> =>
      Effect.gen(function* () {
        const exit = yield* Effect.exit(Effect.suspend(() => commitGroup(group)));
        if (Exit.isSuccess(exit)) {
          for (const [index, { answer }] of group.entries()) answer(exit.value[index] ?? Effect.void);
          return;
        }
        const error = Option.getOrUndefined(Cause.findErrorOption(exit.cause));
        // One bad change fails alone: halving finds it, and keeps the others in order.
        if (group.length > 1 && !error?.canRetry) {
          const half = group.length >> 1;
          return yield* Effect.andThen(commit(group.slice(0, half)), commit(group.slice(half)));
        }
        if (!error) yield* Effect.logError("A change could not be applied.", exit.cause);
        for (const { answer } of group) answer(error ? relayErrorOf(error) : broken);
      });

    yield* Effect.addFinalizer(() =>
      Effect.sync(() => {
        open = false;
        for (const { answer } of queue.splice(0)) answer(stopping);
      }),
    );
    const next = Effect.uninterruptible(Effect.suspend(() => commit(takeGroup())));
    // A yield would leave the database idle for a turn of the event loop.
    yield* Effect.forkScoped(Effect.forever(work.whenOpen(next), { disableYield: true }));

    /** Succeeds once the change is on disk. `bytes` is about how much it writes. */
    const submit = (
      decide: Change["decide"],
      { prepare, bytes = 0, alone = false }: Pick<Change, "prepare"> & { bytes?: number; alone?: boolean } = {},
    ) =>
      Effect.callback<void, RelayError>((answer) => {
        if (!open || waitingBytes > MAX_WAITING_BYTES) return answer(open ? busy : stopping);
        // Not at once, so that the changes of one frame share a commit.
        if (queue.length === 0) queueMicrotask(() => queue.length > 0 && work.openUnsafe());
        queue.push({ decide, prepare, bytes: bytes + CHANGE_BYTES, alone, answer });
        waitingBytes += bytes + CHANGE_BYTES;
      });

    /** Succeeds once all that was submitted before it is committed. */
    const flush = submit(() => undefined);

    return { submit, flush };
  });
