import { join } from "node:path";
import { databaseUrl, startCluster } from "./cluster.ts";
import { makeDisk } from "./disk.ts";
import { through } from "./stored.ts";
import type { World } from "./world.ts";

const HOUR = 3_600_000;

/** Two services on a PostgreSQL of their own, and three hosts whose every connection may reach either service. */
export async function deployApart(world: World, { small }: { small: boolean }) {
  const disk = makeDisk({ small });
  world.atEnd(disk.remove);
  const cluster = await startCluster(disk);
  world.atEnd(cluster.stop);
  const webhook = await world.webhook();
  const [first, second] = [world.daemon("service-1"), world.daemon("service-2")];
  const services = [first, second];
  second.setClock(HOUR);
  const databaseLinks = await Promise.all(
    services.map(async (service) => {
      const link = await world.proxy(() => cluster.port);
      await service.run(["service", "--database-url", databaseUrl(link.port)]);
      return link;
    }),
  );

  const address = { url: (await world.proxy(() => first.port)).url, token: first.token };
  const tokenFor = (name: string, scope: "machine" | "read") =>
    through(address, (relay) => relay.call("createToken", { name, scope, machine: name })).then(({ secret }) => secret);

  const [laptop, desktop, runner] = [world.daemon("laptop"), world.daemon("desktop"), world.daemon("runner")];
  const hosts = [laptop, desktop, runner];
  desktop.setClock(5 * HOUR);
  runner.setClock(-3 * HOUR);
  const hostLinks = await Promise.all(
    hosts.map(async (host) => {
      const chance = world.chance.fork(`${host.name} link`);
      const link = await world.proxy(() => chance.pick(services).port);
      await host.run(["host", "--relay", link.url, ...webhook], {
        WAKELINE_TOKEN: await tokenFor(host.name, "machine"),
      });
      return link;
    }),
  );

  const readToken = await tokenFor("reader", "read");
  const readerLinks = await Promise.all(
    [first, second, laptop].map(async (server) => {
      const link = await world.proxy(() => server.port);
      world.read({ url: link.url, token: server === laptop ? laptop.token : readToken });
      return link;
    }),
  );
  for (const host of hosts) world.work(host);
  return { disk, cluster, services, hosts, databaseLinks, hostLinks, readerLinks, address };
}

/** `wakeline up` on its embedded store. */
export async function deployTogether(world: World, { small }: { small: boolean }) {
  const disk = makeDisk({ small });
  world.atEnd(disk.remove);
  const up = world.daemon("laptop");
  await up.run(["up", ...(await world.webhook())], { WAKELINE_DATA_DIR: join(disk.path, "data") });
  const readerLink = await world.proxy(() => up.port);
  world.read({ url: readerLink.url, token: up.token });
  world.work(up);
  return { disk, up, readerLink, address: { url: (await world.proxy(() => up.port)).url, token: up.token } };
}
