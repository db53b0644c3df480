import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { inTurn, range, timed } from "../run/measure.ts";
import { type Client, type Connect, checkTexts, eventsOf } from "./side.ts";

const HISTORY_BATCH = 500;
/** Neither side says when a read is held, so readers get this long to arrive. */
const parkMs = (readers: number) => 2 + 0.3 * readers;

export interface Stream {
  readonly name: string;
  length: number;
}

export async function appendTo(client: Client, stream: Stream, count: number): Promise<void> {
  await client.append(stream.name, eventsOf(stream.name, stream.length, count));
  stream.length += count;
}

export async function makeStream(client: Client, length = 0): Promise<Stream> {
  const stream = { name: randomUUID().slice(-12), length: 0 };
  await client.create(stream.name);
  while (stream.length < length) await appendTo(client, stream, Math.min(HISTORY_BATCH, length - stream.length));
  return stream;
}

/** Reads a stream from its start, checks it, and gives the time that the reading took. */
export async function catchUp(client: Client, { name, length }: Stream): Promise<number> {
  const texts: (readonly string[])[] = [];
  const { ms } = await timed(async () => {
    let cursor: string | undefined;
    for (let more = true; more && texts.length <= length;) {
      const page = await client.read(name, { cursor });
      texts.push(page.texts);
      ({ cursor, more } = page);
    }
  });
  checkTexts(texts.flat(), 0, length);
  return ms;
}

/** For each append and each held reader, the time from sending the one to the other's having parsed it. */
export async function deliveries(writer: Client, readers: readonly Client[], stream: Stream, appends: number) {
  const warmUps = Math.ceil(appends / 4);
  const end = await writer.end(stream.name);
  const cursors = readers.map(() => end);
  await Promise.all(readers.map((reader) => reader.read(stream.name, { cursor: end })));
  const rounds = await inTurn(warmUps + appends, async () => {
    const number = stream.length;
    const held = Promise.all(
      readers.map(async (reader, index) => {
        const { cursor, texts } = await reader.read(stream.name, { cursor: cursors[index], held: true });
        cursors[index] = cursor;
        return { texts, at: performance.now() };
      }),
    );
    const send = async () => {
      await sleep(parkMs(readers.length));
      const sentAt = performance.now();
      await appendTo(writer, stream, 1);
      return sentAt;
    };
    const [arrivals, sentAt] = await Promise.all([held, send()]);
    for (const { texts } of arrivals) checkTexts(texts, number, 1);
    return arrivals.map(({ at }) => at - sentAt);
  });
  return rounds.slice(warmUps).flat();
}

/** Events a second, where each writer has its own connection and stream and waits for each answer. */
export async function throughput(connect: Connect, load: { writers: number; appends: number; events: number }) {
  const writers = await inTurn(load.writers, async () => {
    const client = connect();
    return { client, stream: await makeStream(client) };
  });
  const write = (appends: number) =>
    Promise.all(writers.map(({ client, stream }) => inTurn(appends, () => appendTo(client, stream, load.events))));
  await write(Math.ceil(load.appends / 4));
  const { ms } = await timed(() => write(load.appends));
  for (const { client, stream } of writers) {
    await catchUp(client, stream);
    await client.discard?.(stream.name);
  }
  return (load.writers * load.appends * load.events * 1000) / ms;
}

export const clientsOf = (connect: Connect, count: number): Client[] => range(count).map(connect);
