import type { Work } from "@wakeline/wire";
import { counted } from "./amounts.ts";
import { oneLine } from "./controls.ts";

const NAMED_COMMANDS = 2;
const COMMAND_CHARS = 48;

/** In the order in which they are told. */
const NOUNS = {
  turn: "agent",
  worker: "worker",
  shell: "shell",
  monitor: "monitor",
  workflow: "workflow",
  wakeup: "wake-up",
  queue: "queued message",
} as const;

export type WaitPart =
  | { readonly kind: "input"; readonly need: "question" | "permission" }
  | { readonly kind: "command"; readonly command: string }
  | { readonly kind: keyof typeof NOUNS; readonly count: number };

/** What a card waits on, as parts to word: the person first, then counts, with a few shells named by their commands. */
export function waitParts(waitsOn: readonly Work[]): WaitPart[] {
  const needs = (["question", "permission"] as const).filter((need) =>
    waitsOn.some((work) => work.kind === "input" && (work.label === "question") === (need === "question")),
  );
  const others = (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).flatMap((kind): WaitPart[] => {
    const all = waitsOn.filter((work) => work.kind === kind);
    if (kind === "shell" && all.length <= NAMED_COMMANDS && all.every((work) => work.label)) {
      return all.map((work) => ({ kind: "command", command: oneLine(work.label ?? "", COMMAND_CHARS) }));
    }
    return all.length > 0 ? [{ kind, count: all.length }] : [];
  });
  return [...needs.map((need) => ({ kind: "input" as const, need })), ...others];
}

/** A part in English: "2 workers", "`npm test`". */
export function formatWaitPart(part: WaitPart): string {
  if (part.kind === "input") return part.need === "question" ? "your answer" : "your permission";
  return part.kind === "command" ? `\`${part.command}\`` : counted(part.count, NOUNS[part.kind]);
}
