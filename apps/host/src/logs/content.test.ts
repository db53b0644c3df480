import { MAX_APPEND_EVENTS, MAX_LINE_BYTES } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { append, write } from "./testing/folder.ts";
import { eventually, failure, makeRig } from "./testing/rig.ts";

test("a line reaches the transcript without anyone asking", async () => {
  const rig = await makeRig();
  await rig.start();
  rig.claude().prompt("Hi").flush();
  await eventually(() => rig.texts("s1"), 0).toEqual(["Hi"]);
  expect(rig.appends().map(({ behind }) => behind)).toEqual([undefined]);
});

test("half a line waits for its rest, even when a character is split and the host restarts", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.start();
  const line = Buffer.from(log.reply("完成 🎉").take());
  const inCharacter = line.indexOf("🎉") + 2;
  append(log.file, line.subarray(0, inCharacter));
  await rig.catchUp();
  expect(await rig.texts("s1")).toEqual(["Hi"]);
  await rig.start();
  append(log.file, line.subarray(inCharacter));
  await rig.catchUp();
  expect(await rig.texts("s1")).toEqual(["Hi", "完成 🎉"]);
});

test("a complete last record needs no line end, and is not doubled when one follows", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  write(log.file, log.prompt("Hi").reply("Hello").take().trimEnd());
  await rig.start();
  expect(await rig.texts("s1")).toEqual(["Hi", "Hello"]);
  append(log.file, `\n${log.prompt("More").take()}`);
  await rig.catchUp();
  expect(await rig.texts("s1")).toEqual(["Hi", "Hello", "More"]);
});

test("a record that comes alone and with no line end does not make the next one look like a rewrite", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  await rig.start();
  for (const text of [log.reply("Hello", "tool_use").take().trimEnd(), `\n${log.reply("More").take()}`]) {
    append(log.file, text);
    await rig.catchUp();
  }
  expect([...rig.events("prompt"), ...rig.events("reply")].map(({ text }) => text)).toEqual(["Hi", "Hello", "More"]);
});

test.each(["", "\n"])("a torn record followed by %j and a good one loses only itself", async (between) => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  append(log.file, log.reply("Torn").take().slice(0, 120));
  await rig.start();
  append(log.file, between + log.prompt("Again").take());
  await rig.catchUp();
  expect(await rig.texts("s1")).toEqual(["Hi", "?", "Again"]);
});

test("CRLF, a BOM and blank lines read as the clean log does", async () => {
  const rig = await makeRig();
  const log = rig.claude().prompt("Hi").reply("Hello").end();
  write(log.file, `\ufeff${log.text().replaceAll("\n", "\r\n\r\n \n")}`);
  await rig.start();
  expect(await rig.texts("s1")).toEqual(["Hi", "Hello"]);
});

test("invalid UTF-8, NUL and lone surrogates spoil nothing around them", async () => {
  const rig = await makeRig();
  const log = rig.claude().prompt("a\0b").reply("c\ud800d").reply("e#f");
  const bytes = Buffer.from(log.text());
  bytes[bytes.indexOf("#")] = 0xff;
  write(log.file, bytes);
  await rig.start();
  expect(await rig.texts("s1")).toEqual(["a\0b", "c\ud800d", "e\ufffdf"]);
});

test("a 15 MB line is kept whole, and one past the limit leaves a placeholder", async () => {
  const rig = await makeRig({ records: false });
  const log = rig.claude().prompt("Hi").call("c1", "Bash", { command: "cat big" });
  log.result("c1", "x".repeat(15_000_000)).reply("y".repeat(MAX_LINE_BYTES)).reply("After").flush();
  await rig.start();
  expect(await rig.texts("s1")).toEqual(["Hi", "?", "After"]);
  expect((await rig.entries("s1")).find(({ kind }) => kind === "call").result.output).toHaveLength(15_000_000);
});

test("a record of a type never seen changes nothing", async () => {
  const rig = await makeRig();
  rig.claude().prompt("Hi").record("hologram", { text: "Boo" }).reply("Hello").flush();
  await rig.start();
  expect(await rig.texts("s1")).toEqual(["Hi", "Hello"]);
  expect(await rig.status()).toBe("working");
});

test("a log of many short records is cut into appends within the limit", async () => {
  const rig = await makeRig();
  const log = rig.claude();
  log.prompt("Hi").flush();
  append(log.file, '{"type":"x"}\n'.repeat(MAX_APPEND_EVENTS + 1));
  log.reply("After").flush();
  await rig.start();
  expect(rig.events("unknown")).toHaveLength(MAX_APPEND_EVENTS + 1);
  expect(await rig.texts("s1")).toEqual(["Hi", "After"]);
});

test.each(["invalid", "too-large"])("lines refused as %s become placeholders, and only they", async (reason) => {
  const rig = await makeRig();
  rig.intercept = (_, { events }) => (events?.some(({ text }) => text === "Bad") ? Effect.fail(failure(reason)) : null);
  rig.claude().prompt("Hi").reply("Bad").reply("Good").reply("Bad").reply("Last").flush();
  await rig.start();
  expect(await rig.texts("s1")).toEqual(["Hi", "?", "Good", "?", "Last"]);
});

test("a service that fails for its own reasons costs no line", async () => {
  const rig = await makeRig();
  rig.intercept = (name) => (name === "append" ? Effect.fail(failure("internal")) : null);
  rig.claude().prompt("Hi").reply("Hello").flush();
  await rig.start();
  rig.intercept = undefined;
  await eventually(() => rig.texts("s1")).toEqual(["Hi", "Hello"]);
  expect(rig.warnings).toHaveLength(1);
});
