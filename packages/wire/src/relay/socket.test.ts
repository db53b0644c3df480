import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { MAX_FRAME_BYTES, MAX_FRAME_REQUESTS, PROTOCOL } from "../limits.ts";
import { BEAT_MS } from "./link.ts";
import { openSocket } from "./socket.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const tick = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A client whose WebSockets the test plays the server for. */
function start(options = {}) {
  const links = [];
  class WebSocket extends EventTarget {
    frames = [];
    closed = false;
    constructor(url) {
      super();
      links.push(Object.assign(this, { url }));
    }
    send = (frame) => this.frames.push(JSON.parse(frame));
    close = () => Object.assign(this, { closed: true });
    drop = () => this.dispatchEvent(new Event("close"));
    async say(...messages) {
      this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(messages) }));
      await tick();
    }
    answer = (output = {}) => this.say(...this.frames.at(-1).map(({ id }) => ({ type: "answer", id, output })));
    async accept() {
      this.dispatchEvent(new Event("open"));
      await tick();
      return this;
    }
  }
  const states = [];
  const onState = (state) => states.push(state);
  const socket = openSocket({ url: "https://board.example/#x", token: "t", WebSocket, onState, ...options });
  async function open() {
    await (await links.at(-1).accept()).answer();
    return links.at(-1);
  }
  return { socket, links, states, open };
}

it("shows its token alone, then sends the calls of one tick in one frame", async () => {
  const { socket, open, states } = start();
  const early = [socket.call("boardNow", {}), socket.call("diagnose", {})];
  const link = await open();
  expect(link.url).toBe("wss://board.example/v1/socket");
  expect(link.frames).toMatchObject([
    [{ type: "open", protocol: PROTOCOL, token: "t" }],
    [{ name: "boardNow" }, { name: "diagnose" }],
  ]);
  const [first, second] = link.frames[1];
  const settled = Promise.allSettled(early);
  const error = { reason: "busy", message: "Later." };
  await link.say({ type: "error", id: second.id, error }, { type: "answer", id: first.id, output: { now: 1 } });
  expect(await settled).toMatchObject([{ value: { now: 1 } }, { reason: error }]);
  expect(states).toEqual(["connecting", "open"]);
});

it("keeps frames within the limits, and refuses a request that fits in none", async () => {
  const { socket, open } = start();
  const link = await open();
  for (let count = 0; count <= MAX_FRAME_REQUESTS; count++) socket.call("boardNow", {});
  socket.call("find", { text: "x".repeat(2 ** 21) });
  const tooLarge = socket.call("find", { text: "語".repeat(Math.ceil(MAX_FRAME_BYTES / 3)) });
  await expect(tooLarge).rejects.toMatchObject({ reason: "too-large" });
  await tick();
  expect(link.frames.map((frame) => frame.length)).toEqual([1, MAX_FRAME_REQUESTS, 1, 1]);
});

it("cancels an aborted call and a stopped watch", async () => {
  const { socket, open } = start();
  const link = await open();
  const [controller, moved] = [new AbortController(), vi.fn()];
  const call = socket.call("boardSaid", {}, controller.signal);
  const watch = socket.watch("board", moved);
  await tick();
  const ids = link.frames.at(-1).map(({ id }) => id);
  controller.abort(new Error("left"));
  watch.stop();
  await expect(call).rejects.toThrow("left");
  await link.say({ type: "moved", id: ids[1] });
  expect(link.frames.at(-1)).toEqual(ids.map((id) => ({ type: "cancel", id })));
  expect(moved).not.toHaveBeenCalled();
});

it("after a loss says hello before anything else, and signals a watch once it stands again", async () => {
  let hello: object | undefined;
  const { socket, open, states } = start({ hello: () => hello });
  const first = await open();
  const moved = vi.fn();
  socket.watch("board", moved);
  await tick();
  await first.answer();
  const underWay = socket.call("boardSaid", {});
  first.drop();
  await expect(underWay).rejects.toMatchObject({ reason: "unavailable" });

  hello = { machine: "desk" };
  const waiting = socket.call("boardNow", {});
  await tick(100);
  const second = await open();
  expect(second.frames).toMatchObject([[{ type: "open" }], [{ name: "hello", input: hello }]]);
  await second.answer();
  expect(second.frames[2]).toMatchObject([{ name: "boardNow" }, { type: "watch", topic: "board" }]);
  expect(moved).not.toHaveBeenCalled();
  await second.answer({ now: 2 });
  expect(moved).toHaveBeenCalledOnce();
  expect(await waiting).toEqual({ now: 2 });
  expect(states).toEqual(["connecting", "open", "lost", "open"]);
});

it("pauses longer after each failure, up to five seconds, and not at all once closed", async () => {
  const { socket, links } = start();
  const pauses = [];
  for (let attempt = 0; attempt < 10; attempt++) {
    links.at(-1).drop();
    const lostAt = Date.now();
    await vi.advanceTimersToNextTimerAsync();
    pauses.push(Date.now() - lostAt);
  }
  expect(links).toHaveLength(11);
  expect(pauses[0]).toBeLessThanOrEqual(100);
  expect(pauses.slice(6).filter((pause) => pause < 2500 || pause > 5000)).toEqual([]);
  links.at(-1).drop();
  socket.close();
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  ["unauthorized", "refused", 0],
  ["unavailable", "lost", 1],
])("is, when its `open` fails as %s, %s", async (reason, state, retries) => {
  const { socket, links, states } = start();
  const call = socket.call("boardNow", {}).catch((error) => error);
  const link = await links[0].accept();
  await link.say({ type: "error", id: link.frames[0][0].id, error: { reason, message: "No." } });
  expect(await call).toMatchObject({ reason });
  expect([states.at(-1), vi.getTimerCount()]).toEqual([state, retries]);
});

it("pings a quiet link, and gives up a silent one after 30 s", async () => {
  const { open, states } = start();
  const link = await open();
  await tick(2 * BEAT_MS);
  expect(link.frames.at(-1)).toMatchObject([{ type: "ping" }]);
  await link.answer();
  await tick(29_999);
  expect(states.at(-1)).toBe("open");
  await tick(1);
  expect([states.at(-1), link.closed]).toEqual(["lost", true]);
});

it("signals on waking from sleep, and gives the link one beat to prove itself", async () => {
  const { socket, open, states } = start();
  const link = await open();
  const moved = vi.fn();
  socket.watch("board", moved);
  vi.setSystemTime(Date.now() + 3_600_000);
  await tick(BEAT_MS);
  expect(moved).toHaveBeenCalledOnce();
  expect(link.frames.at(-1)).toMatchObject([{ type: "ping" }]);
  await tick(BEAT_MS);
  expect(states.at(-1)).toBe("lost");
});

it("gives up a server that sends something else", async () => {
  const { open, states } = start();
  await (await open()).say(null);
  expect(states.at(-1)).toBe("lost");
});
