import { followBoard, followTranscript } from "@wakeline/host/reading/follow";
import { remoteRelay } from "@wakeline/host/relay/remote";
import type { AgentId, Entry, HoldingRelay, ProjectCard, Status } from "@wakeline/wire";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Stream from "effect/Stream";

/** As many as a person may have open. The one that was opened first is closed for the next. */
const OPEN_TRANSCRIPTS = 60;

interface Followed {
  readonly entries: Map<number, Entry>;
  status?: Status;
}

/** Follows the board and the newest agents on it, as the page does, and keeps only what it is told. */
export class Reader {
  readonly cards = new Map<string, ProjectCard>();
  readonly transcripts = new Map<AgentId, Followed>();
  /** Everything that should not have happened. */
  readonly faults: string[] = [];
  readonly stop: () => Promise<unknown>;

  constructor(options: { url: string; token: string }) {
    const fiber = remoteRelay(options).pipe(
      Effect.flatMap((relay) => this.#followBoard(relay)),
      Effect.scoped,
      this.#noting,
      Effect.runFork,
    );
    this.stop = () => Effect.runPromise(Fiber.interrupt(fiber));
  }

  #noting = <A, E>(following: Effect.Effect<A, E>) =>
    Effect.tapCause(following, (cause) =>
      Effect.sync(() => Cause.hasInterruptsOnly(cause) || this.faults.push(Cause.pretty(cause))),
    );

  #followBoard(relay: HoldingRelay) {
    const known = new Set<AgentId>();
    const open: { agent: AgentId; fiber: Fiber.Fiber<void, unknown> }[] = [];
    return Stream.runForEach(followBoard(relay), ({ projects, whole }) =>
      Effect.gen({ self: this }, function* () {
        if (whole) this.cards.clear();
        for (const card of projects) this.cards.set(card.id, card);
        for (const { id: agent } of projects.flatMap(({ agents }) => agents)) {
          if (known.has(agent)) continue;
          known.add(agent);
          open.push({ agent, fiber: yield* Effect.forkScoped(this.#noting(this.#follow(relay, agent))) });
        }
        for (const { agent, fiber } of open.splice(0, open.length - OPEN_TRANSCRIPTS)) {
          yield* Fiber.interrupt(fiber);
          this.transcripts.delete(agent);
        }
      }),
    );
  }

  #follow(relay: HoldingRelay, agent: AgentId) {
    const followed: Followed = { entries: new Map() };
    this.transcripts.set(agent, followed);
    return Stream.runForEach(followTranscript(relay, { agent }), (page) =>
      Effect.sync(() => {
        if (page.startOver) this.faults.push(`${agent} was told to start over`);
        for (const entry of page.entries) {
          const before = followed.entries.get(entry.place);
          if (before && before.revision > entry.revision) this.faults.push(`${agent}: entry ${entry.key} went back`);
          followed.entries.set(entry.place, entry);
        }
        followed.status = page.status;
      }),
    );
  }
}
