import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { query } from "./testing/cluster.ts";
import { deployApart, deployTogether } from "./testing/deployments.ts";
import { until } from "./testing/until.ts";
import { worldFor } from "./testing/world.ts";

const SEED = process.env.WAKELINE_FAULTS_SEED ?? "1";
/** By default, each kind of fault once. */
const COUNT = Number(process.env.WAKELINE_FAULTS ?? 0);
const OPTIONS = { timeout: 900_000 + COUNT * 30_000 };
const MINUTE = 60_000;

/** Each deals out every kind in a seeded order. Half of the faults strike before the last one is recovered from. */
async function strike(world, faults, address, store) {
  const chance = world.chance.fork("faults");
  const kinds = Object.keys(faults).filter((kind) => faults[kind]);
  const missing = Object.keys(faults).filter((kind) => !faults[kind]);
  if (missing.length > 0) console.warn(`Left out, since this user may not mount a file system: ${missing}`);
  const dealt = [];
  while (dealt.length < (COUNT || kinds.length)) dealt.push(...chance.shuffled(kinds));
  const struck = dealt.slice(0, COUNT || undefined);
  console.log(`${store}, seed ${SEED}: ${struck.join("; ")}`);
  await sleep(2000);
  for (const kind of struck) {
    await faults[kind](chance);
    await sleep(chance.oneIn(2) ? chance.between(0, 700) : chance.between(2000, 5000));
  }
  const { agents, rounds } = await world.verify(address);
  console.log(`${store}, seed ${SEED}: ${struck.length} faults, ${agents} transcripts, ${rounds} rounds`);
}

/** A fault that is undone after a few seconds. */
const forAWhile = (begin) => async (chance) => {
  const undo = begin(chance);
  await sleep(chance.between(1000, 5000));
  undo();
};

const webhookFails = (world) =>
  forAWhile(() => {
    world.webhookIsDown = true;
    return () => {
      world.webhookIsDown = false;
    };
  });

const anySkew = (chance) => chance.between(-60 * MINUTE, 60 * MINUTE);

it.concurrent("two services and three hosts on PostgreSQL lose and double nothing", OPTIONS, async (test) => {
  const world = worldFor(test, `${SEED} apart`);
  const deployed = await deployApart(world, { small: true });
  const { disk, cluster, services, hosts, databaseLinks, hostLinks, readerLinks, address } = deployed;
  const relayLinks = [...hostLinks, ...readerLinks];
  const endBackends = (name) => async () => {
    await cluster.ready();
    await query(
      cluster.url,
      `select pg_terminate_backend(pid) from pg_stat_activity where application_name = '${name}' and pid <> pg_backend_pid()`,
    );
  };
  const faults = {
    "kill a host": (chance) => chance.pick(hosts).kill(),
    "kill a service": (chance) => chance.pick(services).kill(),
    "stop a service": (chance) => chance.pick(services).kill("SIGTERM"),
    "restart PostgreSQL": () => cluster.restart("SIGINT"),
    "crash PostgreSQL": () => cluster.restart("SIGQUIT"),
    "end the listeners' backends": endBackends("wakeline-listener"),
    "end the pools' backends": endBackends("wakeline"),
    "cut the relay's sockets": () => relayLinks.map((link) => link.cut()),
    "cut a service's database sockets": (chance) => chance.pick(databaseLinks).cut(),
    "delay a host's socket": forAWhile((chance) => chance.pick(hostLinks).stall()),
    "delay a service's database sockets": forAWhile((chance) => chance.pick(databaseLinks).stall()),
    "silence a host's and a reader's socket for good": (chance) =>
      [hostLinks, readerLinks].map((links) => chance.pick(links).stall()),
    "silence a service's database sockets for good": (chance) => chance.pick(databaseLinks).stall(),
    "fill the database's disk": disk.fill && forAWhile(disk.fill),
    "restart PostgreSQL on a full disk":
      disk.fill &&
      ((chance) =>
        cluster
          .restart("SIGINT")
          .then(() => sleep(chance.between(400, 700)))
          .then(() => forAWhile(disk.fill)(chance))),
    "set a host's clock": async (chance) => {
      const host = chance.pick(hosts);
      // Lines that are still unsent when their clock is set have no true order.
      await world.keepingUp(host, address);
      host.setClock(anySkew(chance));
    },
    "set a service's clock": (chance) => chance.pick(services).setClock(anySkew(chance)),
    "fail the webhook": webhookFails(world),
  };
  await strike(world, faults, address, "PostgreSQL");
});

it.concurrent("`up` on the embedded store loses and doubles nothing", OPTIONS, async (test) => {
  const world = worldFor(test, `${SEED} together`);
  const { disk, up, readerLink, address } = await deployTogether(world, { small: true });
  const faults = {
    "kill it": () => up.kill(),
    "kill it while it works": async (chance) => {
      await up.listening();
      await sleep(chance.between(0, 2000));
      await up.kill();
    },
    "kill it, and again while it recovers": async (chance) => {
      await up.kill();
      await sleep(chance.between(400, 2000));
      await up.kill();
    },
    "stop it": () => up.kill("SIGTERM"),
    "cut its reader's socket": () => readerLink.cut(),
    "fill its disk": disk.fill && (async (chance) => up.listening().then(() => forAWhile(disk.fill)(chance))),
    // It is the store's clock too: a pending alert would wait for it, and all before the first run is history.
    "set its clock": async (chance) => {
      await world.keepingUp(up, address);
      await until("no alert is pending", () => {
        for (const { alerts, rounds } of world.projects) expect(alerts.size).toBe(rounds);
        up.setClock(Math.abs(anySkew(chance)));
      });
    },
    "fail the webhook": webhookFails(world),
  };
  await strike(world, faults, address, "PGlite");
});
