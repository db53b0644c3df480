import { applyFacts, EXPIRY, type Fact } from "@wakeline/rules";
import { agentIdOf, type ProjectId } from "@wakeline/wire";
import type { Draft } from "../commit/draft.ts";
import { type Moment, record } from "./record.ts";
import type { WaitingFact } from "./waiting.ts";

/** About two thousand rounds. */
export const LONG_LOG_FACTS = 10_000;

/**
 * Facts wait in memory for their sweep's end, so those of a very long log are applied in parts. A part ends at a prompt,
 * and so long before the machine's first run that logs which are still unread can cost no alert.
 */
export function applyLongHistory(draft: Draft, id: ProjectId, news: readonly Fact[], moment: Moment): void {
  const project = draft.project(id);
  const prompt = news.findLast((fact) => fact.type === "turnStarted" && fact.by === "prompt");
  if (!project || !prompt) return;
  const options = draft.optionsOf(project.machine);
  const promptedAt = prompt.at + moment.now - moment.senderNow;
  if (promptedAt > (options.alertsFrom ?? 0) - 2 * EXPIRY) return;
  // Counting what waits takes time in step with the project, so short logs must not get that far.
  if ((draft.agent(agentIdOf(prompt.agent, project.machine))?.facts ?? 0) <= LONG_LOG_FACTS) return;
  if (draft.waitingOf(id).filter(({ agent }) => agent === prompt.agent).length <= LONG_LOG_FACTS) return;

  const waiting: WaitingFact[] = draft.takeWaiting(id);
  const cut = waiting.lastIndexOf(prompt);
  /** Each log's facts stay in their order. */
  const goOn = new Set<string>();
  const facts: Fact[] = [];
  const later: Fact[] = [];
  for (const [index, fact] of waiting.entries()) {
    if (!fact.aside && (fact.agent === prompt.agent ? index >= cut : fact.at >= prompt.at)) goOn.add(fact.agent);
    (fact.aside || goOn.has(fact.agent) ? later : facts).push(fact);
  }
  const advanced = applyFacts(project.state, { facts, ...moment, ...options, until: promptedAt });
  draft.addWaiting(id, (advanced.unfinished ?? []).concat(later));
  record(draft, project, advanced);
}
