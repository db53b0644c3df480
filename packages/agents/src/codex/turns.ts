import { oneLine } from "../call-text.ts";
import { countOf, isObject, type Json, objectOf, stringOf, textOf } from "../json.ts";
import { hashOf } from "../keys.ts";
import { errorText } from "./content.ts";
import { idOf, type Reading } from "./thread.ts";

export function readTurnStart(reading: Reading, event: Json): void {
  const { thread } = reading;
  const turn = idOf(event.turn_id);
  const isOld = thread.marked && reading.at < (thread.moment?.at ?? 0);
  // A process that is killed writes no end for its turn.
  if (thread.turnOpen && turn !== thread.turn && !isOld) reading.say({ type: "turnEnded", outcome: "interrupted" });
  reading.say({ type: "turnStarted", by: thread.delegated ? "parent" : thread.goalWaits ? "goal" : "other" });
  // It is a copy, which its key shows, or the clock was set back. Either way the next end counts.
  if (isOld) {
    thread.turn = undefined;
    return;
  }
  Object.assign(thread, { turn, turnOpen: true, marked: true, goalWaits: undefined, viewed: undefined });
  thread.calls = thread.calls.filter(({ stage, job, cell }) => stage === "left" || job || cell);
}

export function readTurnEnd(reading: Reading, event: Json): void {
  const { thread } = reading;
  const turn = idOf(event.turn_id);
  // The end of a turn that another has replaced can be written late.
  if (thread.turnOpen && turn && thread.turn && turn !== thread.turn) return;
  thread.turnOpen = thread.reviewWaits = undefined;
  if (event.type === "turn_aborted") reading.say({ type: "turnEnded", outcome: "interrupted" });
  else if (!event.error) reading.say({ type: "turnEnded", outcome: "finished" });
  else {
    const message = textOf(isObject(event.error) ? event.error.message : event.error);
    reading.say({ type: "turnEnded", outcome: "failed", error: stringOf(errorText(message)) });
  }
}

/** Codex also writes this for its own accounting, and, with a turn's id, for a goal that the model sets. */
export function readGoal(reading: Reading, event: Json): void {
  const { thread } = reading;
  const goal = objectOf(event.goal);
  const objective = textOf(goal.objective);
  const before = thread.goal;
  thread.goal = hashOf(`${textOf(goal.status)} ${countOf(goal.createdAt)} ${objective}`);
  if (thread.goal === before) return;
  thread.goalWaits = undefined;
  if (goal.status !== "active" || event.turnId || thread.delegated) {
    const text = oneLine(
      `Goal ${textOf(goal.status)
        .replace(/([a-z])_?([A-Z]|(?<=_).)/g, "$1 $2")
        .toLowerCase()}: ${objective}`,
    );
    reading.say({ type: "note", note: "info", text });
  } else if (before !== undefined || countOf(goal.tokensUsed) === 0) {
    if (thread.turnOpen) reading.say({ type: "turnStarted", by: "goal" });
    else thread.goalWaits = true;
    reading.say({ type: "prompt", from: "person", text: `/goal ${objective}` });
  }
}

/** The reviewer's turn is recorded inside the one that asked for it, so the two ids are not compared. */
export function readReviewStart(reading: Reading, event: Json): void {
  Object.assign(reading.thread, { turn: undefined, turnOpen: undefined, reviewWaits: true });
  reading.say({ type: "note", note: "command", text: oneLine(`/review ${textOf(event.user_facing_hint)}`) });
}

export function readReviewEnd(reading: Reading): void {
  Object.assign(reading.thread, { turn: undefined, reviewWaits: undefined });
}

export function readRollback(reading: Reading, event: Json): void {
  const turns = countOf(event.num_turns);
  reading.say({ type: "note", note: "info", text: `Rewound by ${turns} ${turns === 1 ? "turn" : "turns"}` });
}
