import { type Titling, titleMayLand, titleWindowEdge } from "@wakeline/rules";
import type { AgentId } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import { type Agent, betterTitle } from "../agents/agent.ts";
import type { Committer } from "../commit/committer.ts";
import { trim } from "../commit/recent-map.ts";
import { askForTitle, type TitleEndpoint } from "./endpoint.ts";

const REQUESTS_AT_ONCE = 4;
const ASKED_KEPT = 10_000;

/** Makes the titles that live agents lack. With no endpoint it makes none, and no read waits for one. */
export const makeTitles = (endpoint: TitleEndpoint | undefined) =>
  Effect.gen(function* () {
    const clock = yield* Clock.Clock;
    const wanted = yield* Queue.unbounded<Agent>();
    /** The window in which each agent's title was asked for: once in each is enough. */
    const asked = new Map<AgentId, number>();

    /** The end of the window in which the agent's title may land, while it is open. History's closed long ago. */
    const edge = ({ title, parent, startedAt, settledAt }: Agent, now: number): number | undefined => {
      const own: Titling = { awaitsTitle: endpoint !== undefined && !title, startedAt, settledAt };
      const [root, worker] = parent === undefined ? [own, undefined] : [undefined, own];
      return titleMayLand(now, root, worker) ? titleWindowEdge(root, worker) : undefined;
    };

    const changed = (agents: readonly { readonly agent: Agent }[]) => {
      for (const { agent } of endpoint ? agents : []) {
        const window = edge(agent, clock.currentTimeMillisUnsafe());
        if (window === undefined || !agent.firstPrompt || asked.get(agent.id) === window) continue;
        asked.set(agent.id, window);
        trim(asked, ASKED_KEPT);
        Queue.offerUnsafe(wanted, agent);
      }
    };

    const titleNext = (endpoint: TitleEndpoint, committer: Committer) =>
      Effect.gen(function* () {
        const agent = yield* Queue.take(wanted);
        const now = yield* Clock.currentTimeMillis;
        const window = edge(agent, now);
        if (window === undefined) return;
        const text = yield* Effect.timeoutOrElse(askForTitle(endpoint, agent), {
          duration: window - now,
          orElse: () => Effect.fail("the endpoint took too long"),
        });
        const land = committer.submit((draft) => {
          const current = draft.agent(agent.id);
          if (current)
            draft.putAgent({ ...current, title: betterTitle(current.title, { text, by: "generator", at: 0 }) });
          return undefined;
        });
        yield* Effect.mapError(land, ({ reason }) => `the store is ${reason}`);
      }).pipe(Effect.catch((why) => Effect.logWarning(`No title was generated: ${why}.`)));

    const start = (committer: Committer) =>
      endpoint
        ? Effect.replicateEffect(
            titleNext(endpoint, committer).pipe(Effect.forever, Effect.forkScoped),
            REQUESTS_AT_ONCE,
            { discard: true },
          )
        : Effect.void;

    return { edge, changed, start };
  });
