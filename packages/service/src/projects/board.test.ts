import { expect, layer } from "@effect/vitest";
import { EXPIRY, HELD_BY_SHELLS, SETTLE, TURN_END_GRACE } from "@wakeline/rules";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Layer from "effect/Layer";
import * as Scope from "effect/Scope";
import * as TestClock from "effect/testing/TestClock";
import { FIRST_RETRY_MS, LEASE_MS } from "../alerts/alerts.ts";
import { Database } from "../database/database.ts";
import { serviceLayer } from "../service.ts";
import { call, described, ended, prompted, reasonOf, reply, scene, sceneOn, shell } from "../testing/scene.ts";
import { anotherService, testDatabaseLayer } from "../testing/service.ts";
import { ACTIVITY_STEP_MS } from "./project.ts";

/** The board shows every project, so each test has empty tables and a service of its own. */
const alone = (test) => () =>
  Effect.gen(function* () {
    yield* (yield* Database).script("drop schema public cascade; create schema public; discard plans");
    yield* Effect.provide(Effect.scoped(Effect.gen(test)), Layer.fresh(serviceLayer()));
  });

const host = (hello = {}, options = {}) =>
  Effect.tap(scene(options), (host) => Effect.andThen(host.hello(hello), host.caughtUp));
const boardOf = ({ relay }, past?) => relay.call("boardNow", { cursor: past?.cursor });
const kinds = (alerts) => alerts.map((alert) => alert.kind);
const round = [described(), ...prompted(), reply("Done"), ended()];

layer(testDatabaseLayer(), { timeout: 120_000 })("the board", (it) => {
  it.effect(
    "tells a sender of alerts of edges and alerts, and of no card",
    alone(function* () {
      const { relay, send, watch, claim } = yield* host();
      const read = (past?) => relay.call("boardNow", { cursor: past?.cursor, claimsOnly: true });
      yield* send([described(), ...prompted()]);
      const [first, heard] = [yield* read(), yield* watch("claims")];
      expect(first).toMatchObject({ projects: [], claim: true });
      yield* send([reply("Working on it")]);
      expect([heard.count, (yield* read(first)).holds]).toEqual([0, true]);

      yield* send([{ type: "inputNeeded", need: "question" }]);
      const asked = yield* read(first);
      expect([heard.count, asked.claim, kinds(yield* claim())]).toEqual([1, true, ["needs-input"]]);

      yield* send([ended()]);
      expect(heard.count).toBe(2);
      expect(yield* read(asked)).toMatchObject({ holds: true, claim: false, wakeIn: SETTLE + 1 });
      yield* TestClock.adjust(SETTLE + 1);
      expect(yield* read(asked)).toMatchObject({ holds: false, claim: true, projects: [] });
    }),
  );

  it.effect(
    "gives only changed cards, and is not signalled for activity alone",
    alone(function* () {
      const mine = yield* scene();
      yield* mine.send([described(), ...prompted()]);
      yield* (yield* scene()).send([described(), ...prompted()]);
      const first = yield* boardOf(mine);
      expect(first).toMatchObject({ whole: true, holds: false, projects: { length: 2 } });

      const heard = yield* mine.watch("board");
      yield* TestClock.adjust(ACTIVITY_STEP_MS - 1);
      yield* mine.send([call("1")]);
      expect([heard.count, (yield* boardOf(mine, first)).holds]).toEqual([0, true]);
      yield* TestClock.adjust(1);
      yield* mine.send([call("2")]);
      expect(heard.count).toBe(1);
      expect(yield* boardOf(mine, first)).toMatchObject({ whole: false, projects: [{ machine: mine.machine }] });
    }),
  );

  it.effect(
    "passes the settle edge in a read, and asks for a claim once",
    alone(function* () {
      const mine = yield* host();
      yield* mine.log(round);
      const working = yield* boardOf(mine, yield* boardOf(mine));
      expect(working).toMatchObject({ holds: true, wakeIn: SETTLE + 1, claim: false });
      yield* TestClock.adjust(SETTLE);
      expect(yield* boardOf(mine, working)).toMatchObject({ holds: true, wakeIn: 1 });
      expect(yield* mine.claim()).toEqual([]);
      yield* TestClock.adjust(1);
      const settled = yield* boardOf(mine, working);
      expect(settled).toMatchObject({ claim: true, projects: [{ status: "finished", unseen: true }] });
      expect(yield* boardOf(mine, settled)).toMatchObject({ holds: true, claim: false, projects: [] });
      expect(yield* mine.claim()).toMatchObject([
        { kind: "finished", agent: mine.idOf(), project: { name: "app" }, text: { message: "Done" } },
      ]);
      expect(yield* mine.card).toEqual(settled.projects[0]);
    }),
  );

  it.effect(
    "asks for a claim at an edge that leaves the card as it was",
    alone(function* () {
      const mine = yield* host();
      yield* mine.log([described(), ...prompted(), shell("make test"), ended()]);
      const held = yield* boardOf(mine);
      yield* TestClock.adjust(HELD_BY_SHELLS + 1);
      expect((yield* boardOf(mine, held)).claim).toBe(true);
      expect(yield* mine.claim()).toMatchObject([{ kind: "stalled", jobs: ["make"], text: { jobs: ["make test"] } }]);
    }),
  );

  it.effect(
    "shares a seen mark, which covers no later round",
    alone(function* () {
      const [mine, other] = [yield* scene(), yield* scene()];
      yield* mine.send(round);
      yield* TestClock.adjust(SETTLE + 1);
      yield* other.relay.call("markSeen", { project: (yield* mine.card).id, round: 99 });
      expect((yield* mine.card).unseen).toBe(false);
      yield* mine.send(round);
      yield* TestClock.adjust(SETTLE + 1);
      expect((yield* mine.card).unseen).toBe(true);
      expect(yield* reasonOf(other.relay.call("markSeen", { project: "none", round: 1 }))).toBe("not-found");
    }),
  );

  it.effect(
    "stops a project's clock while its host is away, so that late lines still count",
    alone(function* () {
      const session = yield* Scope.make();
      const first = yield* Scope.provide(host({}, { machine: "laptop" }), session);
      yield* first.log([described(), ...prompted(), { type: "turnClosing" }]);
      const leftAt = yield* first.now;
      yield* Scope.close(session, Exit.void);

      const other = yield* host();
      yield* TestClock.adjust(2 * TURN_END_GRACE);
      const back = yield* scene({ machine: "laptop" });
      expect(yield* back.card).toMatchObject({ status: "working", offlineSince: leftAt });
      expect((yield* back.read()).status).toBe("working");
      yield* back.send([{ type: "process", state: "alive" }], { project: undefined });
      yield* back.hello();
      expect(yield* back.card).toMatchObject({ status: "working", catchingUp: true });
      expect([...(yield* back.claim(other.channels)), ...(yield* back.claim())]).toEqual([]);

      const source = { id: "more", to: { offset: 1, fingerprint: "f", state: "" } };
      yield* back.send([{ ...call("late"), at: leftAt + 1000 }], { source, behind: true });
      yield* back.caughtUp;
      expect(yield* back.claim()).toEqual([]);
      expect(yield* back.card).toMatchObject({ status: "working" });
    }),
  );

  it.effect(
    "finishes a project that no host follows, though its machine's host is off",
    alone(function* () {
      const piped = yield* scene({ machine: (yield* Effect.scoped(host())).machine });
      yield* piped.send(round, { stream: true });
      yield* TestClock.adjust(SETTLE + 1);
      const { status, offlineSince, catchingUp } = yield* piped.card;
      expect([status, offlineSince, catchingUp]).toEqual(["finished", undefined, undefined]);
    }),
  );

  it.effect.each([
    ["at rest", round, "finished", true],
    ["with its last finish not yet written", round, "finished", false],
    ["at work", [described(), ...prompted()], "working", true],
  ])("lets a stream finish a project only if its host left it at rest: %s", ([, logged, status, claims]) =>
    alone(function* () {
      const { machine } = yield* Effect.scoped(
        Effect.tap(host(), ({ log, claim }) =>
          Effect.all([log(logged), TestClock.adjust(1000), claims ? claim() : Effect.void]),
        ),
      );
      const piped = yield* scene({ machine });
      yield* piped.send([{ type: "inputGiven", agent: "b" }]);
      yield* piped.send(
        round.map((event) => ({ ...event, agent: "b" })),
        { stream: true },
      );
      yield* TestClock.adjust(SETTLE + 1);
      const card = yield* piped.card;
      expect([card.status, card.lastRound?.number]).toEqual([status, status === "finished" ? 2 : undefined]);
    })(),
  );

  it.effect(
    "shows the expiry of work whose host never comes back",
    alone(function* () {
      const mine = yield* Effect.scoped(Effect.tap(host(), ({ log }) => log([described(), ...prompted()])));
      yield* TestClock.adjust(EXPIRY);
      expect((yield* mine.card).status).toBe("working");
      yield* TestClock.adjust(1);
      expect(yield* mine.card).toMatchObject({ status: "interrupted", agents: [{ status: "interrupted" }] });
      expect((yield* mine.relay.call("agentsNow", { prefix: "a@" })).agents).toMatchObject([{ status: "interrupted" }]);
    }),
  );

  it.effect(
    "leaves a sweep open that began while its host's `caughtUp` was still being written",
    alone(function* () {
      const mine = yield* scene();
      yield* mine.hello();
      yield* Effect.all([mine.caughtUp, mine.log(round, { behind: true })], { concurrency: 2 });
      yield* TestClock.adjust(SETTLE + 1);
      expect(yield* mine.claim()).toEqual([]);
      yield* mine.log([]);
      yield* TestClock.adjust(SETTLE + 1);
      expect(kinds(yield* mine.claim())).toEqual(["finished"]);
    }),
  );

  it.effect(
    "alerts again after a first run on a clock that was far ahead",
    alone(function* () {
      yield* TestClock.setTime(EXPIRY);
      const mine = yield* host();
      yield* TestClock.setTime(0);
      yield* mine.hello();
      yield* mine.caughtUp;
      yield* mine.log(round);
      yield* TestClock.adjust(SETTLE + 1);
      expect(kinds(yield* mine.claim())).toEqual(["finished"]);
    }),
  );

  it.effect(
    "alerts for what ended while the host was off, and never for history from before its first run",
    alone(function* () {
      yield* TestClock.adjust(60_000);
      const mine = yield* host({}, { skew: 1_000_000 });
      const firstRun = yield* mine.now;
      yield* mine.log(round.map((event) => ({ ...event, at: firstRun - 30_000 })));
      expect([yield* mine.claim(), (yield* mine.card).unseen]).toEqual([[], false]);
      yield* TestClock.adjust(60_000);
      yield* mine.hello();
      yield* mine.log(
        round.map((event) => ({ ...event, at: firstRun + 30_000 })),
        { behind: true },
      );
      yield* mine.caughtUp;
      expect([kinds(yield* mine.claim()), (yield* mine.card).unseen]).toEqual([["finished"], true]);
    }),
  );

  it.effect(
    "frees an open job when a new pattern names it",
    alone(function* () {
      const mine = yield* host();
      yield* mine.log([described(), ...prompted(), shell("./bin/own-daemon"), ended()]);
      yield* TestClock.adjust(10_000);
      expect(yield* mine.claim()).toEqual([]);
      yield* mine.hello({ servicePatterns: ["own-daemon"] });
      yield* mine.caughtUp;
      expect(kinds(yield* mine.claim())).toEqual(["finished"]);
      expect(yield* mine.card).toMatchObject({ status: "finished", services: [{ label: "./bin/own-daemon" }] });
    }),
  );

  it.effect(
    "leases an alert once for each channel, until it is sent",
    alone(function* () {
      const [mine, other] = [yield* host({ channels: ["hook", "desk"] }), yield* host({ channels: ["hook"] })];
      const claim = ({ relay }, channel) => relay.call("claimAlerts", { channels: [channel] });
      yield* mine.log([described(), ...prompted(), ended("failed")]);
      const both = yield* Effect.all([claim(mine, "hook"), claim(other, "hook")], { concurrency: 2 });
      const [leased, ...others] = both.flatMap(({ claims }) => claims);
      expect([leased.alert.kind, others]).toEqual(["failed", []]);
      expect((yield* claim(mine, "desk")).claims).toEqual([{ ...leased, channel: "desk" }]);
      expect((yield* claim(mine, "named later")).claims).toEqual([]);

      const acknowledge = (sent) =>
        other.relay.call("acknowledgeAlert", { alert: leased.alert.id, channel: "hook", sent });
      for (const pause of [LEASE_MS, FIRST_RETRY_MS, 2 * FIRST_RETRY_MS]) {
        yield* TestClock.adjust(pause - 1);
        expect(yield* claim(other, "hook")).toEqual({ claims: [], wakeIn: 1 });
        yield* TestClock.adjust(1);
        expect((yield* claim(other, "hook")).claims).toEqual([leased]);
        yield* acknowledge(false);
      }
      yield* acknowledge(true);
      expect(yield* claim(mine, "hook")).toEqual({ claims: [] });
    }),
  );

  it.effect(
    "lets a service with no machine claim for projects that no host follows",
    alone(function* () {
      const relay = yield* (yield* anotherService()).connect({ scope: "admin" });
      const claim = Effect.map(relay.call("claimAlerts", { channels: ["own"] }), ({ claims }) => claims);
      const [piped, followed] = [yield* scene(), yield* host()];
      yield* claim;
      yield* piped.send(round);
      yield* followed.log(round);
      yield* TestClock.adjust(SETTLE + 1);
      expect(yield* claim).toMatchObject([{ alert: { project: { machine: piped.machine } } }]);
    }),
  );

  it.effect(
    "forgets an agent from its card, and refuses its log through any service",
    alone(function* () {
      const mine = yield* scene();
      const there = sceneOn(yield* (yield* anotherService()).connect({ scope: "admin", machine: "x" }), mine.machine);
      const forget = (key) => there.relay.call("forget", { agent: mine.idOf(key), confirm: true });
      yield* mine.send([described(), ...prompted("kept"), reply("older")].map((event) => ({ ...event, agent: "b" })));
      yield* mine.log([described(), ...prompted("secret"), reply("secret")]);
      const before = yield* boardOf(mine);
      yield* forget("a");
      const after = yield* boardOf(mine, before);
      expect(after).toMatchObject({ whole: true, projects: [{ agentCount: 1, lastReply: "older" }] });
      expect(JSON.stringify(after)).not.toContain("secret");
      expect(yield* reasonOf(mine.log([reply("more")]))).toBe("forgotten");
      yield* mine.send([described(), ...prompted("again")]);
      expect(yield* reasonOf(mine.read())).toBe("forgotten");
      yield* forget("b");
      expect(yield* boardOf(mine, after)).toMatchObject({ whole: true, projects: [] });
    }),
  );
});
