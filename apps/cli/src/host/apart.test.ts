import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { afterAll, beforeAll, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";
import { cardWhen, claudeSession } from "../testing/sessions.ts";

const [server, laptop] = [new Machine(), new Machine()];
const receiver = await startReceiver();
const notify = ["--notify-url", receiver.url];
let service: Awaited<ReturnType<Machine["serve"]>>;

beforeAll(async () => {
  for (const { claudeDir } of [server, laptop]) mkdirSync(join(claudeDir, "projects"), { recursive: true });
  service = await server.serve(["service", "--machine", "server"]);
});
afterAll(async () => {
  await Promise.all([server.remove(), laptop.remove()]);
  receiver.close();
});

it("sends the local token to no address but the folder's own service", async () => {
  const stranger = await startReceiver();
  const { code, stderr } = await server.run(["host", "--relay", stranger.url]);
  stranger.close();
  expect({ code, requests: stranger.requests }).toEqual({ code: 1, requests: [] });
  expect(stderr).toMatch(/needs a token/);
});

it("runs a host beside its service on one data folder, with no token, but not two", async () => {
  await server.serve(["host", "--relay", service.url.replace("127.0.0.1", "localhost"), ...notify]);
  const site = claudeSession(server, "site");
  site.write((log) => log.prompt("Go"));
  expect(await cardWhen(server, site.cwd, () => true)).toMatchObject({ machine: "server", status: "working" });
  expect((await server.run(["host", "--relay", service.url])).stderr).toMatch(/is locked/);
});

it("takes a second machine by its token, alerts a shared URL once, and drops it when revoked", async () => {
  const token = (await server.run(["token", "create", "laptop"])).stdout.trim();
  expect((await server.json(["token", "list"])).tokens).toMatchObject([
    { name: "laptop", scope: "machine", machine: "laptop" },
  ]);
  const host = await laptop.serve(["host", "--relay", service.url, ...notify], { env: { WAKELINE_TOKEN: token } });

  const shop = claudeSession(laptop, "shop");
  shop.write((log) => log.prompt("Go").reply("Done").end());
  expect(JSON.parse((await receiver.received()).body)).toMatchObject({
    kind: "finished",
    project: { machine: "laptop", path: shop.cwd },
  });
  expect((await laptop.json(["status"])).projects.map(({ machine }) => machine).sort()).toEqual(["laptop", "server"]);
  expect((await laptop.run(["status"])).stdout).toMatch(/^waiting for you +~\/shop .*\nworking +server:/);
  expect((await laptop.run(["wait", shop.cwd])).code).toBe(0);
  expect((await laptop.json(["open"])).url).toContain(`${host.url}/#code=`);
  expect((await laptop.run(["token", "list"])).stderr).toMatch(/admin/);
  expect(receiver.requests).toHaveLength(1);

  await server.json(["token", "revoke", "laptop"]);
  expect(await host.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/revoked/) });
});

it("refuses a token that would report a known host under a new name, and takes one for its old name", async () => {
  const host = async (...made) => {
    const { secret } = await server.json(["token", "create", ...made]);
    return [["host", "--relay", service.url], { env: { WAKELINE_TOKEN: secret } }];
  };
  expect(await laptop.run(...(await host("new-laptop")))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--machine "laptop"'),
  });
  const renewed = await laptop.serve(...(await host("renewed", "--machine", "laptop")));
  await renewed.says(/reporting to http:.* as laptop/);
  expect((await server.json(["status"])).projects).toHaveLength(2);
});

it("logs JSON, and stops cleanly on SIGTERM", async () => {
  const { code, stderr } = await service.stop();
  expect(code).toBe(0);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(
    expect.arrayContaining(
      ["listening", "stopping"].map((message) => expect.objectContaining({ message, logLevel: "INFO" })),
    ),
  );
});
