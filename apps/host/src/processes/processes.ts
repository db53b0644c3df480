import { type Event, partsOfAgentId } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import type { Log } from "../logs/catalog.ts";
import type { Surroundings } from "../logs/follower.ts";
import type { Link } from "../logs/link.ts";
import { openSoon } from "../logs/pacing.ts";
import type { Watches } from "../logs/watches.ts";
import { ClaudeProcesses } from "./claude.ts";
import { CodexProcesses } from "./codex.ts";

const AT_WORK_PAUSE_MS = 1000;
const UNWATCHED_PAUSE_MS = 20_000;
const RESTING_PAUSE_MS = 60_000;
/** The rule has given up on a turn that is older. */
const TURN_EXPIRY_MS = 12 * 60 * 60 * 1000;
/** Leaves room in a key for what is put before a turn's. */
const TURN_KEY_CHARS = 400;

/** The agents with a turn open, each with a key of that turn. */
export type Turns = ReadonlyMap<string, string>;

export interface ProcessOptions extends Surroundings {
  readonly watches: Watches;
  readonly link: Link;
  readonly machine: string;
  readonly checkIn: Effect.Effect<void>;
  readonly tell: (agent: string, eventsNow: () => readonly Event[]) => Effect.Effect<boolean>;
}

/** Reports what no log says: that an agent waits for its person, or that its process lives, rests or is gone. */
export class Processes {
  readonly #turns = new Map<string, string>();
  readonly #wake = Latch.makeUnsafe();
  readonly #options: ProcessOptions;

  constructor(options: ProcessOptions) {
    this.#options = options;
  }

  /** Hears of every event that the service has acknowledged. */
  heard({ agent }: Log, events: readonly Event[]): void {
    const turn = events.findLast(
      (event) => event.agent === agent && (event.type === "turnStarted" || event.type === "turnEnded"),
    );
    if (!turn) return;
    if (turn.type === "turnStarted" && this.#options.now() - turn.at < TURN_EXPIRY_MS) {
      this.#turns.set(turn.agent, turn.key.slice(-TURN_KEY_CHARS));
      openSoon(this.#wake);
    } else {
      this.#turns.delete(turn.agent);
    }
  }

  readonly run: Effect.Effect<never> = Effect.gen({ self: this }, function* () {
    // A process that lived when the last host stopped may have ended unseen, as at a reboot.
    const unproved = new Set(yield* this.#recallTurns);
    const tell: ProcessOptions["tell"] = (agent, eventsNow) =>
      this.#options.tell(agent, () => {
        const events = eventsNow();
        if (events.some(({ type }) => type === "process")) unproved.delete(agent);
        return events;
      });
    const claude = new ClaudeProcesses({ ...this.#options, tell }, this.#turns);
    const codex = new CodexProcesses({ ...this.#options, tell }, this.#turns);
    for (;;) {
      yield* this.#wake.close;
      const watched = claude.watch(() => openSoon(this.#wake));
      yield* claude.check;
      yield* codex.check;
      for (const agent of [...unproved]) {
        const at = this.#options.now();
        yield* tell(agent, () => [{ type: "process", agent, key: `unknown:${at}`, at, state: "unknown" }]);
      }
      unproved.clear();
      const resting = watched ? RESTING_PAUSE_MS : UNWATCHED_PAUSE_MS;
      yield* Effect.race(this.#wake.await, Effect.sleep(claude.atWork || codex.atWork ? AT_WORK_PAUSE_MS : resting));
    }
  });

  /** A turn that was open before this host started is in no log that it reads again. */
  readonly #recallTurns = Effect.gen({ self: this }, function* () {
    const { link, machine, now } = this.#options;
    const { projects } = yield* link.persist(link.call("boardNow", {}));
    const work = projects.filter((card) => card.machine === machine).flatMap((card) => card.waitsOn);
    for (const { kind, agent } of work) {
      const { key } = partsOfAgentId(agent);
      if ((kind === "turn" || kind === "input") && !this.#turns.has(key)) this.#turns.set(key, `recalled:${now()}`);
    }
    return work.filter(({ kind }) => kind === "turn").map(({ agent }) => partsOfAgentId(agent).key);
  }).pipe(Effect.orElseSucceed(() => []));
}
