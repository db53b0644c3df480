import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { freshDatabaseUrl } from "@wakeline/service/testing/service";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { afterAll, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";
import { cardWhen, claudeSession } from "../testing/sessions.ts";
import { startPooler } from "./testing/cluster.ts";
import { makeDisk } from "./testing/disk.ts";
import { through } from "./testing/stored.ts";

const scope = Effect.runSync(Scope.make());
const direct = await Effect.runPromise(Scope.provide(freshDatabaseUrl, scope));
const disk = makeDisk({ small: false });
const pooler = await startPooler(disk, direct);
const receiver = await startReceiver();
const [one, two, laptop, desktop] = [new Machine(), new Machine(), new Machine(), new Machine()];

afterAll(async () => {
  await Promise.all([...[one, two, laptop, desktop].map((machine) => machine.remove()), pooler.stop()]);
  receiver.close();
  disk.remove();
  await Effect.runPromise(Scope.close(scope, Exit.void));
});

it("stops behind a transaction pooler, and names the way out", async () => {
  const { code, stderr } = await one.run(["service", "--port", "0", "--database-url", pooler.url]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/transaction pooler.*--listen-url/) });
});

it("shares hosts, alerts, seen marks and revocations between a direct service and a pooled one", async () => {
  const services = await Promise.all([
    one.serve(["service", "--database-url", direct]),
    two.serve(["service", "--database-url", pooler.url, "--listen-url", direct]),
  ]);
  const tokenFor = async (...args) => (await two.json(["token", "create", ...args])).secret;
  const hostOn = (machine, { url }, token) =>
    machine.serve(["host", "--relay", url, "--token", token, "--notify-url", receiver.url]);
  const [laptopToken, desktopToken] = [await tokenFor("laptop"), await tokenFor("desktop")];
  const [first] = await Promise.all([
    hostOn(laptop, services[1], laptopToken),
    hostOn(desktop, services[0], desktopToken),
  ]);

  const shop = claudeSession(laptop, "shop");
  shop.write((log) => log.prompt("Go").reply("Done").end());
  await receiver.received();
  const card = await cardWhen(desktop, shop.cwd, ({ unseen }) => unseen);
  const phone = { url: services[0].url, token: await tokenFor("phone", "--scope", "view") };
  await through(phone, (relay) => relay.call("markSeen", { project: card.id, round: 1 }));
  await cardWhen(laptop, shop.cwd, ({ unseen }) => !unseen);

  // More at once than the pooler has server connections, so that a statement meets one that never prepared it.
  const answers = await through({ ...phone, url: services[1].url }, (relay) =>
    Effect.all(Array(60).fill(relay.call("agentsNow", {})), { concurrency: 12 }),
  );
  expect(answers.map(({ agents }) => agents.length)).toEqual(Array(60).fill(1));

  await first.stop();
  const moved = await hostOn(laptop, services[0], laptopToken);
  shop.write((log) => log.prompt("Again").reply("Done").end());
  await receiver.received(() => receiver.requests.length > 1);
  await two.json(["token", "revoke", "laptop"]);
  expect(await moved.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/revoked/) });
  const ids = receiver.requests.map(({ body }) => JSON.parse(body).id);
  expect([ids.length, new Set(ids).size]).toEqual([2, 2]);
});
