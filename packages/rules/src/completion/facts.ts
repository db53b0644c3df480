import type { Event, EventOf } from "@wakeline/wire";
import { startOf } from "../transcript/clip.ts";

/** Prompts, summaries and errors are kept only to match and to name things. Commands are kept as written. */
const FACT_TEXT_CHARS = 1000;
/** Output with no longer pause than this is one fact. It is well under every window that counts silence. */
const ACTIVITY_GAP = 30_000;
/** A question's result comes first, or among the results of the calls made beside it. */
const ACTIVITY_RESULTS = 32;

/** What the agent's `agent` events have said of it so far. */
export interface Role {
  readonly parent?: string;
  /** A worker's task id. */
  readonly job?: string;
  readonly headless?: boolean;
}

const FACT_TYPES = [
  "turnStarted",
  "turnClosing",
  "turnEnded",
  "inputNeeded",
  "inputGiven",
  "jobStarted",
  "jobEnded",
  "noticeQueued",
  "notice",
  "promptQueued",
  "unqueued",
  "process",
  "historyLost",
] as const;
const factTypes = new Set<string>(FACT_TYPES);

type FactEvent = EventOf<(typeof FACT_TYPES)[number]>;
export const isFactEvent = (event: Event): event is FactEvent => factTypes.has(event.type);

interface Stamp {
  agent: string;
  key: string;
  /** On the sender's clock. */
  at: number;
}

/** A run of output in an open turn. */
interface Activity extends Stamp {
  type: "activity";
  lasts: number;
  /** The calls that got results in it. */
  results?: string[];
}

/** Plain JSON. A key is unique among its agent's facts. */
export type Fact = (
  | FactEvent
  | Activity
  | (Stamp & { type: "prompted"; text: string })
  | (Stamp & { type: "created" })
) & { role: Role };
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

/** A fact that need not be stored once it is applied, because the entries tell the same. */
export const isPassing = (fact: Fact): boolean => fact.type === "activity" || fact.type === "prompted";

const short = <Text extends string | undefined>(text: Text) => (text && startOf(text.trim(), FACT_TEXT_CHARS)) as Text;

/** Gathers the facts in one agent's events. */
export class FactList {
  readonly all: Fact[] = [];
  readonly #role: Role;

  constructor({ parent, job, headless }: Role) {
    this.#role = { parent, job, headless };
  }

  add(event: Event, turnIsOpen: boolean): void {
    const { agent, key, at } = event;
    const role = this.#role;
    switch (event.type) {
      case "agent":
        if (!event.observed) this.all.push({ type: "created", agent, key, at, role });
        break;
      case "prompt":
        if (event.from !== "agent") this.all.push({ type: "prompted", agent, key, at, role, text: short(event.text) });
        break;
      case "reply":
      case "thinking":
      case "call":
      case "result":
      case "plan":
        if (turnIsOpen) this.#active(event);
        break;
      case "notice":
      case "noticeQueued":
      case "jobEnded": {
        const { type, job, call, status } = event;
        this.all.push({ type, agent, key, at, role, job, call, status, summary: short(event.summary) });
        break;
      }
      case "promptQueued":
      case "unqueued":
        this.all.push({ ...event, role, text: short(event.text) } as Fact);
        break;
      case "turnEnded":
        this.all.push({ ...event, role, error: short(event.error) });
        break;
      default:
        if (isFactEvent(event)) this.all.push({ ...event, role });
    }
  }

  #active(event: Event): void {
    const { agent, key, at } = event;
    let run = this.all.at(-1);
    if (run?.type !== "activity" || at - (run.at + run.lasts) > ACTIVITY_GAP) {
      run = { type: "activity", agent, key, at, role: this.#role, lasts: 0 };
      this.all.push(run);
    }
    run.lasts = Math.max(run.lasts, at - run.at);
    if (event.type !== "result") return;
    run.results ??= [];
    if (run.results.length < ACTIVITY_RESULTS) run.results.push(event.call);
  }
}
