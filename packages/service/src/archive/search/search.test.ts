import { expect, layer } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import * as fc from "fast-check";
import { Database } from "../../database/database.ts";
import { testServiceLayer } from "../../testing/service.ts";
import { history, prompt, ran, reply } from "../testing/history.ts";
import { indexSlice } from "./blocks.ts";

const matches = (hits) => hits.map(({ snippet }) => snippet.match);

layer(testServiceLayer(), { timeout: 60_000 })("search", (it) => {
  it.effect("finds a line as soon as it is written, with its place and the text around it", () =>
    Effect.gen(function* () {
      const { relay, say, hits } = yield* history;
      const agent = yield* say("a", [prompt("Fix it")]);
      expect(yield* hits("file-store")).toEqual([]);
      yield* say("a", [reply("See src/File-Store.ts now")]);
      const [hit] = yield* hits("file-store");
      expect(hit).toMatchObject({
        agent,
        title: "Fix it",
        role: "reply",
        project: { path: "/app", name: "app" },
        snippet: { before: "See src/", match: "File-Store", after: ".ts now" },
      });
      expect(yield* relay.call("entryNow", { agent, place: hit.place })).toMatchObject({ kind: "reply" });
    }),
  );

  it.effect("finds any script in any case, from one character up, and takes no character as a wildcard", () =>
    Effect.gen(function* () {
      const { relay, say, hits } = yield* history;
      const text = `修复登录 ÉCOLE Привет ΟΔΟΣ İz 😀 100% a_b C:\\dir "it's" nul\0x line\nbreak`;
      const agent = yield* say("a", [prompt(text), ran("true", text)]);
      const found = ["修", "登录", "école", "пРИВЕТ", "οδος", "İZ", "😀", "%", "a_b", "c:\\D", `"it's"`, "\0x", "e\nb"];
      for (const needle of found) {
        const roles = (yield* hits(needle, { agent })).map(({ role }) => role);
        expect([needle, roles]).toEqual([needle, ["output", "prompt"]]);
      }
      for (const needle of ["修登", "1%", "a_c", "_b_", "\\n", '\\"', "kind", "'; --"]) {
        expect([needle, yield* hits(needle, { agent })]).toEqual([needle, []]);
        expect(yield* relay.call("find", { agent, text: needle })).toEqual({ places: [] });
      }
      expect(matches(yield* hits("😀"))).toEqual(["😀"]);
    }),
  );

  it.effect("reaches past what a page carries, and searches output only within a project or when asked", () =>
    Effect.gen(function* () {
      const { relay, say, card, hits } = yield* history;
      const filler = "x".repeat(40_000);
      const agent = yield* say("a", [
        prompt(`${filler} far-prompt`),
        ran(`cat <<E\n${filler} far-command`, `${filler} far-output`),
        { type: "thinking", text: "far-thought" },
      ]);
      expect((yield* hits("far-")).map(({ role }) => role)).toEqual(["call", "prompt"]);
      expect(yield* hits("far-output")).toEqual([]);
      expect(yield* hits("far-output", { project: (yield* card()).id })).toHaveLength(1);
      expect(yield* hits("far-output", { roles: ["output"] })).toHaveLength(1);
      expect((yield* relay.call("find", { agent, text: "FAR-" })).places).toHaveLength(3);
    }),
  );

  it.effect("filters by project, agent with its workers, role and time", () =>
    Effect.gen(function* () {
      const { say, card, hits } = yield* history;
      const agent = yield* say("a", [prompt("pear", { at: 100 })]);
      yield* say("w", [prompt("x", { from: "agent" }), reply("peaR", { at: 200 })], { parent: "a" });
      yield* say("b", [prompt("PEAR", { at: 300 })], { path: "/other" });
      expect(matches(yield* hits("pear"))).toEqual(["PEAR", "peaR", "pear"]);
      expect(matches(yield* hits("pear", { agent }))).toEqual(["peaR", "pear"]);
      expect(matches(yield* hits("pear", { project: (yield* card("/other")).id }))).toEqual(["PEAR"]);
      expect(matches(yield* hits("pear", { roles: ["reply"] }))).toEqual(["peaR"]);
      expect(matches(yield* hits("pear", { since: 100, until: 200 }))).toEqual(["peaR", "pear"]);
    }),
  );

  it.effect("gives the newest hits that a plain scan gives, over many blocks and slices", () =>
    Effect.gen(function* () {
      const { relay, say, card } = yield* history;
      const unit = fc.constantFrom(..."abcdefgHIJ 你好世界Жж");
      const texts = yield* Effect.promise(() =>
        fc.sample(fc.string({ unit, minLength: 200, maxLength: 400 }), { seed: 1, numRuns: 1500 }),
      );
      const events = texts.map((text, at) => reply(text, { at: at + 1 }));
      yield* say("a", [prompt("?"), ...events.filter((_, at) => at % 2 === 0)]);
      const agent = yield* say("b", [prompt("?"), ...events.filter((_, at) => at % 2 === 1)]);
      const project = (yield* card()).id;
      for (const [index, source] of texts.slice(0, 30).entries()) {
        const text = source.slice(50, 51 + (index % 8));
        const wanted = events.filter((event) => event.text.toLowerCase().includes(text.toLowerCase())).reverse();
        const { hits, more } = yield* relay.call("search", { text, project, limit: 20 });
        expect(hits.map(({ at }) => at)).toEqual(wanted.slice(0, 20).map(({ at }) => at));
        expect(more).toBe(wanted.length > 20);
        const { places } = yield* relay.call("find", { agent, text });
        expect(places).toHaveLength(wanted.filter(({ at }) => at % 2 === 0).length);
      }
    }),
  );

  it.effect("finds a reply once when an agent's log replaces its stream", () =>
    Effect.gen(function* () {
      const { say, hits } = yield* history;
      yield* say("a", [prompt("go"), reply("Retold")], { stream: true });
      expect(matches(yield* hits("retold"))).toEqual(["Retold"]);
      const to = { offset: 1, fingerprint: "f", state: "{}" };
      yield* say("a", [prompt("go"), reply("RETOLD")], { source: { id: "log", to } });
      expect(matches(yield* hits("retold"))).toEqual(["RETOLD"]);
    }),
  );

  it.effect("says that it is indexing until a backlog is done", () =>
    Effect.gen(function* () {
      const { relay, say } = yield* history;
      for (let count = 0; count < 50; count++) yield* say(`a${count}`, [prompt("backlog")]);
      const search = relay.call("search", { text: "backlog", limit: 100 });
      expect((yield* search).indexing).toBe(true);
      expect(yield* search).toMatchObject({ indexing: false, hits: { length: 50 } });
    }),
  );

  it.effect("indexes by itself once rows have moved", () =>
    Effect.gen(function* () {
      const { say } = yield* history;
      const database = yield* Database;
      yield* say("a", [prompt("unasked")]);
      const stored = database.query("select 1 from search_blocks where texts like '%unasked%'");
      expect(yield* stored).toEqual([]);
      yield* Effect.repeat(Effect.andThen(TestClock.adjust(5000), stored), { until: (rows) => rows.length === 1 });
    }),
  );

  it.effect("holds each text once when two services index one agent at the same time", () =>
    Effect.gen(function* () {
      const { say } = yield* history;
      const database = yield* Database;
      for (const text of ["one", "two"]) {
        const agent = yield* say("a", [prompt(`raced ${text}`)]);
        const [{ number }] = yield* database.query("select number from agents where id = $1::text", [agent]);
        yield* Effect.all([indexSlice(database, number), indexSlice(database, number)], { concurrency: 2 });
      }
      const blocks = yield* database.query("select texts from search_blocks where texts like '%raced%'");
      expect(blocks.flatMap(({ texts }) => texts.match(/raced \w+/g))).toEqual(["raced one", "raced two"]);
    }),
  );
});
