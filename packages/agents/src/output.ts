import type { Event } from "@wakeline/wire";
import { keyOf, pathOf } from "./keys.ts";

type Unplaced<Full> = Full extends Event
  ? Omit<Full, "agent" | "key" | "at"> & { agent?: string; key?: string; at?: number }
  : never;

/** An event whose agent, key and time may be left to the record that it comes from. */
export type Said = Unplaced<Event>;

const KEY_FIELDS = ["job", "call", "parent", "worker", "model", "record"] as const;

/** Gathers the events of one record, and makes their ids fit the wire whatever the record held. */
export class Output {
  readonly events: Event[] = [];
  /** The defaults of the events still to be said. */
  agent: string;
  at: number;
  private readonly name: () => string;
  private id: string | undefined;
  private readonly counts: Partial<Record<Event["type"], number>> = {};

  /** `name` names the record. It is asked at most once, and only if an event has no key of its own. */
  constructor(agent: string, at: number, name: () => string) {
    this.agent = agent;
    this.at = at;
    this.name = name;
  }

  /** Takes `said` over. Without a key it gets `<record>:<type>`, numbered from the second of that type on. */
  say(said: Said): void {
    said.agent = keyOf(said.agent ?? this.agent);
    said.key = keyOf(said.key ?? this.nextKey(said.type));
    said.at ??= this.at;
    const fields: Record<string, unknown> = said;
    for (const field of KEY_FIELDS) {
      const id = fields[field];
      if (typeof id === "string") fields[field] = keyOf(id);
    }
    if (said.type === "agent") fields.cwd = pathOf(said.cwd);
    this.events.push(said as Event);
  }

  private nextKey(type: Event["type"]): string {
    this.id ??= this.name();
    const count = this.counts[type] ?? 0;
    this.counts[type] = count + 1;
    return count === 0 ? `${this.id}:${type}` : `${this.id}:${type}:${count}`;
  }
}
