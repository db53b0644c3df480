import { equal, ok } from "node:assert/strict";
import type { Event } from "@wakeline/wire";
import { Text } from "../corpus/text.ts";
import { range } from "../run/measure.ts";

export interface Page {
  readonly texts: readonly string[];
  readonly cursor: string;
  readonly more: boolean;
}

/** One connection to a relay: ours or the peer's. */
export interface Client {
  readonly create: (stream: string) => Promise<unknown>;
  readonly append: (stream: string, events: readonly Event[]) => Promise<unknown>;
  readonly discard?: (stream: string) => Promise<unknown>;
  /** The cursor past all that the stream has. */
  readonly end: (stream: string) => Promise<string>;
  /** From the start without a cursor. A held read waits for news. */
  readonly read: (stream: string, from: { cursor?: string; held?: boolean }) => Promise<Page>;
}

export type Connect = () => Client;

const text = new Text(3);
/** With its other fields, an event is 1 KB of JSON. */
const FILLERS = range(251).map(() => text.prose(920).slice(0, 920));
const textOf = (number: number) => `${number} ${FILLERS[number % FILLERS.length]}`;

export const eventsOf = (agent: string, from: number, count: number): Event[] =>
  range(count, from).map((number) => ({
    type: "reply",
    agent,
    key: `r${number}`,
    at: Date.now(),
    text: textOf(number),
  }));

export function checkTexts(texts: readonly string[], from: number, count: number): void {
  equal(texts.length, count, `A reader got ${texts.length} events of ${count}.`);
  ok(
    texts.every((got, index) => got === textOf(from + index)),
    "A reader got events changed or out of order.",
  );
}
