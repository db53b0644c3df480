import { deepEqual } from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Alert } from "@wakeline/wire";
import { serve } from "../product/wakeline.ts";
import { atMost } from "../run/figure.ts";
import { inTurn, percentile, until } from "../run/measure.ts";
import type { Suite } from "../run/run.ts";
import { follow } from "./follower.ts";
import { LiveLog } from "./live-log.ts";

/** The rule waits this long after the last work, by design. */
const SETTLE_MS = 250;

/** From the line that ends a project's last turn to its alert's arrival at a webhook. */
export const alertSuite: Suite = async (run) => {
  const received: { alert: Alert; at: number }[] = [];
  const receiver = createServer(async (request, response) => {
    const alert = (await json(request)) as Alert;
    received.push({ alert, at: performance.now() });
    response.end();
  }).listen(0, "127.0.0.1");
  run.defer(() => receiver.close());
  await once(receiver, "listening");

  const logs = run.folder("logs");
  const webhook = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const { call } = await serve(run, "up", { args: ["--claude-dir", logs, "--notify-url", webhook] });
  const log = new LiveLog(logs, 30);
  await follow(call, log);
  const delays = await inTurn(1 + run.size(40, 10), async (round) => {
    if (round > 0) log.append((writer) => writer.prompt(`Round ${round}`));
    await sleep(100);
    const at = log.append((writer) => writer.finish("Done."));
    return (await until("an alert", async () => received[round])).at - at;
  });
  await sleep(2 * SETTLE_MS);
  deepEqual(
    received.map(({ alert }) => `${alert.kind} ${alert.project.path}`),
    delays.map(() => `finished ${log.cwd}`),
  );
  const beside = { name: "the settle window", value: SETTLE_MS };
  run.report(
    {
      work: "Last line to alert, p50",
      value: percentile(delays.slice(1), 50),
      unit: "ms",
      beside,
      target: atMost(350),
    },
    { work: "Last line to alert, longest", value: percentile(delays.slice(1), 100), unit: "ms", beside },
  );
};
