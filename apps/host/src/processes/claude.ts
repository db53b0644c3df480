import { join } from "node:path";
import type { Event } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { writtenAt } from "../logs/catalog.ts";
import { findProcess, hasEnded } from "./liveness.ts";
import type { ProcessOptions, Turns } from "./processes.ts";
import { isEntryName, Registry, type Session } from "./registry.ts";

/** The registry flashes `idle` between a job's end and the turn that it wakes. */
export const STEADY_IDLE_MS = 3000;

/** Tells the service what Claude Code's registry knows and its logs do not. */
export class ClaudeProcesses {
  readonly #registry: Registry;
  readonly #options: ProcessOptions;
  readonly #turns: Turns;

  constructor(options: ProcessOptions, turns: Turns) {
    this.#options = options;
    this.#turns = turns;
    const roots = options.roots.filter(({ reader }) => reader.program === "claude");
    this.#registry = new Registry(roots.map(({ path }) => join(path, "sessions")));
  }

  /** Whether something can change with no file changing. */
  get atWork(): boolean {
    return [...this.#registry.sessions.values()].some((session) => {
      const { entry, process, listed, moved } = session;
      if (process === "ended" || (process === "unknown" && !moved)) return false;
      if (!listed) return true;
      if (entry.status === undefined) return this.#turns.has(entry.agent);
      return !entry.interactive || entry.status !== "idle" || this.#quietFor(session, entry.agent) < 2 * STEADY_IDLE_MS;
    });
  }

  /** Watches the registry folders that exist, and says whether all do. */
  watch(onChange: () => void): boolean {
    const { watches } = this.#options;
    for (const folder of this.#registry.folders) {
      watches.add(folder, ({ name }) => {
        // The folder itself is gone.
        if (name === undefined || name === "sessions") watches.remove(folder);
        if (name === undefined || name === "sessions" || isEntryName(name)) onChange();
      });
    }
    return this.#registry.folders.every((folder) => watches.has(folder));
  }

  readonly check: Effect.Effect<void> = Effect.gen({ self: this }, function* () {
    const { sessions } = this.#registry;
    this.#registry.read(this.#options.now());
    for (const session of sessions.values()) {
      session.process ??= yield* findProcess(session.entry);
      if (typeof session.process === "object" && hasEnded(session.process)) session.process = "ended";
    }
    for (const [id, session] of sessions) {
      if (session.process === "ended") yield* this.#tellEnd(session);
      else yield* this.#tellState(session);
      // A container that shares the folder removes the entries of processes that it cannot see, so one that still
      // runs is kept until it ends.
      if (!session.listed && typeof session.process === "string") sessions.delete(id);
    }
  });

  #tellEnd(session: Session): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      for (const agent of session.agents) {
        yield* this.#options.checkIn;
        yield* this.#tell(session, agent, "end", () =>
          this.#registry.runsElsewhere(agent, session) ? undefined : this.#process(session, agent, "gone", ""),
        );
      }
      session.agents.clear();
    });
  }

  #tellState(session: Session): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      for (const agent of session.agents) {
        // The rule forgets an agent that has no work, so each turn is told anew.
        const turn = this.#turns.get(agent);
        if (turn !== undefined && typeof session.process === "object") {
          yield* this.#tell(session, agent, "alive", () => this.#process(session, agent, "alive", turn));
        }
        yield* this.#tell(session, agent, "input", () => this.#input(session, agent));
        const idle = () => this.#idle(session, agent);
        if (this.#isNew(session, agent, "idle", idle())) {
          yield* this.#options.checkIn;
          yield* this.#tell(session, agent, "idle", idle);
        }
      }
    });
  }

  #input(session: Session, agent: string): Event | undefined {
    const { entry, since, listed, moved, told } = session;
    const need = listed && entry.agent === agent && (moved || session.process !== "unknown") ? entry.need : undefined;
    const last = told.get(`input:${agent}`);
    const asked = last?.startsWith("needed:") === true;
    const at = this.#options.now();
    if (!need) return asked ? { type: "inputGiven", agent, key: `given:${last}`, at } : undefined;
    if (asked && !session.moved) return undefined;
    // An entry that was waiting already is named by its own time, so that a restart does not ask twice.
    const moment = moved ? since : (entry.updatedAt ?? since);
    return { type: "inputNeeded", agent, key: `needed:${entry.pid}:${moment}`, at, need };
  }

  #idle(session: Session, agent: string): Event | undefined {
    const { entry, since, listed, moved } = session;
    // With a shell left, such as a dev server, the registry never says `idle`. `shell` still says that no turn runs.
    const cutTurn = entry.status === "shell" ? this.#turns.get(agent) : undefined;
    if (!listed || !entry.interactive || (entry.status !== "idle" && cutTurn === undefined)) return undefined;
    if ((session.process === "unknown" && !moved) || this.#registry.runsElsewhere(agent, session)) return undefined;
    const steady = this.#options.catalog.logsOf(agent).length > 0 && this.#quietFor(session, agent) >= STEADY_IDLE_MS;
    if (!steady) return undefined;
    if (cutTurn === undefined) return this.#process(session, agent, "idle", String(since));
    return { type: "turnEnded", outcome: "interrupted", agent, key: `cut:${cutTurn}`, at: this.#options.now() };
  }

  #quietFor({ since }: Session, agent: string): number {
    return this.#options.now() - Math.max(since, ...this.#options.catalog.logsOf(agent).map(writtenAt));
  }

  #process({ entry }: Session, agent: string, state: "alive" | "idle" | "gone", occasion: string): Event {
    const key = `${state}:${entry.pid}:${entry.startedAt ?? ""}:${occasion}`;
    return { type: "process", agent, key, at: this.#options.now(), state };
  }

  #isNew({ told }: Session, agent: string, subject: string, event: Event | undefined): event is Event {
    return event !== undefined && told.get(`${subject}:${agent}`) !== event.key;
  }

  /** Says it once, and only if it still holds when its turn comes. */
  #tell(session: Session, agent: string, subject: string, eventNow: () => Event | undefined): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      let event = eventNow();
      if (!this.#isNew(session, agent, subject, event)) return;
      const sent = yield* this.#options.tell(agent, () => {
        this.#registry.read(this.#options.now());
        event = eventNow();
        return event ? [event] : [];
      });
      if (sent && event) session.told.set(`${subject}:${agent}`, event.key);
    });
  }
}
