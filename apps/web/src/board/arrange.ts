import type { ProjectCard } from "@wakeline/wire";
import { needsPerson, signalOf } from "./signal.ts";

/** A project that asks for nothing leaves the grid after this long. */
const OLD_AFTER_MS = 3 * 24 * 60 * 60 * 1000;
/** After a holiday the board still shows what the person last worked on. */
const LEAST_CURRENT = 6;

const AT_REST = 4;

function urgencyOf(card: ProjectCard): number {
  const signal = signalOf(card);
  if (signal === "needs-input") return 0;
  if (needsPerson(card)) return signal === "failed" ? 1 : 2;
  return signal === "working" ? 3 : AT_REST;
}

/** A working card is placed by when its work began, so that cards do not trade places with every line. */
const timeOf = (card: ProjectCard) => card.workingSince ?? card.activeAt;

const byUrgency = (a: ProjectCard, b: ProjectCard) =>
  urgencyOf(a) - urgencyOf(b) || timeOf(b) - timeOf(a) || (a.id < b.id ? -1 : 1);

/** Everything that decides a card's place in the order. */
export const standingOf = (card: ProjectCard) => `${urgencyOf(card)} ${timeOf(card)} ${card.id}`;

/** The worktrees and clones of one repository, on whatever machines, most urgent first. */
export type Family = readonly [ProjectCard, ...ProjectCard[]];

/** A family stands where its most urgent card would. */
export function arrange(cards: Iterable<ProjectCard>, now: number): { current: Family[]; older: ProjectCard[] } {
  const families = new Map<string, [ProjectCard, ...ProjectCard[]]>();
  const older: ProjectCard[] = [];
  for (const [index, card] of [...cards].sort(byUrgency).entries()) {
    if (index >= LEAST_CURRENT && urgencyOf(card) === AT_REST && now - card.activeAt > OLD_AFTER_MS) {
      older.push(card);
      continue;
    }
    const key = card.repository ?? card.id;
    const family = families.get(key);
    if (family) family.push(card);
    else families.set(key, [card]);
  }
  return { current: [...families.values()], older };
}

export const repositoryName = (repository: string) =>
  repository
    .replace(/[\\/]?\.git[\\/]?$/, "")
    .split(/[\\/:]/)
    .findLast(Boolean) ?? repository;

export function matches(card: ProjectCard, filter: string): boolean {
  const known = [card.path, card.branch, card.machine, ...card.agents.map((agent) => agent.title)];
  return known.some((value) => value?.toLowerCase().includes(filter.trim().toLowerCase()));
}
