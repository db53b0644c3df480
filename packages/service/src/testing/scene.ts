import { randomUUID } from "node:crypto";
import { type Append, agentIdOf, type Entry, type Event, type Input, type Relay } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import { testRelay } from "./service.ts";

type Fields<Full = Event> = Full extends Event ? Omit<Full, "agent" | "key" | "at"> & Partial<Full> : never;

export const described = (fields = {}): Fields => ({ type: "agent", program: "claude", observed: true, ...fields });
export const prompted = (text = "Fix the build"): Fields[] => [
  { type: "turnStarted", by: "prompt" },
  { type: "prompt", from: "person", text },
];
export const reply = (text: string): Fields => ({ type: "reply", text });
export const call = (key: string): Fields => ({
  type: "call",
  key,
  tool: "Bash",
  action: "command",
  summary: "ls",
  input: [],
});
export const result = (call: string, output = "ok"): Fields => ({ type: "result", call, output });
export const ended = (outcome: "finished" | "failed" = "finished"): Fields => ({ type: "turnEnded", outcome });

export const shell = (command: string): Fields => ({ type: "jobStarted", job: command, kind: "shell", command });

export const texts = (entries: readonly Entry[]) => entries.map((entry) => ("text" in entry ? entry.text : entry.kind));
export const reasonOf = <A>(failing: Effect.Effect<A, { reason: string }>) =>
  Effect.map(Effect.flip(failing), (error) => error.reason);

/** Gives events their agent (`a` unless they name one), a key of their own and a time. */
export const stamped = (events: readonly Fields[], at: number) =>
  events.map((event) => ({ agent: "a", key: randomUUID(), at, ...event }) as Event);

/** One machine's view of a service, with a project at `/work/app`. `skew` is how far its clock is off. */
export function sceneOn(relay: Relay, machine: string, skew = 0) {
  const now = Effect.map(Clock.currentTimeMillis, (now) => now + skew);
  const idOf = (key = "a") => agentIdOf(key, machine);
  const send = (events: readonly Fields[], rest: Partial<Append> = {}) =>
    Effect.flatMap(now, (now) =>
      relay.call("append", { now, project: { path: "/work/app" }, events: stamped(events, now), ...rest }),
    );
  const read = (request: Partial<Input<"transcriptNow">> = {}) =>
    relay.call("transcriptNow", { agent: idOf(), ...request });
  const cards = Effect.map(relay.call("boardNow", {}), ({ projects }) =>
    projects.filter((card) => card.machine === machine),
  );
  const channels = [`desktop:${machine}`];
  let offset = 0;
  const mark = (offset: number) => ({ offset, fingerprint: "f" });

  return {
    relay,
    machine,
    channels,
    now,
    idOf,
    send,
    read,
    cards,
    card: Effect.map(cards, ([card]) => card),
    /** Appends as the next lines of one log. */
    log: (events: readonly Fields[], rest: Partial<Append> = {}) =>
      Effect.suspend(() => {
        const from = offset > 0 ? mark(offset) : undefined;
        return send(events, { source: { id: "log", from, to: { ...mark(++offset), state: "{}" } }, ...rest });
      }),
    /** The page past everything that there is now. */
    readPast: (key = "a") =>
      Effect.flatMap(read({ agent: idOf(key), from: "newest" }), ({ cursor }) => read({ agent: idOf(key), cursor })),
    readAll: (request: Partial<Input<"transcriptNow">> = {}) =>
      Effect.gen(function* () {
        const entries: Entry[] = [];
        for (let page = yield* read(request); ; page = yield* read({ ...request, cursor: page.cursor })) {
          entries.push(...page.entries);
          if (!page.more) return entries;
        }
      }),
    hello: (rest: Partial<Input<"hello">> = {}) =>
      Effect.flatMap(now, (now) =>
        relay.call("hello", { now, startedAt: now, folders: [], servicePatterns: [], channels, ...rest }),
      ),
    caughtUp: Effect.flatMap(now, (now) => relay.call("caughtUp", { now })),
    /** Claims this machine's own alerts; a shared service also has those of other tests. */
    claim: (named = channels) =>
      Effect.map(relay.call("claimAlerts", { channels: named }), ({ claims }) =>
        claims.map(({ alert }) => alert).filter(({ project }) => project.machine === machine),
      ),
    /** Subscribes, and gives an effect that waits for the first signal after that. */
    nextSignal: (topic: Parameters<Relay["watch"]>[0]) =>
      Effect.flatMap(Latch.make(), (latch) =>
        Effect.as(
          relay.watch(topic, () => latch.openUnsafe()),
          latch.await,
        ),
      ),
    /** Counts the signals on a topic. */
    watch: (topic: Parameters<Relay["watch"]>[0]) =>
      Effect.suspend(() => {
        const heard = { count: 0 };
        return Effect.as(
          relay.watch(topic, () => heard.count++),
          heard,
        );
      }),
  };
}

export const scene = ({ machine = `m-${randomUUID()}`, skew = 0 } = {}) =>
  Effect.map(testRelay({ machine }), (relay) => sceneOn(relay, machine, skew));
