export { advance, applyFacts, freeServices, withoutAgents } from "./completion/advance.ts";
export { nextEdge, nextEdgeOf } from "./completion/edges.ts";
export { type Fact, isPassing, type Role } from "./completion/facts.ts";
export { EXPIRY } from "./completion/losses.ts";
export { HELD_BY_SHELLS, SETTLE } from "./completion/rounds.ts";
export { type CardStanding, cardOf, queuedOf } from "./completion/standing.ts";
export {
  type Advanced,
  type AgentChange,
  type ClosedRound,
  type DueAlert,
  emptyProject,
  type JobChange,
  type ProjectState,
  type RuleOptions,
} from "./completion/state.ts";
export { STARTING_GRACE, startingGraceEdge, TURN_END_GRACE } from "./completion/turns.ts";
export { ProjectReplay } from "./replay/replay.ts";
export { clipEntry, startOf } from "./transcript/clip.ts";
export {
  EMPTY_TRANSCRIPT,
  type EntryNeeds,
  entryNeeds,
  type Folded,
  foldEntries,
  type Stored,
  type TranscriptState,
  withJobChange,
} from "./transcript/fold.ts";
export { isUnderWay, wakeInOf } from "./transcript/holds.ts";
export { TITLE_TIMEOUT, type Titling, titleMayLand, titleWindowEdge } from "./transcript/titles.ts";
export { type Launch, WEIGHTS } from "./transcript/weights.ts";
