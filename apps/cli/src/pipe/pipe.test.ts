import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";
import { cardWhen } from "../testing/sessions.ts";
import { Recorder } from "./recorder.ts";

const machine = new Machine();
afterAll(() => machine.remove());

function streamOf(name: string, { ends = true } = {}) {
  const delta = (text) => ({
    type: "stream_event",
    event: { type: "content_block_delta", delta: { type: "text_delta", text } },
  });
  const records = [
    { type: "system", subtype: "init", cwd: join(machine.home, name) },
    ...["Го", "то", "во"].map(delta),
    { type: "assistant", message: { id: `m-${name}`, role: "assistant", content: [{ type: "text", text: "Готово" }] } },
    ...(ends ? [{ type: "result", subtype: "success" }] : []),
  ];
  return records
    .map((record, index) => `${JSON.stringify({ ...record, session_id: name, uuid: `${name}-${index}` })}\n`)
    .join("");
}

it("reads the same events a byte at a time, and makes one draft of many", () => {
  const eventsOf = (chunks) => {
    const recorder = new Recorder(() => false);
    for (const chunk of [...chunks, undefined]) recorder.take(chunk, 1000);
    return recorder.backlog.first();
  };
  const bytes = Buffer.from(streamOf("shop"));
  expect(eventsOf([...bytes].map((byte) => Buffer.of(byte)))).toEqual(eventsOf([bytes]));
  expect(eventsOf([bytes]).filter(({ type }) => type === "draft")).toMatchObject([{ text: "Готово" }]);
});

describe("with no relay to take it", () => {
  it("passes any bytes through", async () => {
    const input = Buffer.concat([Buffer.from(streamOf("shop")), Buffer.alloc(3_000_000, Buffer.of(0xff, 0, 13, 0xc3))]);
    const { child, ended } = machine.start(["pipe"]);
    const output = buffer(child.stdout.setEncoding("hex"));
    child.stdin.end(input);
    expect((await output).toString() === input.toString("hex")).toBe(true);
    expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining("not recorded") });
  });

  it("ends though the relay never answers, or the settings are wrong", async () => {
    const silent = createServer((socket) => socket.resume().on("error", () => {})).listen(0, "127.0.0.1");
    await once(silent, "listening");
    const input = streamOf("shop");
    const relay = ["--relay", `http://127.0.0.1:${silent.address().port}`, "--token", "t"];
    expect(await machine.run(["pipe", ...relay], { input })).toMatchObject({ code: 0, stdout: input });
    expect(await machine.run(["pipe", "--relay", "nowhere"], { input })).toMatchObject({ code: 0, stdout: input });
    silent.close();
  });
});

describe("into a service with no host", () => {
  let receiver: Awaited<ReturnType<typeof startReceiver>>;
  beforeAll(async () => {
    receiver = await startReceiver();
    await machine.serve(["service", "--notify-url", receiver.url, "--alert-text"]);
    return receiver.close;
  });

  it("records the run, and the service alerts", async () => {
    const input = streamOf("shop");
    expect(await machine.run(["pipe"], { input })).toEqual({ code: 0, stdout: input, stderr: "" });
    expect(JSON.parse((await receiver.received()).body)).toMatchObject({
      kind: "finished",
      headless: true,
      text: { message: "Готово" },
    });
  });

  it("takes a stream that is cut short for an interrupted round", async () => {
    await machine.run(["pipe"], { input: streamOf("cut", { ends: false }) });
    expect((await machine.run(["wait", "cut", "--timeout", "60"])).code).toBe(4);
  });

  it("takes Ctrl-C for one too", async () => {
    const { child, stop } = machine.start(["pipe"]);
    child.stdin.write(streamOf("stopped", { ends: false }));
    await cardWhen(machine, join(machine.home, "stopped"), ({ status }) => status === "working");
    expect((await stop("SIGINT")).code).toBe(130);
    expect((await machine.run(["wait", "stopped", "--timeout", "60"])).code).toBe(4);
  });

  it("sends nothing of an excluded folder", async () => {
    const input = streamOf("secret");
    expect(await machine.run(["pipe", "--exclude", "secret"], { input })).toMatchObject({ code: 0, stdout: input });
    expect((await machine.json(["status"])).projects.map(({ name }) => name).sort()).toEqual([
      "cut",
      "shop",
      "stopped",
    ]);
  });
});
