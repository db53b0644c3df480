import { randomUUID } from "node:crypto";
import { agentIdOf } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { testRelay } from "../../testing/service.ts";

export const prompt = (text, fields = {}) => ({ type: "prompt", from: "person", text, ...fields });
export const reply = (text, fields = {}) => ({ type: "reply", text, ...fields });
export const used = (key, input, fields = {}) => ({
  type: "usage",
  key,
  model: "small",
  tokens: { input, output: 1, cacheRead: 0, cacheWrite: 0 },
  ...fields,
});

export function ran(command, output) {
  const key = randomUUID();
  const input = [{ name: "command", value: command }];
  return [
    { type: "call", key, tool: "Bash", action: "command", summary: command.split("\n")[0], input },
    { type: "result", call: key, output },
  ];
}

/** A machine of its own, whose agents say things through the real relay, each a millisecond after the last. */
export const history = Effect.gen(function* () {
  const machine = `m-${randomUUID()}`;
  const relay = yield* testRelay({ machine });
  let last = 0;

  const say = (agent, bodies, { path = "/app", parent = undefined, ...append } = {}) =>
    Effect.gen(function* () {
      const now = yield* Clock.currentTimeMillis;
      const events = [{ type: "agent", program: "claude", version: "2.0.0", parent }, ...bodies.flat()].map((body) => {
        last = Math.max(now, last + 1);
        return { agent, key: randomUUID(), at: last, ...body };
      });
      yield* relay.call("append", { now, project: { path }, events, ...append });
      return agentIdOf(agent, machine);
    });

  const card = (path = "/app") =>
    Effect.map(relay.call("boardNow", {}), ({ projects }) =>
      projects.find((project) => project.machine === machine && project.path === path),
    );

  /** The hits on this machine. */
  const hits = (text, filters = {}) =>
    Effect.map(relay.call("search", { text, ...filters }), (answer) =>
      answer.hits.filter(({ project }) => project.machine === machine),
    );

  return { machine, relay, say, card, hits };
});
