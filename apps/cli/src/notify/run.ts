import { randomUUID } from "node:crypto";
import { sendInTime } from "@wakeline/host/alerts/channel";
import { channelsOf } from "@wakeline/host/alerts/channels";
import { oneLine } from "@wakeline/view/text/controls";
import type { Alert, ProjectId } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { machineName } from "../data-folder/identity.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError } from "../terminal/failure.ts";
import { colors, print, printJson } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";

const testAlert = (machine: string, at: number): Alert => ({
  id: `test-${randomUUID()}`,
  kind: "finished",
  at,
  project: { id: "test" as ProjectId, machine, path: "/wakeline-test", name: "Wakeline's test" },
  durationMs: 0,
  headless: false,
  jobs: [],
});

export const run = (flags: { test: boolean; json: boolean; settings: Given }) =>
  Effect.gen(function* () {
    const settings = yield* loadSettings(flags.settings);
    const machine = machineName(settings);
    const channels = channelsOf(settings, machine);
    if (!flags.test) {
      if (flags.json) return yield* printJson({ channels: channels.map(({ id, label }) => ({ id, label })) });
      return yield* print(channels.map(({ label }) => oneLine(label)).join("\n") || "No channel is set.");
    }
    if (channels.length === 0)
      return yield* new CommandError({ message: "No channel is set. See `wakeline notify --help`." });

    const alert = testAlert(machine, yield* Clock.currentTimeMillis);
    const results = yield* Effect.forEach(
      channels,
      (channel) =>
        sendInTime(channel, alert).pipe(
          Effect.match({ onSuccess: () => undefined, onFailure: ({ message }) => message }),
          Effect.map((error) => ({ id: channel.id, label: channel.label, sent: error === undefined, error })),
        ),
      { concurrency: "unbounded" },
    );
    const rows = results.map(({ label, sent, error = "" }) => [
      sent ? colors.green("sent") : colors.red("failed"),
      oneLine(label),
      oneLine(error),
    ]);
    yield* flags.json ? printJson({ channels: results }) : print(table(rows).join("\n"));
    if (results.some(({ sent }) => !sent)) return yield* new CommandError({ message: "" });
  });
