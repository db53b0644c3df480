import { expect, layer } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "../database/database.ts";
import { call, described, ended, prompted, reply, result, sceneOn, texts } from "../testing/scene.ts";
import { anotherService, testServiceLayer } from "../testing/service.ts";
import { REST_MS } from "./cache.ts";

layer(testServiceLayer(), { timeout: 120_000 })("the cache of rows", (it) => {
  it.effect("keeps an agent at work, and lets go of one that rests, which then goes on where it was", () =>
    Effect.gen(function* () {
      const database = yield* Database;
      let loads = 0;
      const query = (text, parameters) => {
        if (text.includes("load_rows")) loads++;
        return database.query(text, parameters);
      };
      const service = yield* Effect.provideService(anotherService(), Database, { ...database, query });
      const [busy, resting] = yield* Effect.forEach(["busy", "resting"], (machine) =>
        Effect.map(service.connect({ scope: "admin", machine }), (relay) => sceneOn(relay, machine)),
      );
      for (const { log } of [busy, resting]) yield* log([described(), ...prompted("Go"), call("c1")]);

      loads = 0;
      for (let minutes = 0; minutes < 4; minutes++) {
        yield* TestClock.adjust(REST_MS / 2);
        yield* busy.log([reply("Still here")]);
      }
      expect(loads).toBe(0);

      yield* resting.log([result("c1"), reply("Back"), ended()]);
      expect(loads).toBeGreaterThan(0);
      const entries = yield* resting.readAll();
      expect(texts(entries)).toEqual(["Go", "call", "Back", "end"]);
      expect(entries[1].result.output).toBe("ok");
    }),
  );
});
