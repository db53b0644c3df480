import { followTranscript } from "@wakeline/host/reading/follow";
import { described, prompted, reply, sceneOn } from "@wakeline/service/testing/scene";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { expect, it } from "vitest";
import { startCluster } from "./testing/cluster.ts";
import { makeDisk } from "./testing/disk.ts";
import { residentMiB } from "./testing/memory.ts";
import { through } from "./testing/stored.ts";
import { worldFor } from "./testing/world.ts";

const MIB_OF_REPLIES = Array(32).fill(reply("x".repeat(32_000)));
const [WARM_UP_MIB, MISSED_MIB] = [60, 200];

it("a reader that stops reading costs bounded memory, and holds up no writer or other reader", {
  timeout: 300_000,
}, async (test) => {
  const world = worldFor(test, "slow");
  const disk = makeDisk({ small: false });
  world.atEnd(disk.remove);
  const cluster = await startCluster(disk);
  world.atEnd(cluster.stop);
  const service = world.daemon("server");
  await service.run(["service", "--database-url", cluster.url]);
  const address = { url: await service.listening(), token: service.token };

  /** Each MiB is written only once a follower has had the one before. */
  const writeAndFollow = (mib) =>
    through(address, (relay) =>
      Effect.gen(function* () {
        const scene = sceneOn(relay, "server");
        const { cursor } = yield* scene.read({ from: "newest" });
        let replies = 0;
        yield* scene.send(MIB_OF_REPLIES);
        yield* followTranscript(relay, { agent: scene.idOf(), cursor }).pipe(
          Stream.flatMap(({ entries }) => Stream.fromIterable(entries)),
          Stream.take(mib * MIB_OF_REPLIES.length),
          Stream.runForEach(() =>
            ++replies % MIB_OF_REPLIES.length === 0 && replies < mib * MIB_OF_REPLIES.length
              ? scene.send(MIB_OF_REPLIES)
              : Effect.void,
          ),
        );
      }),
    );

  await through(address, (relay) => sceneOn(relay, "server").send([described(), ...prompted("Begin")]));
  const slow = service.machine.start(["tail", "a@server", "--json"]);
  await slow.says(/Begin/);
  slow.child.stdout.pause();
  await writeAndFollow(WARM_UP_MIB);
  const memory = () => [service.pid, slow.child.pid].map(residentMiB);
  const before = memory();
  await writeAndFollow(MISSED_MIB);
  for (const [index, now] of memory().entries()) expect(now - before[index]).toBeLessThan(MISSED_MIB / 2);

  const expected = (WARM_UP_MIB + MISSED_MIB) * MIB_OF_REPLIES.length;
  let lines = 0;
  for await (const text of slow.child.stdout.removeAllListeners("data")) {
    lines += text.split("\n").length - 1;
    if (lines >= expected) break;
  }
  expect(lines).toBeGreaterThanOrEqual(expected);
});
