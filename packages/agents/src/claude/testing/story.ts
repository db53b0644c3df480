import type { Event } from "@wakeline/wire";

const TELLING = ["by", "from", "note", "need", "kind", "job", "status", "outcome", "tool", "record"];
const WORDS = ["text", "title", "summary", "output", "error"];

/** Events as short lines, without descriptions and usage. */
export const story = (events: readonly Event[]): string[] =>
  events
    .filter(({ type }) => type !== "agent" && type !== "usage")
    .map((event) => {
      const fields: Record<string, unknown> = event;
      return [event.type, ...[...TELLING, ...WORDS].map((name) => fields[name])].filter(Boolean).join(" ");
    });

export const only = <Type extends Event["type"]>(events: readonly Event[], ...types: Type[]) =>
  events.filter((event): event is Extract<Event, { type: Type }> => types.some((type) => type === event.type));
