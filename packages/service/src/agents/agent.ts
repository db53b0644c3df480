import { EMPTY_TRANSCRIPT, startOf, type TranscriptState } from "@wakeline/rules";
import {
  type AgentId,
  type Event,
  type EventOf,
  INLINE_PROSE_CHARS,
  type ProjectId,
  type Status,
} from "@wakeline/wire";

const TITLE_CHARS = 200;
/** Of a prompt or a reply: enough for a card, an alert or a title's maker. */
const EXCERPT_CHARS = 500;

const TITLE_RANKS = { generator: 0, agent: 1, person: 2 };

export interface Title {
  readonly text: string;
  readonly by: keyof typeof TITLE_RANKS;
  /** On the log's clock. */
  readonly at: number;
}

/** Plain JSON. Times are on the service's clock unless they say otherwise. */
export interface Agent {
  readonly number: number;
  readonly id: AgentId;
  readonly key: string;
  readonly project: ProjectId;
  readonly listed: boolean;
  readonly status: Status;
  readonly settledAt?: number;
  readonly startedAt: number;
  readonly activeAt: number;

  readonly program: string;
  readonly version?: string;
  readonly branch?: string;
  readonly headless?: boolean;
  /** Its parent's key, and its own task id. */
  readonly parent?: string;
  readonly job?: string;
  /** On the log's clock, like `model.at`: a log that is read again must not bring older values back. */
  readonly describedAt?: number;
  readonly model?: { readonly name: string; readonly at: number };

  readonly title?: Title;
  readonly firstPrompt?: string;
  readonly lastReply?: { readonly text: string; readonly at: number };
  /** `key` is that of its latest piece. */
  readonly draft?: { readonly text: string; readonly key: string };

  readonly feed?: "log" | "stream";
  readonly generation: number;
  readonly transcript: TranscriptState;
  readonly facts: number;
  readonly placeholders: number;
}

const UNKNOWN_PROGRAM = "unknown";

export const newAgent = (given: Pick<Agent, "number" | "id" | "key" | "project" | "startedAt" | "title">): Agent => ({
  ...given,
  listed: false,
  status: "finished",
  activeAt: given.startedAt,
  program: UNKNOWN_PROGRAM,
  generation: 0,
  transcript: EMPTY_TRANSCRIPT,
  facts: 0,
  placeholders: 0,
});

/** The first line, in a form that a `text` column can hold. */
export const lineOf = (text: string): string =>
  startOf(/\S.*/.exec(text)?.[0] ?? "", TITLE_CHARS)
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim();

/** A name from the person wins, then the agent's own; among equals, the later. */
export function betterTitle(old: Title | undefined, offered: Title): Title | undefined {
  const title = { ...offered, text: lineOf(offered.text) };
  if (title.text === "") return old;
  return !old || (TITLE_RANKS[title.by] - TITLE_RANKS[old.by] || title.at - old.at) >= 0 ? title : old;
}

export const titleAfter = (title: Title | undefined, events: readonly Event[]): Title | undefined =>
  events.reduce(
    (best, event) =>
      event.type === "title" ? betterTitle(best, { text: event.title, by: event.by, at: event.at }) : best,
    title,
  );

/** An older description only fills what is blank. */
export function described(agent: Agent, event: EventOf<"agent">): Agent {
  const isNewer = event.at >= (agent.describedAt ?? 0);
  const either = <Value>(old: Value, offered: Value) => (isNewer ? (offered ?? old) : (old ?? offered));
  return {
    ...agent,
    program: isNewer ? event.program : agent.program,
    version: either(agent.version, event.version && lineOf(event.version)),
    branch: either(agent.branch, event.branch && lineOf(event.branch)),
    headless: either(agent.headless, event.headless),
    parent: either(agent.parent, event.parent === agent.key ? undefined : event.parent),
    job: either(agent.job, event.job),
    describedAt: isNewer ? event.at : agent.describedAt,
  };
}

/** These say something about an agent, and are no sign that it did anything. */
const PASSIVE = new Set<Event["type"]>(["agent", "title", "usage", "unknown", "draft", "process", "historyLost"]);

/** The agent after events that were not repeats. `clock` moves their times onto the service's. */
export function afterEvents(agent: Agent, fresh: readonly Event[], clock: (at: number) => number): Agent {
  let { listed, startedAt, activeAt, firstPrompt, lastReply, model, placeholders } = agent;
  for (const event of fresh) {
    if (event.type === "usage" && event.at >= (model?.at ?? 0)) model = { name: event.model, at: event.at };
    if (PASSIVE.has(event.type)) continue;
    const at = clock(event.at);
    activeAt = Math.max(activeAt, at);
    if (!listed && (event.type === "prompt" || event.type === "turnStarted")) {
      listed = true;
      startedAt = activeAt = at;
    }
    if (event.type === "prompt") firstPrompt ||= startOf(event.text.trimStart(), EXCERPT_CHARS);
    else if (event.type === "note" && event.note === "placeholder") placeholders += 1;
    else if (event.type === "reply" && /[^\s.]/.test(event.text)) {
      lastReply = { text: startOf(event.text.trimStart(), EXCERPT_CHARS), at };
    }
  }
  const title = titleAfter(agent.title, fresh);
  return { ...agent, listed, startedAt, activeAt, firstPrompt, lastReply, model, placeholders, title };
}

/** Pieces up to the one that the draft already ends with are repeats. */
export function draftAfter(before: Agent["draft"], events: readonly Event[]): Agent["draft"] {
  let draft = before;
  for (const event of events.slice(before ? events.findLastIndex(({ key }) => key === before.key) + 1 : 0)) {
    if (event.type === "reply" || event.type === "turnEnded") draft = undefined;
    if (event.type !== "draft") continue;
    draft = { text: startOf((draft?.text ?? "") + event.text, INLINE_PROSE_CHARS), key: event.key };
  }
  return draft;
}

/** The agent with an empty transcript. Its revisions go on rising, so no place is used twice. */
export const startedOver = (agent: Agent): Agent => ({
  ...agent,
  generation: agent.generation + 1,
  transcript: { revision: agent.transcript.revision },
  placeholders: 0,
  firstPrompt: undefined,
});
