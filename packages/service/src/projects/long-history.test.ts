import { expect, layer } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "../database/database.ts";
import { call, described, ended, prompted, result, scene, stamped } from "../testing/scene.ts";
import { testServiceLayer } from "../testing/service.ts";
import { LONG_LOG_FACTS } from "./long-history.ts";

const DAY = 86_400_000;
const ROUNDS = LONG_LOG_FACTS / 4;

/** Each round is held by a shell, which outlasts a second prompt and whose end begins a third turn. */
const roundsFrom = (start) =>
  Array.from({ length: ROUNDS }, (_, n) => [
    ...stamped(prompted(), start + n * 60_000),
    ...stamped([call(`c${n}`), result(`c${n}`)], start + n * 60_000),
    ...stamped(
      [{ type: "jobStarted", job: `j${n}`, call: `c${n}`, kind: "shell", command: "make" }, ended()],
      start + n * 60_000,
    ),
    ...stamped([...prompted(), ended()], start + n * 60_000 + 4000),
    ...stamped(
      [{ type: "turnStarted", by: "notice" }, { type: "notice", job: `j${n}`, status: "completed" }, ended()],
      start + n * 60_000 + 9000,
    ),
  ]).flat();

const waitingBytes = Effect.flatMap(Database, (database) =>
  Effect.map(
    database.query("select coalesce(sum(length(facts)), 0) as bytes from waiting_facts"),
    ([{ bytes }]) => bytes,
  ),
);

layer(testServiceLayer(), { timeout: 120_000 })("a very long log", (it) => {
  it.effect.each([
    ["from before the first run is applied in parts", { firstRun: 0, newer: false, inParts: true, rounds: ROUNDS }],
    ["that is older than the project's last round too", { firstRun: 0, newer: true, inParts: true, rounds: 1 }],
    ["that may hold alerts waits whole", { firstRun: 10 * DAY, newer: false, inParts: false, rounds: ROUNDS }],
  ])("%s", ([, { firstRun, newer, inParts, rounds }]) =>
    Effect.gen(function* () {
      yield* TestClock.adjust(20 * DAY);
      const { log, send, card, hello, caughtUp, readAll, ...rest } = yield* scene();
      const now = yield* rest.now;
      yield* hello({ startedAt: now - firstRun, channels: [] });
      if (newer)
        yield* send([described(), ...prompted(), ended()].map((event) => ({ ...event, agent: "b", at: now - DAY })));

      const events = [described({ at: now - 9 * DAY }), ...roundsFrom(now - 9 * DAY)];
      const sizes = [];
      while (events.length > 0) {
        yield* log(events.splice(0, 1000), { behind: true });
        sizes.push(yield* waitingBytes);
        expect((yield* card).unseen).toBeFalsy();
      }
      expect(sizes.some((size, index) => size < sizes[index - 1] / 2)).toBe(inParts);
      yield* log([]);
      yield* caughtUp;

      expect(yield* card).toMatchObject({ status: "finished", lastRound: { number: rounds, outcome: "finished" } });
      const jobs = (yield* readAll()).flatMap(({ job }) => job?.status ?? []);
      expect(jobs).toEqual(Array(ROUNDS).fill("completed"));
    }),
  );
});
