import type { Fact, FactOf } from "./facts.ts";
import { agentFor, familyOf, hasOwnWork } from "./family.ts";
import { launch, receive } from "./jobs.ts";
import { lose, noteProcess } from "./losses.ts";
import { queueNotice, queuePrompt, takeNotice, takePrompt, unqueue } from "./queue.ts";
import { trackRound } from "./rounds.ts";
import type { Agent, Run } from "./state.ts";
import { endTurn, giveInput, needInput, noteActivity, startTurn } from "./turns.ts";

type Handler<Of> = (run: Run, agent: Agent, fact: Of, at: number) => void;

const HANDLERS: { [Type in Fact["type"]]: Handler<FactOf<Type>> } = {
  created: ({ state }, agent) => {
    if (!agent.worked && agent.outcome === undefined) agent.startingAt ??= state.clock;
  },
  turnStarted: startTurn,
  activity: noteActivity,
  turnClosing: ({ state }, { turn }) => {
    if (turn) turn.closingAt = state.clock;
  },
  turnEnded: (run, agent, { outcome, error }) => endTurn(run, agent, outcome, error),
  inputNeeded: needInput,
  inputGiven: (run, agent, _fact, at) => {
    for (const member of familyOf(run.state, agent)) giveInput(run, member, at);
  },
  jobStarted: launch,
  jobEnded: (run, _agent, fact, at) => receive(run, fact, at),
  noticeQueued: queueNotice,
  notice: takeNotice,
  promptQueued: queuePrompt,
  prompted: takePrompt,
  unqueued: unqueue,
  process: noteProcess,
  historyLost: (run, agent) => lose(run, agent, "history-lost"),
};

/** `at` is the fact's own time on the service's clock. The state's clock may be later. */
export function applyFact(run: Run, fact: Fact, at: number): void {
  const { state } = run;
  const agent = agentFor(state, fact.agent, fact.role);
  (HANDLERS[fact.type] as Handler<Fact>)(run, agent, fact, at);
  agent.worked ||= hasOwnWork(state, agent);
  // A wait that was reported for a whole process ends with the last of its turns.
  for (const asking of state.agents) {
    if (asking.input && !familyOf(state, asking).some((member) => member.turn)) asking.input = undefined;
  }
  trackRound(state);
}
