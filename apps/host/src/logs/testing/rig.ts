import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ClaudeLog } from "@wakeline/agents/claude/testing/log";
import { CodexWriter } from "@wakeline/agents/writers/codex";
import { Tape } from "@wakeline/agents/writers/tape";
import { testRelay, testServiceLayer } from "@wakeline/service/testing/service";
import { agentIdOf, appendSchema, type Cursor, type Input, type Relay, RelayError } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as Schema from "effect/Schema";
import * as Scope from "effect/Scope";
import { afterAll, expect, onTestFinished } from "vitest";
import { runHost } from "../../host.ts";
import { skippingClock } from "./clock.ts";
import { append, tempFolder } from "./folder.ts";

const { clock, now, skip } = skippingClock();
const runtime = ManagedRuntime.make(Layer.provideMerge(testServiceLayer(), Layer.succeed(Clock.Clock, clock)));
afterAll(() => runtime.dispose());

const validate = Schema.decodeUnknownSync(appendSchema);
export const failure = (reason) => new RelayError({ reason, message: `The test says ${reason}` });

/** Polls, and moves the clock on between looks so that no pause of the host's is waited out. */
export const eventually = (look, stepMs = 250) =>
  expect.poll(
    () => {
      skip(stepMs);
      return look();
    },
    { interval: 10, timeout: 20_000 },
  );

/** A machine of its own on the file's service: two config folders, a host that can be restarted, and its link. */
export async function makeRig({ records = true } = {}) {
  const home = tempFolder();
  const machine = `m-${randomUUID()}`;
  const claudeDir = join(home, "claude");
  const codexDir = join(home, "codex");
  for (const folder of [join(claudeDir, "projects"), join(claudeDir, "sessions"), join(codexDir, "sessions")]) {
    mkdirSync(folder, { recursive: true });
  }
  const run = (effect) => runtime.runPromise(effect);
  const scope = await run(Scope.make());
  const reader = await run(Scope.provide(testRelay({ machine }), scope));
  const call = (name, input = {}) => run(reader.call(name, input));
  const signals = new Set();
  const alerts = [];
  let hostScope: Scope.Closeable | undefined;
  let hello: Input<"hello">;
  let session: Relay;

  const linkTo = (relay) => ({
    call: (name, input) =>
      Effect.suspend(() => {
        if (name === "hello") hello = input;
        if (name === "append") validate(input);
        const send = Effect.tap(
          relay.call(name, input),
          Effect.sync(() => records && rig.calls.push({ name, ...input })),
        );
        return rig.intercept?.(name, input, send) ?? send;
      }),
    watch: (topic, moved) =>
      Effect.tap(
        relay.watch(topic, moved),
        Effect.sync(() => signals.add(moved)),
      ),
  });

  const rig = {
    home,
    machine,
    claudeDir,
    codexDir,
    call,
    run,
    now,
    skip,
    host: undefined,
    /** The host's calls that succeeded. */
    calls: [],
    warnings: [],
    progress: [],
    /** May give an effect to run in place of `send`. */
    intercept: undefined,
    appends: () => rig.calls.filter(({ name }) => name === "append"),
    events: (type) => rig.appends().flatMap(({ events }) => events.filter((event) => event.type === type)),

    async launch(options = {}) {
      await rig.stop();
      hostScope = await run(Scope.make());
      session = await run(Scope.provide(testRelay({ machine }), hostScope));
      const folders = [
        { program: "claude", path: claudeDir, found: true },
        { program: "codex", path: codexDir, found: true },
      ];
      const onProgress = (progress) => rig.progress.push(progress);
      const logger = Logger.make(({ message }) => rig.warnings.push(String(message)));
      const host = runHost({ relay: linkTo(session), folders, channels: [machine], onProgress, ...options });
      const logged = Effect.provideService(host, Logger.CurrentLoggers, new Set([logger]));
      rig.host = await run(Scope.provide(logged, hostScope));
    },
    async start(options = {}) {
      await rig.launch(options);
      await run(rig.host.imported);
    },
    async stop() {
      if (hostScope) await run(Scope.close(hostScope, Exit.void));
      hostScope = undefined;
      signals.clear();
    },
    catchUp: () => run(rig.host.catchUp),
    /** What a socket does when it has connected again. */
    async reconnect() {
      rig.intercept = undefined;
      await run(session.call("hello", { ...hello, now: now() }));
      for (const moved of signals) moved();
    },

    /** A Claude Code log whose `flush` appends what was written since the last. */
    claude(options = {}) {
      const log = new ClaudeLog({ at: now(), ...options });
      const file = join(claudeDir, log.path);
      return Object.assign(log, { file, flush: () => append(file, log.take()) });
    },
    /** A Codex thread that is written to disk line by line. */
    codex({ cwd = "/work/api", at = now(), seed = 0, meta } = {}) {
      const tape = new Tape({ at, seed, sink: ({ path, text }) => append(join(codexDir, path), `${text}\n`) });
      const log = new CodexWriter(tape, { cwd, meta });
      return Object.assign(log, { file: join(codexDir, log.path), clock: tape });
    },

    async entries(key, whole = true) {
      const entries = new Map();
      for (let cursor: Cursor | undefined; ;) {
        const read = reader.call("transcriptNow", { agent: agentIdOf(key, machine), cursor, whole });
        const page = await run(
          Effect.catchIf(
            read,
            ({ reason }) => reason === "not-found",
            () => Effect.void,
          ),
        );
        for (const entry of page?.entries ?? []) entries.set(entry.place, entry);
        if (!page?.more) return [...entries.values()];
        cursor = page.cursor;
      }
    },
    /** What was said, with `?` for a placeholder. */
    texts: async (key) =>
      (await rig.entries(key)).flatMap(({ kind, note, text }) =>
        note === "placeholder" ? "?" : kind === "prompt" || kind === "reply" ? text : [],
      ),
    cards: async () => (await call("boardNow")).projects.filter((card) => card.machine === machine),
    card: async () => (await rig.cards())[0],
    status: async () => (await rig.card())?.status,
    /** The kinds of all this machine's alerts so far, once finishes have had time to settle. */
    async alerts() {
      skip(1000);
      const { claims } = await call("claimAlerts", { channels: [machine] });
      for (const { alert, channel } of claims) {
        await call("acknowledgeAlert", { alert: alert.id, channel, sent: true });
        if (alert.project.machine === machine) alerts.push(alert.kind);
      }
      return [...alerts];
    },
  };
  onTestFinished(async () => {
    await rig.stop();
    await run(Scope.close(scope, Exit.void));
  });
  return rig;
}
