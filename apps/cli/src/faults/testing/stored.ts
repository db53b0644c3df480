import { runHost } from "@wakeline/host/host";
import { holdReads } from "@wakeline/host/reading/hold-reads";
import { remoteRelay } from "@wakeline/host/relay/remote";
import { pgliteLayer, Service, serviceLayer } from "@wakeline/service";
import type { AgentId, Entry, HoldingRelay, Input } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { Machine } from "../../testing/cli.ts";

export interface Address {
  readonly url: string;
  readonly token: string;
}

export const through = <A, E>(address: Address, use: (relay: HoldingRelay) => Effect.Effect<A, E>) =>
  Effect.runPromise(Effect.scoped(Effect.flatMap(remoteRelay(address), use)));

export const transcriptOf = (relay: HoldingRelay, request: Input<"transcriptNow">) =>
  Effect.gen(function* () {
    const entries: Entry[] = [];
    for (let page = yield* relay.call("transcriptNow", request); ;) {
      entries.push(...page.entries);
      if (!page.more) return { ...page, entries };
      page = yield* relay.call("transcriptNow", { ...request, cursor: page.cursor });
    }
  });

/** Every transcript, whole. Places and revisions depend on how lines were batched, so they are left out. */
export const transcriptsOf = (relay: HoldingRelay) =>
  Effect.gen(function* () {
    const all: Record<AgentId, object> = {};
    for (const { id, project, parent, title } of (yield* relay.call("agentsNow", { limit: 1_000_000 })).agents) {
      const { entries, tokens } = yield* transcriptOf(relay, { agent: id, whole: true });
      const contents = entries.map(({ place: _place, revision: _revision, ...entry }) => entry);
      all[id] = JSON.parse(JSON.stringify({ project, parent, title, tokens, entries: contents }));
    }
    return all;
  });

/** The transcripts that a new store makes of these machines' logs, with nothing in its way. */
export const cleanImport = (hosts: readonly { name: string; machine: Machine }[]) =>
  Effect.gen(function* () {
    const service = yield* Service;
    const reading = yield* service.connect({ scope: "read" });
    const holding = yield* holdReads(reading);
    for (const { name, machine } of hosts) {
      const relay = holding(yield* service.connect({ scope: "machine", machine: name }));
      const folders = [
        { program: "claude", path: machine.claudeDir, found: true },
        { program: "codex", path: machine.codexDir, found: true },
      ];
      yield* Effect.scoped(Effect.flatMap(runHost({ relay, folders }), ({ imported }) => imported));
    }
    return yield* transcriptsOf(holding(reading));
  }).pipe(Effect.scoped, Effect.provide(Layer.provide(serviceLayer(), pgliteLayer())), Effect.runPromise);
