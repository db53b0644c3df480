import type { Fact } from "./facts.ts";
import type { ProjectState } from "./state.ts";

/** An append's time on its way looks like skew. Up to this much is put down to that, so that gaps keep their length. */
const USUAL_TRANSIT = 2000;
/** A link that is silent for half of this is given up, so a greater change of skew is a clock that has been set. */
const LONGEST_TRANSIT = 60_000;
/** This much quiet in the logs parts two rounds, even where a clock that was set leaves no time between them. */
export const CLEAR_PAUSE = 5000;

type Instant<Of> = { [Key in keyof Of]-?: NonNullable<Of[Key]> extends number ? Key : never }[keyof Of];

/** Replaces each moment at which something in the open work happened. */
function eachInstant(state: ProjectState, replace: (at: number) => number): void {
  const visit = <Of>(item: Of | undefined, ...keys: Instant<Of>[]) => {
    for (const key of keys)
      if (item && typeof item[key] === "number") Object.assign(item, { [key]: replace(item[key]) });
  };
  visit(state.round, "since", "promptedAt", "turnEndedAt", "quietSince", "shellsOnlySince");
  for (const job of state.jobs) visit(job, "since");
  for (const receipt of state.receipts) visit(receipt, "at");
  for (const agent of state.agents) {
    visit(agent, "startingAt", "answeredAt", "activeAt", "restingSince", "overtakenAt", "receiptAt");
    visit(agent.turn, "since", "closingAt");
    visit(agent.input, "since");
    for (const queued of agent.queue) visit(queued, "since");
    for (const taken of agent.taken) visit(taken, "at");
  }
}

/** Moves the open work, with all its deadlines, along the service's clock. */
function shift(state: ProjectState, by: number): void {
  eachInstant(state, (at) => at + by);
  for (const job of state.jobs) if (job.dueAt !== undefined) job.dueAt += by;
  state.clock += by;
}

interface Clocks {
  readonly now: number;
  readonly senderNow: number;
}

const skewChange = ({ skew }: ProjectState, { now, senderNow }: Clocks) =>
  skew === undefined ? 0 : now - senderNow - skew;

/** Whether either clock has been set since the project's last facts. */
export const clockWasSet = (state: ProjectState, clocks: Clocks): boolean =>
  Math.abs(skewChange(state, clocks)) > LONGEST_TRANSIT;

/**
 * Measures the skew, and gives it. Where an append was held up, what is open moves with it: the new facts then lie as
 * far from the old ones as they do in the logs.
 */
export function alignClocks(state: ProjectState, clocks: Clocks): number {
  const { now, senderNow } = clocks;
  const measured = now - senderNow;
  const change = skewChange(state, clocks);
  const isSteady = change >= 0 && change <= USUAL_TRANSIT;
  if (!isSteady && !clockWasSet(state, clocks)) shift(state, Math.min(change, Math.max(0, now - state.clock)));
  // The sender's clock has been set back.
  if (state.pastUntil > senderNow) state.pastUntil = -1;
  state.skew = isSteady ? measured - change : measured;
  return state.skew;
}

/** Takes the project back towards the first new fact, so that facts which come late are not all crowded into one moment. */
export function makeRoom(state: ProjectState, { first, now }: { first: number; now: number }): void {
  if (state.clock <= first + USUAL_TRANSIT) return;
  // The service's clock has been set back.
  if (state.clock > now + USUAL_TRANSIT) shift(state, first - state.clock);
  let latest = first;
  eachInstant(state, (at) => {
    latest = Math.max(latest, at);
    return at;
  });
  state.clock = Math.min(state.clock, latest);
}

/** Facts from the future were written before their clock was set back. They keep their gaps, and go before the rest. */
export function outOfFuture(facts: readonly Fact[], senderNow: number): readonly Fact[] {
  const isFuture = ({ at }: Fact) => at > senderNow + LONGEST_TRANSIT;
  if (!facts.some(isFuture)) return facts;
  const newest = facts.reduce((latest, { at }) => Math.max(latest, at), 0);
  const firstSince = facts.reduce((first, fact) => (isFuture(fact) ? first : Math.min(first, fact.at)), senderNow);
  // The pause that the setting hides is unknown, and may have lain between two rounds.
  const by = firstSince - CLEAR_PAUSE - 1 - newest;
  return facts.map((fact) => {
    if (!isFuture(fact)) return fact;
    return { ...fact, at: fact.at + by, ...(fact.type === "jobStarted" && fact.dueAt && { dueAt: fact.dueAt + by }) };
  });
}
