import type { Append, ProjectPlace, RelayError } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Log } from "./catalog.ts";
import type { Link } from "./link.ts";

interface Sweep {
  readonly project: ProjectPlace;
  /** The logs that are known to hold something that the service has not acknowledged. */
  readonly unread: Set<Log>;
  /** The service may have been told last that the project is behind. */
  open: boolean;
}

export interface Parcel extends Pick<Append, "project" | "source" | "events"> {
  /** The log whose last unread bytes this carries. */
  readonly completes?: Log;
}

/** Keeps the completion rule waiting while a project has unread logs, and only then. */
export class Sweeps {
  readonly #sweeps = new Map<string, Sweep>();
  /** While logs are being sorted into projects, any project may have more. */
  #surveys = 0;
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  expect(project: ProjectPlace, log: Log): void {
    this.#of(project).unread.add(log);
  }

  /** The log is sent, or cannot be for now. */
  release(project: ProjectPlace, log: Log): Effect.Effect<void> {
    return Effect.suspend(() => {
      const sweep = this.#of(project);
      sweep.unread.delete(log);
      return this.#end(sweep);
    });
  }

  surveying<A>(survey: Effect.Effect<A>): Effect.Effect<A> {
    return Effect.gen({ self: this }, function* () {
      this.#surveys++;
      const result = yield* survey;
      this.#surveys--;
      yield* this.endAll;
      return result;
    });
  }

  readonly endAll: Effect.Effect<void> = Effect.suspend(() =>
    Effect.forEach(
      [...this.#sweeps.values()].filter(({ open }) => open),
      (sweep) => this.#end(sweep),
      { discard: true },
    ),
  );

  /** Returns once the service knows that each project with unread logs is behind. */
  readonly markAll: Effect.Effect<void> = Effect.suspend(() =>
    Effect.forEach(
      [...this.#sweeps.values()].filter(({ unread }) => unread.size > 0),
      (sweep) => this.#tellIf(sweep, () => sweep.unread.size > 0),
      { concurrency: "unbounded", discard: true },
    ),
  );

  append({ completes, ...parcel }: Parcel): Effect.Effect<void, RelayError> {
    return Effect.flatMap(Clock.currentTimeMillis, (now) => {
      if (!parcel.project) return this.#link.call("append", { ...parcel, now });
      const sweep = this.#of(parcel.project);
      const behind = this.#waits(sweep, completes);
      // What is said of a process does not end a sweep.
      if (behind || parcel.source || parcel.events.length === 0) sweep.open = behind;
      return Effect.tapError(this.#link.call("append", { ...parcel, now, behind: behind || undefined }), () =>
        Effect.sync(() => {
          sweep.open = true;
        }),
      );
    });
  }

  #waits({ unread }: Sweep, apartFrom?: Log): boolean {
    return this.#surveys > 0 || unread.size > (apartFrom && unread.has(apartFrom) ? 1 : 0);
  }

  /** If this is refused the sweep stays open, and `endAll` tries again. */
  #end(sweep: Sweep): Effect.Effect<void> {
    return this.#tellIf(sweep, () => sweep.open && !this.#waits(sweep));
  }

  /** An empty append says only whether its project is behind. */
  #tellIf({ project }: Sweep, isDue: () => boolean): Effect.Effect<void> {
    const tell = Effect.suspend(() => (isDue() ? this.append({ project, events: [] }) : Effect.void));
    return Effect.ignore(this.#link.persist(tell));
  }

  #of(project: ProjectPlace): Sweep {
    const sweep = this.#sweeps.getOrInsertComputed(project.path, () => ({ project, unread: new Set(), open: false }));
    return sweep;
  }
}
