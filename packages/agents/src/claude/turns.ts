import type { EventOf, Outcome } from "@wakeline/wire";
import type { Reading } from "./state.ts";

/** After this much silence the completion rule may have ended the turn by its clock, so it is started again. */
const MAY_HAVE_ENDED_MS = { closing: 2 * 60_000, open: 15 * 60_000 };

export function startTurn({ session, talk, out }: Reading, by: EventOf<"turnStarted">["by"]): void {
  out.say({ type: "turnStarted", by });
  talk.turn = "open";
  talk.activeAt = out.at;
  talk.endedBy = undefined;
  if (talk.job === undefined) session.next = undefined;
}

/** A worker's first prompt has the same key in a stream, where it has no record of its own, as in its log. */
export function briefWorker(reading: Reading, prompt: Pick<EventOf<"prompt">, "text" | "from" | "images">): void {
  const { talk, out } = reading;
  if (talk.activeAt === undefined) talk.briefedAt = out.at;
  const isBrief = talk.activeAt === undefined || (out.at === talk.briefedAt && out.at < talk.activeAt);
  startTurn(reading, "parent");
  out.say({ type: "prompt", key: isBrief ? "brief" : undefined, ...prompt });
}

/** Comes before any output of the agent, since output alone opens no turn. */
export function carryOn(reading: Reading): void {
  const { session, talk, out } = reading;
  // A copy of a line from before the last end would open a turn that nothing closes.
  if (talk.turn === undefined && out.at < (talk.endedAt ?? 0)) return;
  const answersCommand = talk.job === undefined && talk.turn !== "open" && session.next === "command";
  if (answersCommand) startTurn(reading, "prompt");
  else if (!talk.turn || out.at - (talk.activeAt ?? out.at) >= MAY_HAVE_ENDED_MS[talk.turn])
    startTurn(reading, "other");
  talk.turn = "open";
  talk.activeAt = out.at;
  session.unanswered = undefined;
}

export function closeTurn({ talk, out }: Reading): void {
  if (talk.turn === undefined) return;
  out.say({ type: "turnClosing" });
  talk.turn = "closing";
}

export function endTurn({ session, talk, out }: Reading, outcome: Outcome, error?: string): void {
  if (talk.turn === undefined) return;
  // A copy of an earlier end is dropped by its key, so the turn's own end must still be said.
  if (out.at <= (talk.endedAt ?? 0) && out.at < (talk.activeAt ?? 0)) return;
  out.say({ type: "turnEnded", outcome, error });
  talk.turn = undefined;
  talk.endedAt = Math.max(out.at, talk.endedAt ?? 0);
  session.unanswered = undefined;
  session.calls = session.calls.filter((call) => call.by !== talk.job);
}

/** The agent has said what may be its last words. `sure` is for a response that the model itself ended. */
export function lastWords(reading: Reading, sure: boolean): void {
  const { session, talk } = reading;
  const main = talk.job === undefined;
  if (session.streamed || (main && session.marksEnds)) return;
  if (sure && !(main && session.hasStopHook)) endTurn(reading, "finished");
  else closeTurn(reading);
}
