import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cursor } from "@wakeline/wire";
import type { Corpus } from "../corpus/corpus.ts";
import { MACHINE, type Server } from "../product/wakeline.ts";
import { sum, until } from "../run/measure.ts";

const IMPORTS_WITHIN_MS = 3_600_000;

/**
 * Follows the board as the page does. Gives the time from the start until these projects are there and up to date.
 * A card's own `catchingUp` would not tell: it comes back while that project's older history is sent.
 */
export async function boardShows(server: Server, projects: readonly string[]): Promise<number> {
  const missing = new Set(projects);
  let cursor: Cursor | undefined;
  await until("the board", async () => {
    const board = await server.call("boardSaid", { cursor });
    cursor = board.cursor;
    if (board.machines.some(({ catchingUp }) => catchingUp)) return false;
    for (const { path, status, lastRound } of board.projects) {
      if (status === "working" || !missing.delete(path)) continue;
      equal(status, "finished", `${path} shows as ${status} (${lastRound?.reason}), and its logs say finished.`);
    }
    return missing.size === 0;
  });
  return performance.now() - server.startedAt;
}

/** Gives the moment at which every byte of the corpus is stored. */
export function imported(server: Server, corpus: Corpus, machine = MACHINE): Promise<number> {
  const start = performance.now();
  const look = async () => {
    const { sources } = await server.call("sourcesNow", { machine });
    const own = sources.filter(({ project }) => !project?.includes("/live-"));
    const done = sum(own.map(({ offset }) => offset)) / corpus.bytes;
    if (done >= 1) return performance.now();
    // Asking is work for the store, so it asks seldom until the end is near.
    const elapsed = performance.now() - start;
    await sleep(Math.min((elapsed * (1 - done)) / 4, 5000));
    return undefined;
  };
  return until("the import", look, { everyMs: 25, withinMs: IMPORTS_WITHIN_MS });
}

/** The store holds the corpus and nothing else. Gives the store's size. */
export async function checkImport(server: Server, corpus: Corpus): Promise<{ storeMb: number }> {
  const { database, placeholders, unknownRecords } = await server.call("diagnose", {});
  deepEqual({ placeholders, unknownRecords }, { placeholders: [], unknownRecords: [] });
  equal(database.agents, corpus.logs, `The store has ${database.agents} agents of ${corpus.logs}.`);
  ok(database.entries > corpus.responses / 2, `The store has only ${database.entries} entries.`);
  const { rows } = await server.call("usage", { by: ["model"] });
  equal(sum(rows.map(({ responses }) => responses)), corpus.responses);
  return { storeMb: database.bytes / 2 ** 20 };
}

export const indexed = (server: Server): Promise<unknown> =>
  until("the search index", async () => !(await server.call("search", { text: "no such text" })).indexing, {
    everyMs: 250,
    withinMs: IMPORTS_WITHIN_MS,
  });
