import { basename } from "node:path";
import * as Effect from "effect/Effect";
import { hasEnded, type LocalProcess } from "./liveness.ts";
import type { ProcessOptions, Turns } from "./processes.ts";
import { rolloutWriters } from "./rollout-writers.ts";

/** Ties each open Codex turn to the process that writes its rollout. Only that process's end proves anything. */
export class CodexProcesses {
  /** By the key of the turn's start. A turn whose writer was not found has an empty entry. */
  readonly #writers = new Map<string, LocalProcess | undefined>();
  readonly #options: ProcessOptions;
  readonly #turns: Turns;

  constructor(options: ProcessOptions, turns: Turns) {
    this.#options = options;
    this.#turns = turns;
  }

  get atWork(): boolean {
    return [...this.#writers.values()].some(Boolean);
  }

  readonly check: Effect.Effect<void> = Effect.gen({ self: this }, function* () {
    const { catalog, checkIn, tell, now } = this.#options;
    const open = [...this.#turns].flatMap(([agent, turn]) => {
      const copy = catalog.logsOf(agent).at(-1)?.copies[0];
      if (copy?.root.reader.program !== "codex") return [];
      return { agent, turn, id: JSON.stringify([agent, turn]), file: basename(copy.path) };
    });
    const ids = new Set(open.map(({ id }) => id));
    for (const id of this.#writers.keys()) if (!ids.has(id)) this.#writers.delete(id);
    const found = open.some(({ id }) => !this.#writers.has(id)) ? yield* rolloutWriters : undefined;

    for (const { agent, turn, id, file } of open) {
      const say = (state: "alive" | "gone") =>
        tell(agent, () =>
          this.#turns.get(agent) === turn
            ? [{ type: "process", agent, key: `${state}:${turn}`, at: now(), state }]
            : [],
        );
      if (!this.#writers.has(id)) {
        this.#writers.set(id, found?.get(file));
        if (found?.has(file)) yield* say("alive");
      }
      const writer = this.#writers.get(id);
      if (!writer || !hasEnded(writer)) continue;
      yield* checkIn;
      if (yield* say("gone")) this.#writers.set(id, undefined);
    }
  });
}
