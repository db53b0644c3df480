import { join } from "node:path";
import { expect, it, onTestFinished } from "@effect/vitest";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { freshDatabaseUrl } from "@wakeline/service/testing/service";
import * as Effect from "effect/Effect";
import { through, transcriptsOf } from "../faults/testing/stored.ts";
import { Machine } from "../testing/cli.ts";
import { claudeSession } from "../testing/sessions.ts";

async function moveAndBack(databaseUrl) {
  const [laptop, server] = [new Machine(), new Machine()];
  const receiver = await startReceiver();
  onTestFinished(() => Promise.all([laptop.remove(), server.remove(), receiver.close()]));
  const notify = ["--notify-url", receiver.url];
  const postgres = ["--database-url", databaseUrl];
  const [first, second] = [join(laptop.home, "first.gz"), join(laptop.home, "second.gz")];
  const shop = claudeSession(laptop, "shop");
  const round = async (count) => {
    shop.write((log) => log.prompt(`Round ${count}`).reply("Done").end());
    await receiver.received(() => receiver.requests.length >= count);
  };
  const prompts = async (url, token) =>
    Object.values(await through({ url, token }, transcriptsOf)).map(({ entries }) =>
      entries.filter(({ kind }) => kind === "prompt").map(({ text }) => text),
    );

  expect((await laptop.run(["backup", first])).stderr).toMatch(/holds no store/);
  const up = await laptop.serve(["up", "--machine", "laptop", ...notify]);
  const token = (await laptop.json(["token", "create", "laptop"])).secret;
  await round(1);
  expect(await laptop.run(["backup", first])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Stop it first/),
  });
  await up.stop();
  expect(await laptop.json(["backup", first])).toMatchObject({ agents: 1, machines: ["laptop"] });

  await server.json(["restore", first, ...postgres]);
  const service = await server.serve(["service", ...postgres]);
  const misnamed = (await server.json(["token", "create", "notebook"])).secret;
  const refused = await laptop.run(["host", "--relay", service.url, "--token", misnamed]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/"laptop".*twice/) });
  const host = await laptop.serve(["host", "--relay", service.url, "--token", token, ...notify]);
  await round(2);
  expect(await prompts(service.url, token)).toEqual([["Round 1", "Round 2"]]);
  expect((await server.run(["backup", second])).stderr).toMatch(/--database-url/);
  await server.json(["backup", second, ...postgres]);
  await round(3);
  await host.stop();

  // Into a new folder, from a backup that is one round behind the logs.
  const folder = ["--data-dir", join(laptop.home, "new")];
  await laptop.json(["restore", second, ...folder]);
  const again = await laptop.serve(["up", ...folder, ...notify]);
  await laptop.json(["wait", shop.cwd, ...folder]);
  await round(4);
  expect(await prompts(again.url, token)).toEqual([["Round 1", "Round 2", "Round 3", "Round 4"]]);
  await again.stop();
  expect(receiver.requests).toHaveLength(4);
}

it.live(
  "moves from the embedded store to PostgreSQL and back, and doubles no entry or alert",
  () => Effect.flatMap(freshDatabaseUrl, (url) => Effect.promise(() => moveAndBack(url))),
  300_000,
);
