import type { Fact } from "@wakeline/rules";

/** A fact that waits for its sweep's end. One from `aside`, such as a hook, may have overtaken older lines of the log. */
export type WaitingFact = Fact & { readonly aside?: true };

/** Puts each fact from aside before the first later one of its agent's log. The log's own order stays. */
export function inLogOrder(facts: readonly WaitingFact[]): Fact[] {
  const early = Map.groupBy(
    facts.filter(({ aside }) => aside),
    ({ agent }) => agent,
  );
  const ordered: Fact[] = [];
  for (const fact of facts) {
    if (fact.aside) continue;
    const asides = early.get(fact.agent) ?? [];
    while (asides[0] && asides[0].at < fact.at) ordered.push(...asides.splice(0, 1));
    ordered.push(fact);
  }
  return ordered.concat(...early.values());
}
