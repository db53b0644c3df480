import { equal, ok } from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { agentIdOf, type Event } from "@wakeline/wire";
import { chromium, type Page } from "playwright-core";
import { follow } from "../live/follower.ts";
import { LiveLog } from "../live/live-log.ts";
import { indexed } from "../machine/import.ts";
import { MACHINE, type Server, serve } from "../product/wakeline.ts";
import { atMost, type Figure } from "../run/figure.ts";
import { inTurn, percentile, range } from "../run/measure.ts";
import type { Run, Suite } from "../run/run.ts";

const PROJECTS = 500;

/** Calls a function of `probes.js`. */
const probe = <Result>(page: Page, name: string, input: object = {}) =>
  page.evaluate<Result>(`probes.${name}(${JSON.stringify(input)})`);

async function openTab(run: Run, server: Server): Promise<Page> {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [`${folder}/chromium`, `${folder}/chromium-browser`]);
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Put chromium on PATH, or name it in CHROMIUM.");
  const env = { PATH: process.env.PATH, HOME: run.folder("browser") };
  const browser = await chromium.launch({ executablePath, env, handleSIGINT: false, handleSIGTERM: false });
  run.defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript({ path: join(import.meta.dirname, "probes.js") });
  await page.goto(`${server.url}/#token=${server.token}`);
  await page.locator('.link-state[data-state="open"]').waitFor();
  return page;
}

/** From the start of a whole page load, scripts cached, to the frame that shows the match. */
async function openMs(run: Run, page: Page, url: string, match: { selector: string; text?: string }): Promise<number> {
  await probe(page, "awaitNext", match);
  const times = await inTurn(1 + run.size(7, 2), async () => {
    await page.goto(url);
    return probe<number>(page, "opened");
  });
  return percentile(times.slice(1), 50);
}

async function scrolling(
  run: Run,
  page: Page,
  work: string,
  how: { selector: string; stepPx: number },
): Promise<Figure[]> {
  const frames = run.size(600, 120);
  const { times, long, movedPx } = await probe<{ times: number[]; long: number; movedPx: number }>(page, "scroll", {
    ...how,
    frames,
  });
  ok(movedPx > (frames * Math.abs(how.stepPx)) / 2, `${work}: it moved only ${movedPx} px.`);
  return [
    { work: `${work}: frames over 50 ms, of ${frames}`, value: long, unit: "frames", target: atMost(0) },
    { work: `${work}: frame time, p99`, value: percentile(times, 99), unit: "ms" },
  ];
}

async function transcript(run: Run, server: Server, page: Page, logs: string): Promise<void> {
  const log = new LiveLog(logs, 10_000);
  await follow(server.call, log);
  await indexed(server);
  const url = `${server.url}/agent/${encodeURIComponent(agentIdOf(log.writer.session, MACHINE))}`;
  const say = () => ({ selector: ".row", text: log.say().reply.split(".")[0] });
  const value = await openMs(run, page, url, say());
  run.report({ work: "Opening a transcript of 10,000 entries", value, unit: "ms", target: atMost(300) });

  // Highlighting arrives late, and is no part of an append.
  await sleep(1000);
  await probe(page, "watchRows");
  const touched = await inTurn(run.size(21, 5), async () => {
    await probe(page, "shown", say());
    return probe<number>(page, "takeTouchedRows");
  });
  ok(!touched.includes(0), "An append changed no row.");
  run.report(
    {
      work: "Rows changed by an append, at most",
      value: Math.max(...touched.slice(1)),
      unit: "rows",
      target: atMost(1),
    },
    ...(await scrolling(run, page, "Scrolling back through it", { selector: ".row", stepPx: -100 })),
  );
}

async function board(run: Run, server: Server, page: Page): Promise<void> {
  const report = (index: number, key: string) => {
    const on = { agent: `agent-${index}`, at: Date.now() };
    const events: Event[] = [
      { ...on, type: "agent", key: "agent", program: "bench" },
      { ...on, type: "turnStarted", key: "turn", by: "prompt" },
      { ...on, type: "prompt", key: "prompt", from: "person", text: `Move project ${index} to the new build` },
      { ...on, type: "reply", key, text: `The build passes at step ${key}, and the old scripts are gone.` },
    ];
    if (index % 2 === 1) events.push({ ...on, type: "turnEnded", key: "end", outcome: "finished" });
    return server.call("append", { now: on.at, project: { path: `/srv/board/project-${index}` }, events });
  };
  // The transcript's project is on the board already.
  await Promise.all(range(PROJECTS - 1).map((index) => report(index, "first")));
  equal((await server.call("boardNow", {})).projects.length, PROJECTS);
  const value = await openMs(run, page, server.url, { selector: ".card" });
  const busy = new AbortController();
  const changeCards = async () => {
    for (let step = 0; !busy.signal.aborted; step++)
      await Promise.all([report((2 * step) % (PROJECTS - 2), `${step}`), sleep(100)]);
  };
  const [figures] = await Promise.all([
    scrolling(run, page, "Scrolling it while 10 cards a second change", { selector: ".card", stepPx: 40 }).finally(() =>
      busy.abort(),
    ),
    changeCards(),
  ]);
  run.report({ work: `Opening a board of ${PROJECTS} projects`, value, unit: "ms" }, ...figures);
}

export const pageSuite: Suite = async (run) => {
  const logs = run.folder("logs");
  const server = await serve(run, "up", { args: ["--claude-dir", logs] });
  const page = await openTab(run, server);
  await transcript(run, server, page, logs);
  await board(run, server, page);
};
