import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "@effect/vitest";
import { Service } from "@wakeline/service";
import { serve } from "@wakeline/service/server/serve";
import { testRelay, testServiceLayer } from "@wakeline/service/testing/service";
import { CALLS, REASONS, transcriptNowAnswerSchema } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import { remoteRelay } from "../relay/remote.ts";
import { followBoard } from "./follow.ts";
import { holdReads } from "./hold-reads.ts";

const doc = readFileSync(new URL("../../../../docs/protocol.md", import.meta.url), "utf8");
const hasCurl = spawnSync("sh", ["-c", "command -v curl"]).status === 0;

it.live.runIf(hasCurl || process.env.CI)("the documented example reports an agent and holds a read on it", () =>
  Effect.gen(function* () {
    const service = yield* Service;
    const admin = yield* testRelay();
    const holding = yield* holdReads(admin);
    const backend = { ...service, connect: (caller) => Effect.map(service.connect(caller), holding) };
    const { url } = yield* serve({ port: 0, backend, local: { token: "local", machine: "desk" } });
    const { secret } = yield* admin.call("createToken", { name: "bot", scope: "machine", machine: "bot" });

    const [, script] = /```sh\r?\n(.+?)```/s.exec(doc);
    const env = { PATH: process.env.PATH, WAKELINE_RELAY: url, WAKELINE_TOKEN: secret };
    const { stdout } = yield* Effect.promise(() => promisify(execFile)("sh", ["-ec", script], { env }));

    const page = Schema.decodeUnknownSync(Schema.fromJsonString(transcriptNowAnswerSchema))(stdout);
    expect(page.entries).toMatchObject([{ kind: "reply", text: "All backups are fresh." }, { kind: "end" }]);
    const finished = yield* followBoard(yield* remoteRelay({ url, token: secret })).pipe(
      Stream.filter(({ projects }) => projects[0]?.status === "finished"),
      Stream.runHead,
    );
    expect(finished.value.projects).toMatchObject([{ machine: "bot", path: "/srv/shop" }]);
  }).pipe(Effect.scoped, Effect.provide(testServiceLayer())),
);

it("the documented calls and errors are the real ones", () => {
  const rows = (second) =>
    Object.fromEntries(
      [...doc.matchAll(new RegExp(`^\\| \`([\\w-]+)\` +\\| (${second}) +\\|`, "gm"))].map((row) => row.slice(1)),
    );
  const column = (table, field) =>
    Object.fromEntries(Object.entries(table).map(([key, row]) => [key, `${row[field]}`]));
  expect(rows("read|view|machine|admin")).toEqual(column(CALLS, "scope"));
  expect(rows("\\d{3}")).toEqual(column(REASONS, "status"));
});
