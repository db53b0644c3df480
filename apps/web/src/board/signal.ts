import type { ProjectCard, Status } from "@wakeline/wire";

export const isAtWork = (status: Status | undefined) =>
  status === "starting" || status === "working" || status === "needs-input";

/** The one thing that a card's edge says. */
export type Signal = "needs-input" | "working" | "failed" | "waiting" | "none";

export function signalOf({ status, unseen }: ProjectCard): Signal {
  switch (status) {
    case "needs-input":
    case "failed":
      return status;
    case "starting":
    case "working":
      return "working";
    case "finished":
      return unseen ? "waiting" : "none";
    case "interrupted":
      return "none";
  }
}

/** A failure stays red once seen, but no longer asks for the person. */
export function needsPerson(card: ProjectCard): boolean {
  const signal = signalOf(card);
  return signal === "needs-input" || signal === "waiting" || (signal === "failed" && card.unseen);
}

export function countSignals(cards: Iterable<ProjectCard>): Record<Signal, number> {
  const counts = { "needs-input": 0, failed: 0, waiting: 0, working: 0, none: 0 };
  for (const card of cards) counts[signalOf(card)] += 1;
  return counts;
}
